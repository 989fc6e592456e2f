import { cellsWithin, rowBounds } from "../../table/csv-syntax.js";
import { markdownBounds } from "../../table/markdown.js";
import type { Cell, Table } from "../../table/table.js";
import { type CellEdit, spliceCells } from "../../table/write.js";
import type { FileContent } from "../work/content.js";

// Each edit takes a file's content and the table that was read from it, and leaves the rest of the
// file as it was.

type TabRows = readonly (readonly Cell[])[];

export function withCells(
  content: FileContent,
  table: Table,
  edits: readonly CellEdit[],
): FileContent {
  if (typeof content === "string") {
    return spliceCells(content, table, edits);
  }
  return content.map((tab) => {
    if (tab.name !== table.sheet) {
      return tab;
    }
    const rows = tab.rows.map((cells) => [...cells]);
    for (const { row, column, text } of edits) {
      rows[row] ??= [];
      rows[row][column] = text !== "" && String(Number(text)) === text ? Number(text) : text;
    }
    const filled = Array.from(rows, (cells = []) => Array.from(cells, (cell) => cell ?? ""));
    return { ...tab, rows: filled };
  });
}

export function withoutRow(content: FileContent, table: Table, row: number): FileContent {
  if (typeof content !== "string") {
    return withRows(content, table, (rows) => rows.toSpliced(row, 1));
  }
  const lines = boundsIn(content, table);
  const [first, last] = [lines[row][0] + 1, lines[row][lines[row].length - 1]];
  const start = table.markdown ? content.slice(0, first).search(/[^\r\n]*$/) : first;
  return content.slice(0, start) + content.slice(last).replace(/^[^\r\n]*(?:\r\n?|\n)?/, "");
}

export function withoutColumn(content: FileContent, table: Table, column: number): FileContent {
  if (typeof content !== "string") {
    return withRows(content, table, (rows) => rows.map((cells) => cells.toSpliced(column, 1)));
  }
  const pieces: string[] = [];
  let copied = 0;
  boundsIn(content, table).forEach((bounds, row) => {
    // A Markdown ruler has no cells in the table, and stands just below a row that has.
    const isOurs = [row, row - 1].some((at) => table.rows[at]?.length > 0);
    if (isOurs && column < bounds.length - 1) {
      const cells = cellsWithin(content, bounds).toSpliced(column, 1);
      pieces.push(content.slice(copied, bounds[0] + 1), cells.join(table.separator ?? ""));
      copied = bounds[bounds.length - 1];
    }
  });
  return pieces.join("") + content.slice(copied);
}

/** A tab's notices name rows and cells, so they go once those have moved. */
export function withRows(
  tabs: Exclude<FileContent, string>,
  { sheet }: Table,
  change: (rows: TabRows) => TabRows,
): FileContent {
  return tabs.map((tab) =>
    tab.name === sheet ? { ...tab, rows: change(tab.rows), notices: [] } : tab,
  );
}

function boundsIn(text: string, { markdown, separator, file }: Table): (readonly number[])[] {
  return [...(markdown ? markdownBounds(text) : rowBounds(text, separator ?? ",", file))];
}
