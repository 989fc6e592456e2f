import { strToU8, zipSync } from "fflate";
import { ifReadable } from "../../../core/attempt.js";
import { USUAL_FILES } from "../../../rules/builtin-files.js";
import { copyToKeep, tableToKeep } from "../../../rules/folder/copies.js";
import { baseName, type LabFolder, rulesOf, textIn } from "../../../rules/folder/folder.js";
import {
  cellsOf,
  tablesOf,
  unusedTablesOf,
  type WantedTable,
} from "../../../rules/folder/tables.js";
import type { Rulebook } from "../../../rules/model.js";
import { guarded } from "../../../table/csv-syntax.js";
import { plainText, type Table } from "../../../table/table.js";
import { spliceCells } from "../../../table/text/write.js";

/** A file for the browser to save, and what it lacks of the original. */
export interface SavedFile {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly leftOut: readonly string[];
}

/** The rules or the goals, as they were typed. */
export function textDownload(folder: LabFolder, name: string): SavedFile {
  return { name, bytes: strToU8(textIn(folder, name)), leftOut: [] };
}

export function tableDownload(folder: LabFolder, table: WantedTable): SavedFile {
  const { path, text = "", leftOut } = tableToKeep(folder, table);
  const alone = { files: [{ name: path, content: text }] };
  return { name: baseName(path), bytes: bytesOf(alone, { ...table, file: path }), leftOut };
}

/** A zip file of a folder that the command reads with no options. */
export function folderDownload(name: string, game: LabFolder, rules: Rulebook): SavedFile {
  const { folder, leftOut } = copyToKeep(game, rules);
  const wanted = tablesOf(folder, ifReadable(() => rulesOf(folder)) ?? rules);
  const tables = [...wanted, ...unusedTablesOf(folder, wanted)];
  // Empty goals would be refused by the command, and would wipe out those of the old folder.
  const texts = [USUAL_FILES.rulebook, USUAL_FILES.goals].filter((it) => textIn(folder, it).trim());
  const entries = [
    ...texts.map((file) => [file, strToU8(textIn(folder, file))]),
    ...tables.flatMap((it) => (textIn(folder, it.file) ? [[it.file, bytesOf(folder, it)]] : [])),
  ];
  return { name: `${name || "game"}.zip`, bytes: zipSync(Object.fromEntries(entries)), leftOut };
}

/** The mark tells Excel that the text is UTF-8, and outranks any `encoding` in the rules. */
function bytesOf(folder: LabFolder, table: WantedTable): Uint8Array<ArrayBuffer> {
  const text = textIn(folder, table.file);
  const cells = cellsOf(folder, table);
  if (cells?.markdown === false) {
    return strToU8(`\ufeff${defused(text, cells)}`);
  }
  return strToU8(table.spec.encoding ? `\ufeff${text}` : text);
}

/** A game may come from anyone, so text that a spreadsheet would run as a formula is guarded. */
export function defused(text: string, table: Table): string {
  const edits = table.rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const held = plainText(cell);
      const isHarmless = guarded(held) === held || /^[-+][\d\s.,%+-]*$/.test(held);
      return isHarmless ? [] : { row, column, text: guarded(held) };
    }),
  );
  // They are emptied first, or one that has a guard already would be given a second.
  const emptied = spliceCells(
    text,
    table,
    edits.map((edit) => ({ ...edit, text: "" })),
  );
  return spliceCells(emptied, table, edits);
}
