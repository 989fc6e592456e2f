import { guarded, quoted, quotedIfNeeded, rowBounds } from "./csv-syntax.js";
import type { Table } from "./table.js";

/**
 * One row of a CSV file, without its line end. In a spreadsheet a number stays a number, text
 * stays text even if it starts like a formula, and null is a blank cell.
 */
export function csvLine(
  cells: readonly (string | number | null)[],
  separator: string = ",",
): string {
  return cells
    .map((cell) => {
      if (typeof cell !== "string") {
        return String(cell ?? "");
      }
      // A spreadsheet may split at its own country's separator, and so start a cell in mid-text.
      return /[,;\t]/.test(cell) ? quoted(guarded(cell)) : quotedIfNeeded(guarded(cell), separator);
    })
    .join(separator);
}

export interface CellEdit {
  /** Indexes into the table. The column may be past the end of its row. */
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

/** Replaces cells of the text that a table was read from. Their quotes and padding stay. */
export function spliceCsv(
  text: string,
  table: Table & { readonly separator: string },
  edits: readonly CellEdit[],
): string {
  const { separator, file } = table;
  const byRow = new Map<number, CellEdit[]>();
  for (const edit of edits) {
    byRow.set(edit.row, [...(byRow.get(edit.row) ?? []), edit]);
  }
  const body = text.replace(/^\ufeff+/, "");
  const pieces = [text.slice(0, text.length - body.length)];
  let copied = 0;
  let row = 0;
  for (const bounds of rowBounds(body, separator, file)) {
    const changes = byRow.get(row++);
    if (changes) {
      const cells = bounds.slice(1).map((end, column) => body.slice(bounds[column] + 1, end));
      for (const change of changes) {
        cells[change.column] = rewritten(cells[change.column] ?? "", change.text, separator);
      }
      pieces.push(body.slice(copied, bounds[0] + 1), cells.join(separator));
      copied = bounds[bounds.length - 1];
    }
  }
  return pieces.join("") + body.slice(copied);
}

function rewritten(old: string, text: string, separator: string): string {
  const core = old.trim();
  const start = core === "" ? old.length : old.indexOf(core);
  const kept = /^"?'/.test(core) ? guarded(text) : text;
  const written = core.startsWith('"') ? quoted(kept) : quotedIfNeeded(kept, separator);
  return old.slice(0, start) + written + old.slice(start + core.length);
}
