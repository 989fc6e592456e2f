import { fold } from "../../core/names.js";
import {
  type FileContent,
  type GameFile,
  type LabFolder,
  withFile,
} from "../../rules/folder/folder.js";
import { cellsOf, type WantedTable, withChoice } from "../../rules/folder/tables.js";
import { cellsWithin, rowBounds } from "../../table/csv-syntax.js";
import { cellText, numberOrText, type Tab, type Table } from "../../table/table.js";
import { markdownBounds } from "../../table/text/markdown.js";
import { type CellEdit, spliceCells } from "../../table/text/write.js";

/**
 * The folder with one file edited. Each table in that file keeps the sheet that it is on, since after
 * the edit another may fit better.
 */
export function withEditedFile(
  folder: LabFolder,
  tables: readonly WantedTable[],
  file: GameFile,
): LabFolder {
  const undecided = tables.filter((it) => it.file === file.name && it.spec.sheet === undefined);
  return undecided.reduce(
    (edited, table) => {
      const sheet = cellsOf(folder, table)?.sheet;
      return sheet ? withChoice(edited, table, file.name, sheet) : edited;
    },
    withFile(folder, file),
  );
}

// Each edit below takes a file's content and the table that was read from it, and leaves the rest of
// the file as it was.

export function withCells(
  content: FileContent,
  table: Table,
  edits: readonly CellEdit[],
): FileContent {
  if (typeof content === "string") {
    return spliceCells(content, table, [...repeatedInHeaders(table, edits), ...edits]);
  }
  return content.map((tab) => {
    if (tab.name !== table.sheet) {
      return tab;
    }
    const rows = tab.rows.map((cells) => [...cells]);
    for (const { row, column, text } of edits) {
      rows[row] ??= [];
      rows[row][column] = numberOrText(text);
    }
    const filled = Array.from(rows, (cells = []) => Array.from(cells, (cell) => cell ?? ""));
    return { ...tab, rows: filled };
  });
}

/** Markdown tables are read as one only while their headings agree, so all follow the first. */
function repeatedInHeaders({ markdown, rows }: Table, edits: readonly CellEdit[]): CellEdit[] {
  const header = rows.findIndex(({ length }) => length > 0);
  const inHeader = markdown ? edits.filter(({ row }) => row === header) : [];
  const keyOf = (row: number): string => fold(rows[row].map(cellText).join("|"));
  return inHeader.flatMap((edit) =>
    [...rows.keys()]
      .filter((row) => row > header && keyOf(row) === keyOf(header))
      .map((row) => ({ ...edit, row })),
  );
}

export function withoutRow(content: FileContent, table: Table, row: number): FileContent {
  if (typeof content !== "string") {
    return withTab(content, table, ({ rows, hiddenRows }) => ({
      rows: rows.toSpliced(row, 1),
      hiddenRows: afterRemoving(row, hiddenRows),
    }));
  }
  const lines = boundsIn(content, table);
  const [first, last] = [lines[row][0] + 1, lines[row][lines[row].length - 1]];
  const start = table.markdown ? content.slice(0, first).search(/[^\r\n]*$/) : first;
  return content.slice(0, start) + content.slice(last).replace(/^[^\r\n]*(?:\r\n?|\n)?/, "");
}

export function withoutColumn(content: FileContent, table: Table, column: number): FileContent {
  if (typeof content !== "string") {
    return withTab(content, table, ({ rows, hiddenColumns }) => ({
      rows: rows.map((cells) => cells.toSpliced(column, 1)),
      hiddenColumns: afterRemoving(column, hiddenColumns),
    }));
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

/** The notices that a release saved with a tab name rows and cells, which now move, so they go. */
function withTab(
  tabs: readonly Tab[],
  { sheet }: Table,
  change: (tab: Tab) => Partial<Tab>,
): Tab[] {
  return tabs.map((tab) => (tab.name === sheet ? { ...tab, ...change(tab), notices: [] } : tab));
}

function afterRemoving(removed: number, indexes?: readonly number[]): number[] | undefined {
  return indexes?.filter((at) => at !== removed).map((at) => (at > removed ? at - 1 : at));
}

function boundsIn(text: string, { markdown, separator, file }: Table): (readonly number[])[] {
  return [...(markdown ? markdownBounds(text) : rowBounds(text, separator ?? ",", file))];
}
