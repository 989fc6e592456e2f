import type { Position } from "../../core/error.js";
import {
  type Cell,
  type CellPlace,
  checkCount,
  columnLetters,
  isBlank,
  type Row,
  type Table,
} from "../../table/table.js";
import { filledIn, type HeaderPlace } from "./orientation.js";

/** A table with one row for each fighter, whichever way the file runs. */
export class UprightTable {
  /** As it lies in the file. */
  readonly raw: Table;
  readonly sideways: boolean;
  readonly rows: readonly Row[];
  readonly headerRow: number;
  readonly headings: Row;
  /** Those of its rows and columns that the spreadsheet hides. */
  readonly hiddenRows: readonly number[];
  readonly hiddenColumns: readonly number[];
  /** What the file's user calls one of these rows, and one of these columns. */
  readonly rowWord: "row" | "column";
  readonly columnWord: "row" | "column";

  constructor(raw: Table, { sideways, header, headings }: Omit<HeaderPlace, "bothWays" | "fit">) {
    this.raw = raw;
    this.sideways = sideways;
    this.rows = sideways ? transposed(raw) : raw.rows;
    this.headerRow = header;
    this.headings = headings ?? this.rows[header] ?? [];
    this.hiddenRows = sideways ? raw.hiddenColumns : raw.hiddenRows;
    this.hiddenColumns = sideways ? raw.hiddenRows : raw.hiddenColumns;
    this.rowWord = sideways ? "column" : "row";
    this.columnWord = sideways ? "row" : "column";
  }

  /** Where a cell lies in the file. */
  place(row: number, column: number): CellPlace {
    return this.sideways ? { row: column, column: row } : { row, column };
  }

  position(row: number, column: number): Position {
    const place = this.place(Math.max(0, row), column);
    return { file: this.raw.file, line: place.row + 1, column: place.column + 1 };
  }

  /** As a spreadsheet labels it: "5", or in a sideways table, "E". */
  rowLabel(row: number): string {
    return this.sideways ? columnLetters(row) : String(row + 1);
  }

  columnLabel(column: number): string {
    return this.sideways ? String(column + 1) : columnLetters(column);
  }
}

/** Without the titles above the table, which would become headings. */
function transposed({ file, rows }: Table): Row[] {
  const start = rows.findIndex(
    (cells) => filledIn(cells) > 1 || (isBlank(cells[0]) && filledIn(cells) > 0),
  );
  const columns: Cell[][] = [];
  let count = 0;
  for (let row = Math.max(0, start); row < rows.length; row++) {
    rows[row].forEach((cell, column) => {
      if (cell !== null && cell !== undefined && !isBlank(cell)) {
        while (columns.length <= column) {
          columns.push([]);
        }
        count += row + 1 - columns[column].length;
        checkCount(file, "cells", count);
        columns[column][row] = cell;
      }
    });
  }
  return columns;
}
