import { cellsWithin, guarded, quoted, quotedIfNeeded, rowBounds } from "../csv-syntax.js";
import type { CellPlace, Table } from "../table.js";
import { markdownBounds } from "./markdown.js";
import { rewrittenMarkdown } from "./markdown-cell.js";
import { isRuler } from "./markdown-lines.js";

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

/** Its place may be past the end of its row, or below the last row. */
export interface CellEdit extends CellPlace {
  readonly text: string;
}

/** Sets cells in the text that a table was read from. Their quotes, padding and emphasis stay. */
export function spliceCells(text: string, table: Table, edits: readonly CellEdit[]): string {
  const byRow = new Map<number, CellEdit[]>();
  for (const edit of edits) {
    byRow.set(edit.row, [...(byRow.get(edit.row) ?? []), edit]);
  }
  const body = text.replace(/^\ufeff+/, "");
  const separator = table.separator ?? ",";
  const rewrite = (cells: string[], changes: readonly CellEdit[]): string => {
    for (const { column, text } of changes) {
      cells[column] = table.markdown
        ? rewrittenMarkdown(cells[column], text)
        : rewrittenCsv(cells[column] ?? "", text, separator);
    }
    return cells.join(separator);
  };
  const pieces = [text.slice(0, text.length - body.length)];
  let copied = 0;
  const replace = (from: number, to: number, written: string): void => {
    pieces.push(body.slice(copied, from), written);
    copied = to;
  };
  let row = 0;
  let end = 0;
  let headings = 0;
  for (const bounds of table.markdown
    ? markdownBounds(body)
    : rowBounds(body, separator, table.file)) {
    const cells = (): string[] => cellsWithin(body, bounds);
    const changes = byRow.get(row);
    const last = bounds[bounds.length - 1];
    if (changes && bounds.length > 0) {
      const written = cells();
      replace(bounds[0] + 1, last, rewrite(written, changes));
      headings = written.length;
    } else if (table.markdown && byRow.has(row - 1) && isRuler(body.slice(bounds[0] + 1, last))) {
      // A Markdown table's ruler must have as many cells as the header above it.
      replace(last, last, "|---".repeat(Math.max(0, headings - cells().length)));
    }
    end = row++ < table.rows.length ? (last ?? end) : end;
  }
  const lineEnd = /\r\n?|\n/.exec(body)?.[0] ?? "\n";
  const bar = table.markdown ? "|" : "";
  const added = [...byRow]
    .filter(([at]) => at >= table.rows.length)
    .sort(([a], [b]) => a - b)
    .map(([, changes]) => lineEnd + bar + rewrite([], changes) + bar);
  const after = end + body.slice(end).search(/[\r\n]|$/);
  replace(after, after, added.join(""));
  return pieces.join("") + body.slice(copied);
}

function rewrittenCsv(old: string, text: string, separator: string): string {
  const core = old.trim();
  const start = core === "" ? old.length : old.indexOf(core);
  const kept = /^"?'/.test(core) ? guarded(text) : text;
  const written = core.startsWith('"') ? quoted(kept) : quotedIfNeeded(kept, separator);
  return old.slice(0, start) + written + old.slice(start + core.length);
}
