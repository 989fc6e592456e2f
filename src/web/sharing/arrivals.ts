import { attempt } from "../../core/attempt.js";
import { listed, quote } from "../../core/text.js";
import { type LabFolder, rulesOf } from "../../rules/folder/folder.js";
import type { NamedGame } from "../saved/content.js";
import { digest } from "../saved/digest.js";
import { isEdited, type SavedGame } from "../saved/saved-games.js";
import type { TextStore } from "../saved/storage.js";
import { type Announcement, canonical, unusedName, type Workspace } from "../saved/workspace.js";
import { digestOf, readSharedGames, type SharedGames } from "./shared-games.js";

const EDITED_HERE = " (edited in the page)";

/** Adds and opens the games of a link or a page. One that came before opens as it was left. */
export function receive(workspace: Workspace, shared: SharedGames, carrier: "link" | "page"): void {
  if (carrier === "page" && shared.disk !== undefined && shared.games.length > 0) {
    receiveFromDisk(workspace, shared.games[0], shared.disk);
    return;
  }
  const source = `a ${carrier}`;
  const added: string[] = [];
  let announcement: Announcement | undefined;
  for (const unnamed of shared.games) {
    const game = { ...unnamed, name: unnamed.name || nameFor(unnamed, `From ${source}`) };
    const others = workspace.games(game.view);
    const known = descendants(workspace, game);
    const edited = latest(known.filter(isEdited));
    const saved = edited ?? latest(known) ?? workspace.add(game, source);
    workspace.open(saved);
    // A link is sent to ask one question. A page is opened again to go on working.
    if (game.place && (carrier === "link" || known.length === 0)) {
      workspace.move(saved.id, { opponent: undefined, ...game.place });
    }
    if (others.every(({ id }) => id !== saved.id)) {
      added.push(quote(saved.name));
    } else if (edited && game.view === shared.view) {
      announcement = {
        text: `You have edited ${quote(saved.name)} since it came in this ${carrier}. This is your version.`,
        action: { label: "Open the original", run: () => workspace.add(game, source) },
      };
    }
  }
  if (shared.hasOtherBuiltin) {
    const text =
      "This link names a built-in game, which has changed in this release of whowins, so your figures may differ from its sender's.";
    workspace.announce({
      ...announcement,
      text: `${text} ${announcement?.text ?? ""}`,
      isWarning: true,
    });
  } else if (announcement) {
    workspace.announce(announcement);
  } else if (added.length > 0) {
    const names = listed([...new Set(added)], "and");
    workspace.announce({
      text: `This ${carrier} added ${names} to your games, and replaced nothing. Edits are saved.`,
    });
  }
}

/** One game follows the files on disk. Once it is edited in the page, they get another. */
function receiveFromDisk(workspace: Workspace, game: NamedGame, disk: string): void {
  const kin = (): SavedGame[] =>
    workspace.games(game.view).filter(({ deleted, source }) => !deleted && source === disk);
  const openDisk = (earlierEdits: readonly SavedGame[]): void => {
    const text = canonical(game.view, game.content);
    const holder = kin().find(({ history }) => history.text === text);
    const follower = holder ?? latest(kin().filter((it) => !isEdited(it)));
    const edits = [...kin().filter(isEdited), ...earlierEdits].filter((it) => it !== holder);
    for (const { id } of edits.filter(({ name }) => name === game.name)) {
      workspace.rename(id, unusedName(game.name + EDITED_HERE, workspace.games(game.view)));
    }
    if (follower) {
      workspace.renew(follower.id, game);
    }
    workspace.open(follower ?? workspace.add(game, disk));
    const edit = workspace.games(game.view).find(({ id }) => id === latest(edits)?.id);
    const where = edit
      ? `What you edited in the page is under Games, as ${quote(edit.name)}.`
      : "Edits in the page are saved in this browser. Download all takes them to the disk.";
    workspace.announce({
      text: `This is the version on disk, from ${disk}. ${where}`,
      action: edit && { label: "Open the edited version", run: () => workspace.open(edit) },
    });
  };

  const edited = latest(descendants(workspace, game).filter(isEdited));
  if (!edited) {
    openDisk([]);
    return;
  }
  workspace.open(edited);
  workspace.announce({
    text: `This is ${quote(edited.name)} with your edits in the page, which are not in ${disk}.`,
    action: {
      label: "Open the version on disk",
      run: () => openDisk(edited.source === disk ? [] : [edited]),
    },
  });
}

/** The games that came as just this one, whatever has been done to them since. */
function descendants(workspace: Workspace, game: NamedGame): SavedGame[] {
  const origin = digestOf(game);
  return workspace.games(game.view).filter((it) => !it.deleted && it.origin === origin);
}

function latest(games: readonly SavedGame[]): SavedGame | undefined {
  return games.toSorted((a, b) => (a.changed ?? a.added) - (b.changed ?? b.added)).at(-1);
}

/** Brings in format 1's saved games, once. They stay where they are, for pages that still read them. */
export function adoptFormat1(workspace: Workspace, store: TextStore): void {
  const json = store.read("work");
  if (!json || store.read("work.adopted") === digest(json)) {
    return;
  }
  const { value: old, problems } = attempt(() => readSharedGames(json, "Your earlier saved game"));
  for (const game of old?.games ?? []) {
    const saved = workspace.add({ ...game, name: nameFor(game, "My earlier work") });
    workspace.move(saved.id, game.place ?? {});
  }
  if (problems) {
    workspace.announce({ text: problems[0].message, isWarning: true });
  }
  // Where there is no room for both, the old gives way, unless even that is not enough.
  if (workspace.unsaved.length > 0) {
    store.remove("work");
    workspace.refresh();
  }
  if (workspace.unsaved.length > 0) {
    store.write("work", json);
  } else {
    store.write("work.adopted", digest(json));
  }
}

function nameFor({ view, content }: NamedGame, otherwise: string): string {
  return (view === "lab" && attempt(() => rulesOf(content as LabFolder)).value?.name) || otherwise;
}
