import { Copy, Plus, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted, grouped } from "../../core/text.js";
import { Gallery } from "../home/gallery.js";
import { Button, IconButton } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { Field } from "../parts/field.js";
import { BLANK_GAME } from "../saved/samples.js";
import type { SavedGame } from "../saved/saved-games.js";
import type { Workspace } from "../saved/workspace.js";
import { Backup } from "./backup.js";
import { tellVersion } from "./version.js";

interface Props {
  readonly workspace: Workspace;
  readonly open: SavedGame;
  readonly onClose: () => void;
}

/** A view's saved games: to open, rename, copy, delete and restore, and in the lab to add to. */
export function GameList({ workspace, open, onClose }: Props): JSX.Element {
  const games = workspace.games(open.view);
  const deleted = games.filter((game) => game.deleted);
  const startBlank = (): void => {
    workspace.add(BLANK_GAME);
    onClose();
  };
  const entry = (game: SavedGame): JSX.Element => (
    <li key={game.id}>
      <div class="cluster fill">
        <button
          type="button"
          class="entry"
          aria-current={game === open}
          onClick={() => {
            workspace.open(game);
            onClose();
          }}
        >
          <strong>{game.name || "No name"}</strong>{" "}
          <span class="aside">{counted(game.history.done, "edit")}</span>
        </button>
        <IconButton
          once
          icon={Copy}
          label={`Copy ${game.name}`}
          onClick={() => workspace.copy(game)}
        />
        <IconButton
          once
          icon={Trash2}
          label={`Delete ${game.name}`}
          onClick={() => workspace.delete(game)}
        />
      </div>
      <p class="aside version">
        {tellVersion(game)} · {sizeText(workspace, game)}
      </p>
    </li>
  );
  return (
    <Dialog title="Games" onClose={onClose}>
      <ul class="entries">{games.filter((game) => !game.deleted).map(entry)}</ul>
      <Field
        label="Name of the open game"
        value={open.name}
        onInput={(name) => workspace.rename(open.id, name)}
      />
      {deleted.length > 0 && (
        <>
          <h3>Deleted</h3>
          <ul class="entries">
            {deleted.map((game) => (
              <DeletedGame key={game.id} workspace={workspace} game={game} />
            ))}
          </ul>
        </>
      )}
      <Backup workspace={workspace} />
      <EarlierPages addresses={workspace.earlierPages} />
      {open.view === "lab" && (
        <>
          <div class="cluster spread">
            <h3>Start from…</h3>
            <Button icon={Plus} onClick={startBlank}>
              A blank game
            </Button>
          </div>
          <Gallery workspace={workspace} onStart={onClose} />
        </>
      )}
    </Dialog>
  );
}

function DeletedGame({ workspace, game }: { workspace: Workspace; game: SavedGame }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <li class="cluster">
      <p class="hint">
        {game.name} ({sizeText(workspace, game)}){" "}
        {isAsking && <strong>will be gone for good.</strong>}
      </p>
      <Button once onClick={() => workspace.restore(game.id)}>
        Restore <span class="unseen">{game.name}</span>
      </Button>
      <Button once onClick={() => (isAsking ? workspace.erase(game.id) : setAsking(true))}>
        {isAsking ? "Yes, erase" : "Erase"} <span class="unseen">{game.name}</span>
      </Button>
    </li>
  );
}

/** Other browsers keep one store for all files, so there the games have come along. */
function EarlierPages({ addresses }: { addresses: readonly string[] }): JSX.Element | null {
  return addresses.length === 0 || !navigator.userAgent.includes("Firefox") ? null : (
    <div class="aside version">
      Firefox keeps games apart for each file. To fetch those of an earlier whowins, open its page,
      press Download my games there, and drop that file on this lab.
      {addresses.map((address) => (
        <p key={address}>
          <a href={`${address}#lab`} target="_blank" rel="noopener">
            {address}
          </a>
        </p>
      ))}
    </div>
  );
}

function sizeText(workspace: Workspace, game: SavedGame): string {
  return `${grouped(Math.ceil(workspace.sizeOf(game) / 1024))} KB`;
}
