import { WhoWinsError } from "../../core/error.js";
import { quote } from "../../core/text.js";
import { type Patch, patchGame } from "../../rules/game/patch.js";
import type { Goals } from "../../rules/goals/goals.js";
import { editFile } from "../../table/encoding.js";
import { addressOf, cellText } from "../../table/table.js";
import { notices, printLines } from "../output.js";
import { proseLines, tableLines } from "../table.js";
import type { InputFile, LoadedGame } from "./load-game.js";
import { type FileToWrite, writeFiles } from "./write-files.js";

type Edits = Parameters<typeof patchGame>[2];

/** Works out the patch for any edits, writes it if that is asked for, and shows the answer whatever befalls. */
export async function patchAndShow(
  loaded: LoadedGame & { readonly goalsFile?: InputFile },
  edits: Edits | null,
  goals: Goals | null,
  { write, json }: { readonly write?: boolean; readonly json?: boolean },
  show: () => Promise<void>,
): Promise<{ patch: Patch | null; written: string[] }> {
  let patch: Patch | null = null;
  let written: string[] = [];
  try {
    // Files come first, since a reader that closes the pipe ends the program.
    patch = edits && patchFiles(loaded, edits, goals);
    written = patch && write ? writePatch(loaded, patch) : [];
  } catch (error) {
    // Set here too, in case the pipe is closed before the error is reported.
    process.exitCode = 2;
    throw error;
  } finally {
    // The edits are shown even if they could not be written, so that the search is not lost.
    await show();
  }
  await (json ? notices : printLines)(patch ? [...workbookLines(patch)] : []);
  return { patch, written };
}

/** The game's files as these edits leave them. It writes nothing. */
function patchFiles(
  { game, roster, sheets }: LoadedGame,
  edits: Edits,
  goals: Goals | null,
): Patch {
  const tables = [roster, ...sheets].map((table) => ({ ...table, source: table.bytes }));
  return patchGame(game, tables, edits, goals);
}

/** Writes the files that can be rewritten, and gives their paths. */
function writePatch(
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
function* workbookLines({ files }: Patch): Generator<string> {
  for (const { name, content, changes } of files) {
    for (const { table, cells } of content === null ? changes : []) {
      yield "";
      yield* proseLines(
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
    throw new WhoWinsError("input", `Nothing was written: ${cause}, and run this on that.`);
  }
  return path;
}
