import { strToU8, zipSync } from "fflate";
import { locateTable } from "../../../rules/roster/layout.js";
import type { RowsSpec } from "../../../rules/roster/spec.js";
import { guarded } from "../../../table/csv-syntax.js";
import { openFile } from "../../../table/open/open-file.js";
import { plainText, type Table } from "../../../table/table.js";
import { spliceCells } from "../../../table/write.js";
import { download } from "../../parts/download.js";
import { attempt } from "../../work/attempt.js";
import type { GameFile } from "../../work/content.js";
import { xlsxOf } from "./write-xlsx.js";

/** An empty file is not worth having, and empty goals would be refused by the command. */
export function isWorthSaving({ content }: GameFile): boolean {
  return typeof content !== "string" || content.trim() !== "";
}

/** A file, and for a table how it is read. */
export type Downloadable = GameFile & { readonly spec?: RowsSpec };

export function downloadFile(file: Downloadable): void {
  download(...savedAs(file));
}

export function downloadAll(name: string, files: readonly Downloadable[]): void {
  const entries = files.filter(isWorthSaving).map(savedAs);
  download(`${name || "game"}.zip`, zipSync(Object.fromEntries(entries)));
}

function savedAs(file: Downloadable): [name: string, bytes: Uint8Array<ArrayBuffer>] {
  const { content, spec } = file;
  // The rules may give any path, and a zip file must lead nowhere outside its own folder.
  const name = file.name.replaceAll("\\", "/").replace(/^(?:.*\.\.\/|\w:)?\/*/, "");
  if (typeof content !== "string") {
    return [name.replace(/(?:\.\w+)?$/, ".xlsx"), xlsxOf(content)];
  }
  const table = spec && attempt(() => locateTable(openFile(content, name), spec)).value?.table;
  // The mark tells Excel that the text is UTF-8.
  return [name, strToU8(table?.markdown === false ? `\ufeff${defused(content, table)}` : content)];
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
