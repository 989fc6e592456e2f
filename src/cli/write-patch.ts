import type { Proposal } from "../analysis/tune/tune.js";
import { WhoWinsError } from "../core/error.js";
import { quote } from "../core/text.js";
import { sortEdits, spliceRulebookFile } from "../rules/game/patch.js";
import { cellsToChange, type StatEdit, spliceRows } from "../rules/roster/splice.js";
import type { InputFile, InputTable, LoadedGame } from "./load-game.js";
import { prose, tableLines } from "./table.js";
import { type FileToWrite, writeFiles } from "./write-files.js";

/** Makes the edits in the files that can be rewritten, and gives their paths. */
export function writePatch(loaded: LoadedGame, proposal: Proposal): string[] {
  const { game, rules } = loaded;
  const { constants } = sortEdits(game, proposal.edits);
  const files = new Map<string, FileToWrite & { readonly content: Uint8Array }>();
  if (constants.length > 0) {
    const content = spliceRulebookFile(rules.bytes, game.rulebook, constants);
    files.set(pathOf(rules), { path: pathOf(rules), was: rules.bytes, content });
  }
  for (const { table, edits } of editedTables(loaded, proposal)) {
    if (table.file.tabNames.length === 0) {
      // One Markdown file may hold the roster and several sheets.
      const path = pathOf(table);
      const content = spliceRows(
        files.get(path)?.content ?? table.bytes,
        table.spec,
        edits,
        table.name,
      );
      files.set(path, { path, was: table.bytes, content });
    }
  }
  writeFiles([...files.values()]);
  return [...files.keys()];
}

/** The cells that the user must change, in each table that is part of a workbook. */
export function* workbookLines(loaded: LoadedGame, proposal: Proposal): Generator<string> {
  for (const { table, edits } of editedTables(loaded, proposal)) {
    if (table.file.tabNames.length > 0) {
      const cells = cellsToChange(table.file, table.spec, edits);
      yield "";
      yield* prose(
        `A workbook is never rewritten. Change these cells of ${table.name}, in the sheet ${quote(cells[0].sheet ?? "")}:`,
      );
      yield* tableLines(
        [{ heading: "Cell", text: true }, { heading: "From" }, { heading: "To" }],
        cells.map(({ address, from, to }) => [address, from, to]),
      );
    }
  }
}

function editedTables(
  { game, roster, sheets }: LoadedGame,
  proposal: Proposal,
): { table: InputTable; edits: readonly StatEdit[] }[] {
  const { stats, cells } = sortEdits(game, proposal.edits);
  return [
    { table: roster, edits: stats },
    ...sheets.map((table, index) => ({
      table,
      edits: cells.filter(({ sheet }) => sheet === index),
    })),
  ].filter(({ edits }) => edits.length > 0);
}

function pathOf({ path, builtin }: InputFile): string {
  if (path === null) {
    const cause = builtin
      ? `a built-in game cannot be changed. Make your own copy with "whowins init ${builtin.name}"`
      : "the roster came from standard input. Save it as a file";
    throw new WhoWinsError("input", `Nothing was written: ${cause}, and tune that.`);
  }
  return path;
}
