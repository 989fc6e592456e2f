import { WhoWinsError } from "../core/error.js";
import { quote } from "../core/text.js";
import { type Patch, patchGame } from "../rules/game/patch.js";
import type { Goals } from "../rules/goals/goals.js";
import { editFile } from "../table/encoding.js";
import { addressOf, cellText } from "../table/table.js";
import type { InputFile, LoadedGame } from "./load-game.js";
import { prose, tableLines } from "./table.js";
import { type FileToWrite, writeFiles } from "./write-files.js";

/** The game's files as these edits leave them. It writes nothing. */
export function patchFiles(
  { game, roster, sheets }: LoadedGame,
  edits: Parameters<typeof patchGame>[2],
  goals: Goals | null,
): Patch {
  const tables = [roster, ...sheets].map((table) => ({ ...table, source: table.bytes }));
  return patchGame(game, tables, edits, goals);
}

/** Writes the files that can be rewritten, and gives their paths. */
export function writePatch(
  { rules, roster, sheets, goalsFile }: LoadedGame & { readonly goalsFile?: InputFile },
  patch: Patch,
): string[] {
  const files: FileToWrite[] = [];
  for (const [input, text] of [
    [rules, patch.rulebook],
    [goalsFile, patch.goals],
  ] as const) {
    if (input && text !== null) {
      const content = editFile(input.bytes, input.name, undefined, () => text);
      files.push({ path: pathOf(input), was: input.bytes, content });
    }
  }
  for (const { name, content } of patch.files) {
    const input = [roster, ...sheets].find(({ file }) => file.name === name);
    if (input && content !== null) {
      files.push({ path: pathOf(input), was: input.bytes, content });
    }
  }
  writeFiles(files);
  return files.map(({ path }) => path);
}

/** The cells that the user must change, in each table that is part of a workbook. */
export function* workbookLines({ files }: Patch): Generator<string> {
  for (const { name, content, changes } of files) {
    for (const { table, cells } of content === null ? changes : []) {
      yield "";
      yield* prose(
        `A workbook is never rewritten. Change these cells of ${name}, in the sheet ${quote(table.sheet ?? "")}:`,
      );
      yield* tableLines(
        [{ heading: "Cell", text: true }, { heading: "From" }, { heading: "To" }],
        cells.map((cell) => [
          addressOf(cell),
          cellText(table.rows[cell.row]?.[cell.column]),
          cell.text,
        ]),
      );
    }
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
