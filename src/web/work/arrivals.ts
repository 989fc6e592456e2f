import { listed, quote } from "../../core/text.js";
import { rulesOf } from "../lab/folder.js";
import { attempt } from "../tasks/attempt.js";
import type { LabFolder, NamedGame } from "./content.js";
import { readSharedWork, type SharedWork } from "./shared-work.js";
import type { TextStore } from "./storage.js";
import { digest, type Workspace } from "./workspace.js";

/** Adds and opens the games of a link or a page. One that came before opens as it was left. */
export function receive(workspace: Workspace, work: SharedWork, source: "link" | "page"): void {
  const arrivals = work.games.map((unnamed) => {
    const game = { ...unnamed, name: unnamed.name || nameFor(unnamed, `From a ${source}`) };
    const known = workspace.descendantOf(game);
    const saved = known ?? workspace.add(game);
    workspace.open(saved);
    // A link is sent to ask one question. A page is opened again to go on working.
    if (game.place && (source === "link" || !known)) {
      workspace.move(saved.id, game.place);
    }
    return { game, saved, isNew: !known, isEdited: digest(saved.history.text) !== saved.origin };
  });
  const edited = arrivals.findLast((it) => !it.isNew && it.isEdited && it.game.view === work.view);
  const added = arrivals.filter(({ isNew }) => isNew).map(({ saved }) => quote(saved.name));
  if (edited) {
    workspace.announce({
      text: `You have edited ${quote(edited.saved.name)} since it came in this ${source}. This is your version.`,
      action: { label: "Open the original", run: () => workspace.add(edited.game) },
    });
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
  if (workspace.unsaved.length === 0) {
    store.write("work.adopted", digest(json));
  }
}

function nameFor({ view, content }: NamedGame, otherwise: string): string {
  return (view === "lab" && attempt(() => rulesOf(content as LabFolder)).value?.name) || otherwise;
}
