import { listed, quote } from "../../core/text.js";
import { attempt } from "./attempt.js";
import type { LabFolder, NamedGame } from "./content.js";
import { digest } from "./digest.js";
import { rulesOf } from "./lab-folder.js";
import { readSharedWork, type SharedWork } from "./shared-work.js";
import type { TextStore } from "./storage.js";
import { type Announcement, canonical, type Workspace } from "./workspace.js";

/** Adds and opens the games of a link or a page. One that came before opens as it was left. */
export function receive(workspace: Workspace, work: SharedWork, source: "link" | "page"): void {
  const added: string[] = [];
  let edited: Announcement | undefined;
  for (const unnamed of work.games) {
    const game = { ...unnamed, name: unnamed.name || nameFor(unnamed, `From a ${source}`) };
    const text = canonical(game.view, game.content);
    const origin = digest(text);
    const others = workspace.games(game.view);
    const known = others.findLast((it) => !it.deleted && it.origin === origin);
    const saved = known ?? workspace.add(game, origin);
    workspace.open(saved);
    // A link is sent to ask one question. A page is opened again to go on working.
    if (game.place && (source === "link" || !known)) {
      workspace.move(saved.id, { opponent: undefined, ...game.place });
    }
    if (others.every(({ id }) => id !== saved.id)) {
      added.push(quote(saved.name));
    } else if (saved.history.text !== text && game.view === work.view) {
      edited = {
        text: `You have edited ${quote(saved.name)} since it came in this ${source}. This is your version.`,
        action: { label: "Open the original", run: () => workspace.add(game, origin) },
      };
    }
  }
  if (edited) {
    workspace.announce(edited);
  } else if (added.length > 0) {
    const names = listed([...new Set(added)], "and");
    workspace.announce({
      text: `This ${source} added ${names} to your games, and replaced nothing. Edits are saved.`,
    });
  }
}

/** Brings in format 1's saved work, once. It stays where it is, for pages that still read it. */
export function adoptFormat1(workspace: Workspace, store: TextStore): void {
  const json = store.read("work");
  if (!json || store.read("work.adopted") === digest(json)) {
    return;
  }
  const { value: work, problems } = attempt(() => readSharedWork(json, "Your earlier saved work"));
  for (const game of work?.games ?? []) {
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
