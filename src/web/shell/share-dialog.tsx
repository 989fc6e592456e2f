import { Check, Copy, Download } from "lucide";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { attempt, problemsOf } from "../../core/attempt.js";
import type { Problem } from "../../core/error.js";
import { grouped, quote } from "../../core/text.js";
import { copyToSend } from "../../rules/folder/copies.js";
import type { LabFolder } from "../../rules/folder/folder.js";
import { unusedFileId } from "../../rules/folder/tables.js";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { download } from "../parts/download.js";
import { Field } from "../parts/field.js";
import { Cautions, Problems } from "../parts/problems.js";
import type { NamedGame, View } from "../saved/content.js";
import type { Workspace } from "../saved/workspace.js";
import { pageWith } from "../sharing/enclosed.js";
import { isLink, writeLink } from "../sharing/link.js";
import type { SharedGames } from "../sharing/shared-games.js";

interface Props {
  readonly workspace: Workspace;
  readonly view: View | null;
  readonly onClose: () => void;
}

/** The most that a message holds in some chats, such as Discord. */
const LONGEST_MESSAGE = 2000;

export function ShareDialog({ workspace, view, onClose }: Props): JSX.Element {
  const game = view && workspace.current(view);
  const { value, problems } = useMemo(
    () => attempt(() => gameToSend(game && workspace.withoutHistory(game))),
    [game],
  );
  return (
    <Dialog title="Share" onClose={onClose}>
      {value ? <Ways name={game?.name} {...value} /> : <Problems problems={problems} />}
      <h3>Were you sent a link?</h3>
      <LinkOpener onOpen={onClose} />
    </Dialog>
  );
}

interface Parcel {
  readonly shared: SharedGames;
  readonly leftOut: readonly string[];
}

/** Of a game's tables only what it reads is sent, and of its fights by hand only the open one. */
function gameToSend(game: NamedGame | null): Parcel {
  if (game?.view !== "lab") {
    return { shared: { view: game?.view ?? "", games: game ? [game] : [] }, leftOut: [] };
  }
  const { file, sides = [], vary = [], only = "", build } = game.place ?? {};
  // The id of an unused file's tab holds that file's name.
  const shown = file?.startsWith(unusedFileId("")) ? undefined : file;
  const place = { ...game.place, file: shown, earlierFights: undefined };
  const question = [...sides, ...vary, only, ...(build?.against ?? [])];
  const { folder, leftOut } = copyToSend(game.content as LabFolder, question);
  return { shared: { view: "lab", games: [{ ...game, content: folder, place }] }, leftOut };
}

function Ways({ name, shared, leftOut }: Parcel & { name: string | undefined }): JSX.Element {
  const savePage = async (): Promise<void> => download("whowins.html", await pageWith(shared));
  return (
    <>
      <p>
        {name === undefined
          ? "No game is open, so both ways carry the page alone."
          : `Both ways carry ${quote(name)} as it is now, and show the same figures and the same fights. Your other games stay here.`}
      </p>
      <Cautions texts={leftOut} />
      <h3>As a link</h3>
      <Link shared={shared} />
      <h3>As a file</h3>
      <div class="cluster spread">
        <p class="aside">
          One page that opens offline in a browser. An iPhone only previews such a file, and cannot
          run it.
        </p>
        <Button icon={Download} onClick={savePage}>
          Save the page
        </Button>
      </div>
    </>
  );
}

function Link({ shared }: { shared: SharedGames }): JSX.Element {
  const [link, setLink] = useState("");
  const [problems, setProblems] = useState<readonly Problem[] | null>(null);
  const [copied, setCopied] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    setCopied(false);
    writeLink(shared).then(
      (fragment) => setLink(location.href.split("#")[0] + fragment),
      (error) => setProblems(problemsOf(error)),
    );
  }, [shared]);
  // Where the clipboard is out of reach, the link is left selected for the person to copy.
  const copy = (): void => {
    input.current?.select();
    navigator.clipboard?.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  };
  if (problems) {
    return <Problems problems={problems} />;
  }
  return (
    <>
      <div class="cluster fill">
        <input ref={input} aria-label="Link" readOnly value={link} />
        <Button primary icon={copied ? Check : Copy} onClick={copy}>
          {copied ? "Copied" : "Copy"}
        </Button>
      </div>
      {link.length > LONGEST_MESSAGE && (
        <p class="aside">
          This link has {grouped(link.length)} characters, and some chats take only{" "}
          {grouped(LONGEST_MESSAGE)}. If it is cut, send the file.
        </p>
      )}
      {location.protocol === "file:" && (
        <p class="aside">
          This page is a file on your computer. A friend can paste the link into their own copy,
          below, or you can send them the file.
        </p>
      )}
    </>
  );
}

/** A link names its sender's copy of the page, but only its fragment matters. */
function LinkOpener({ onOpen }: { onOpen: () => void }): JSX.Element {
  const [pasted, setPasted] = useState("");
  const fragment = pasted.slice(pasted.indexOf("#")).replace(/\s/g, "");
  const open = (event: Event): void => {
    event.preventDefault();
    if (isLink(fragment)) {
      location.hash = fragment;
      onOpen();
    }
  };
  const problem = pasted && !isLink(fragment) ? 'A whowins link has "#share=" in it.' : undefined;
  return (
    <form class="cluster fill" onSubmit={open}>
      <Field label="Paste it here" value={pasted} onInput={setPasted} problem={problem} />
      <Button onClick={open}>Open</Button>
    </form>
  );
}
