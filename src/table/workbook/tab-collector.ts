import { type Cell, type CellPlace, cellText, checkCount, isBlank, type Tab } from "../table.js";
import { type Calculation, doubtfulZeros, type FormulaCell } from "./formula-zeros.js";
import { DOUBTFUL_ZERO, UNCALCULATED } from "./stored-cells.js";

/** The first and the last of a run of rows or columns. */
type IndexRange = readonly [first: number, last: number];

/** Gathers one sheet of an xlsx or ods workbook, within the limits. */
export class TabCollector {
  readonly hiddenRows: IndexRange[] = [];
  readonly hiddenColumns: IndexRange[] = [];
  private readonly file: string;
  private readonly rows: Cell[][] = [];
  private readonly merges: (readonly [first: CellPlace, last: CellPlace])[] = [];
  private readonly zeros: FormulaCell[] = [];
  /** Whether some formula has a value other than 0. */
  private calculated: boolean = false;
  /** With the gaps, and with those of any earlier sheets that are held at the same time. */
  cells: number;

  constructor(file: string, cells: number = 0) {
    this.file = file;
    this.cells = cells;
  }

  put({ row, column }: CellPlace, cell: Cell, formula: string | null = null): void {
    this.calculated ||= formula !== null && cell !== 0 && cell !== UNCALCULATED;
    if (cell === "") {
      return;
    }
    checkCount(this.file, "rows", row + 1);
    checkCount(this.file, "columns", column + 1);
    while (this.rows.length <= row) {
      this.rows.push([]);
    }
    this.cells += Math.max(1, column + 1 - this.rows[row].length);
    checkCount(this.file, "cells", this.cells);
    this.rows[row][column] = cell;
    if (formula !== null && cell === 0) {
      this.zeros.push({ row, column, formula });
    }
  }

  merge(first: CellPlace, last: CellPlace): void {
    this.merges.push([first, last]);
  }

  finish(name: string, hidden: boolean, stated: Calculation): Tab {
    const calculation = stated === "unknown" && this.calculated ? "done" : stated;
    for (const place of doubtfulZeros(this.zeros, this.rows, calculation)) {
      this.put(place, DOUBTFUL_ZERO);
    }
    this.fillMerges();
    const width = this.rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
    const hiddenRows = within(this.hiddenRows, this.rows.length);
    const hiddenColumns = within(this.hiddenColumns, width);
    return { name, hidden, rows: this.rows, hiddenRows, hiddenColumns, notices: [] };
  }

  /**
   * A merged cell belongs to each of its rows. It belongs to each of its columns too if its row
   * holds values, which a title or a row of headings does not.
   */
  private fillMerges(): void {
    const holdsValues =
      this.merges.length === 0
        ? []
        : this.rows.map((cells) => {
            const filled = cells.filter((cell) => !isBlank(cell));
            return filled.length > 1 && filled.some((cell) => /^[-+]?\d/.test(cellText(cell)));
          });
    for (const [first, last] of this.merges) {
      const cell = this.rows[first.row]?.[first.column];
      const right = holdsValues[first.row] ? Math.max(first.column, last.column) : first.column;
      const bottom = cell === undefined ? -1 : Math.min(last.row, this.rows.length - 1);
      for (let row = first.row; row <= bottom; row++) {
        for (let column = first.column; column <= right; column++) {
          this.put({ row, column }, cell);
        }
      }
    }
  }
}

/** Each index below `length` that is in one of the ranges, once and in order. */
function within(ranges: readonly IndexRange[], length: number): number[] {
  const indexes: number[] = [];
  for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0])) {
    for (let at = Math.max(first, (indexes.at(-1) ?? -1) + 1); at <= last && at < length; at++) {
      indexes.push(at);
    }
  }
  return indexes;
}
