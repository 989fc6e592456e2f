import { Library, Redo2, Undo2 } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, IconButton } from "../parts/button.js";
import type { SavedGame } from "../saved/saved-games.js";
import { VIEWS } from "../saved/views.js";
import type { Workspace } from "../saved/workspace.js";
import { GameList } from "./game-list.js";
import { tellVersion } from "./version.js";

interface Props {
  readonly workspace: Workspace;
  readonly game: SavedGame;
}

/** What is typed here is no part of a game's history, so the browser's own undo applies. */
const OWN_UNDO = "dialog, .questions input[type='text']";

/** A view's heading, with its list of games and the open game's undo and redo. */
export function GameBar({ workspace, game }: Props): JSX.Element {
  const { id, view, name, history } = game;
  const [isListing, setListing] = useState(false);
  const [last, next] = [history.changes[history.done - 1], history.changes[history.done]];
  const hasList = view === "lab" || workspace.games(view).length > 1;
  useUndoKeys(workspace, id);
  return (
    <div class="game-bar">
      <hgroup>
        <h1>{VIEWS[view].title}</h1>
        <p>{VIEWS[view].pitch}</p>
      </hgroup>
      <div class="cluster">
        {hasList && (
          <Button icon={Library} onClick={() => setListing(true)}>
            Games: <span class="game-name">{name}</span>
          </Button>
        )}
        <div class={history.changes.length > 0 ? "cluster history in-use" : "cluster history"}>
          <IconButton
            icon={Undo2}
            label="Undo"
            title={last ? `Undo: ${last.label}` : "Nothing to undo"}
            disabled={!last}
            onClick={() => workspace.undo(id)}
          />
          <IconButton
            icon={Redo2}
            label="Redo"
            title={next ? `Redo: ${next.label}` : "Nothing to redo"}
            disabled={!next}
            onClick={() => workspace.redo(id)}
          />
        </div>
      </div>
      {game.source !== "" && <p class="aside version">{tellVersion(game)}</p>}
      {isListing && (
        <GameList workspace={workspace} open={game} onClose={() => setListing(false)} />
      )}
    </div>
  );
}

function useUndoKeys(workspace: Workspace, id: string): void {
  useLayoutEffect(() => {
    const travel = (event: Event, isRedo: boolean): void => {
      if (!(event.target instanceof Element && event.target.closest(OWN_UNDO))) {
        event.preventDefault();
        workspace[isRedo ? "redo" : "undo"](id);
      }
    };
    const onKey = (event: KeyboardEvent): void => {
      // In an alphabet with no Z, it is the key where Z would be.
      const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code?.slice(3);
      const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
      if (isCommand && (letter === "Z" || (letter === "Y" && event.ctrlKey))) {
        travel(event, letter === "Y" || event.shiftKey);
      }
    };
    // From the browser's own menus, or a shake of a phone.
    const onInput = (event: InputEvent): void => {
      if (event.inputType.startsWith("history")) {
        travel(event, event.inputType === "historyRedo");
      }
    };
    const listening = new AbortController();
    addEventListener("keydown", onKey, { capture: true, signal: listening.signal });
    addEventListener("beforeinput", onInput, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [workspace, id]);
}
