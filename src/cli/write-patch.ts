import type { Proposal } from "../analysis/tune/tune.js";
import { WhoWinsError } from "../core/error.js";
import { quote } from "../core/text.js";
import { sortEdits, spliceRulebookFile } from "../rules/patch.js";
import { cellsToChange, spliceRows } from "../rules/roster/splice.js";
import type { InputFile, LoadedGame } from "./load-game.js";
import { prose, tableLines } from "./table.js";
import { type FileToWrite, writeFiles } from "./write-files.js";

/** Makes the edits in the files that can be rewritten, and gives their paths. */
export function writePatch({ game, rules, roster }: LoadedGame, { edits }: Proposal): string[] {
  const { constants, stats } = sortEdits(game, edits);
  const files: FileToWrite[] = [];
  if (constants.length > 0) {
    const content = spliceRulebookFile(rules.bytes, game.rulebook, constants);
    files.push({ path: pathOf(rules), was: rules.bytes, content });
  }
  if (stats.length > 0 && roster.file.tabNames.length === 0) {
    const content = spliceRows(roster.bytes, roster.spec, stats, roster.name);
    files.push({ path: pathOf(roster), was: roster.bytes, content });
  }
  writeFiles(files);
  return files.map(({ path }) => path);
}

/** The cells that the user must change, if the roster is a workbook. */
export function* workbookLines(
  { game, roster }: LoadedGame,
  { edits }: Proposal,
): Generator<string> {
  const { stats } = sortEdits(game, edits);
  if (roster.file.tabNames.length > 0 && stats.length > 0) {
    const cells = cellsToChange(roster.file, roster.spec, stats);
    yield "";
    yield* prose(
      `A workbook is never rewritten. Change these cells of ${roster.name}, in the sheet ${quote(cells[0].sheet ?? "")}:`,
    );
    yield* tableLines(
      [{ heading: "Cell", text: true }, { heading: "From" }, { heading: "To" }],
      cells.map(({ address, from, to }) => [address, from, to]),
    );
  }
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
