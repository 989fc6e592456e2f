import { ifReadable } from "../../core/attempt.js";
import { USUAL_FILES } from "../../rules/builtin-files.js";
import {
  contentIn,
  gameOf,
  goalsOf,
  type LabFolder,
  tableFileIn,
  withFile,
} from "../../rules/folder/folder.js";
import { tablesOf } from "../../rules/folder/tables.js";
import { patchGame } from "../../rules/game/patch.js";
import { withCells } from "./table-edits.js";

export interface PatchRequest {
  readonly folder: LabFolder;
  readonly edits: readonly { readonly target: string; readonly to: number }[];
}

/** The game's files with only these values changed. */
export function applyPatch({ folder, edits }: PatchRequest): LabFolder {
  const game = gameOf(folder);
  const tables = tablesOf(folder, game.rulebook).map(({ file, spec }) => ({
    file: tableFileIn(folder, file),
    source: contentIn(folder, file) ?? "",
    spec,
  }));
  const goals = ifReadable(() => goalsOf(folder)) ?? null;
  const { rulebook, goals: goalsText, files } = patchGame(game, tables, edits, goals);
  const patched = files.map(({ name, content, changes }) => ({
    name,
    content:
      typeof content === "string"
        ? content
        : changes.reduce(
            (tabs, { table, cells }) => withCells(tabs, table, cells),
            contentIn(folder, name) ?? "",
          ),
  }));
  const rules = { name: USUAL_FILES.rulebook, content: rulebook ?? game.rulebook.text };
  const goalsFile = goalsText === null ? [] : [{ name: USUAL_FILES.goals, content: goalsText }];
  return [rules, ...goalsFile, ...patched].reduce(withFile, folder);
}
