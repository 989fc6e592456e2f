import { USUAL_FILES } from "../../rules/builtin-files.js";
import { sortEdits, spliceRulebook } from "../../rules/game/patch.js";
import { locateTable } from "../../rules/roster/layout.js";
import { cellEdits, type StatEdit, spliceRows } from "../../rules/roster/splice.js";
import { openFile } from "../../table/open/open-file.js";
import type { LabFolder } from "../work/content.js";
import { contentIn, gameOf, withFile } from "../work/lab-folder.js";
import { withCells } from "./table-edits.js";
import { tablesOf, type WantedTable } from "./tables.js";

export interface PatchRequest {
  readonly folder: LabFolder;
  readonly edits: readonly { readonly target: string; readonly to: number }[];
}

/** The game's files with only these values changed. */
export function applyPatch({ folder, edits }: PatchRequest): LabFolder {
  const game = gameOf(folder);
  const { constants, stats, cells } = sortEdits(game, edits);
  const content = spliceRulebook(game.rulebook, constants);
  // The roster is the first table, and the sheets follow.
  const editsOf = (table: number): readonly StatEdit[] =>
    table === 0 ? stats : cells.filter(({ sheet }) => sheet === table - 1);
  return tablesOf(folder, game.rulebook).reduce(
    (patched, table, at) => withEdits(patched, table, editsOf(at)),
    withFile(folder, { name: USUAL_FILES.rulebook, content }),
  );
}

function withEdits(
  folder: LabFolder,
  { file: name, spec }: WantedTable,
  edits: readonly StatEdit[],
): LabFolder {
  const old = contentIn(folder, name);
  if (old === undefined || edits.length === 0) {
    return folder;
  }
  const file = openFile(old, name);
  const content =
    typeof old === "string"
      ? spliceRows(old, spec, edits, name)
      : withCells(old, locateTable(file, spec).table, cellEdits(file, spec, edits));
  return withFile(folder, { name, content });
}
