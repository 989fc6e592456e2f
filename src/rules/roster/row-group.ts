import { plainText, type Row } from "../../table/table.js";
import { isPlaceholder, numberIn } from "./notes.js";
import { type DecimalMark, readings } from "./number.js";

export type SummaryKind = "total" | "mean" | "median" | "min" | "max";

const MARKS: readonly DecimalMark[] = [".", ","];
const ROUNDING_ERROR = 1e-6;

/** The running figures of one column. */
class ColumnFigures {
  readonly values: number[] = [];
  total: number = 0;
  min: number = Infinity;
  max: number = -Infinity;

  add(value: number): void {
    this.values.push(value);
    this.total += value;
    this.min = Math.min(this.min, value);
    this.max = Math.max(this.max, value);
  }

  get mean(): number {
    return this.total / this.values.length;
  }

  get median(): number {
    const sorted = Float64Array.from(this.values).sort();
    return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  }
}

export function figureOf(kind: SummaryKind, values: readonly number[]): number {
  const figures = new ColumnFigures();
  for (const value of values) {
    figures.add(value);
  }
  return figures[kind];
}

/** Some rows that a summary may be of. Their numbers are read with each decimal mark. */
export class RowGroup {
  readonly rows: number[] = [];
  private readonly columns: Map<number, Record<DecimalMark, ColumnFigures>> = new Map();

  add(row: number, cells: Row): void {
    this.rows.push(row);
    cells.forEach((cell, column) => {
      for (const mark of MARKS) {
        const value = numberOf(cell, mark);
        if (value !== null) {
          const figures = this.columns.get(column) ?? {
            ".": new ColumnFigures(),
            ",": new ColumnFigures(),
          };
          figures[mark].add(value);
          this.columns.set(column, figures);
        }
      }
    });
  }

  /** Whether a cell holds this figure for its column. */
  bearsOut(cell: Row[number], column: number, kind: SummaryKind): boolean {
    const figures = this.columns.get(column);
    const text = plainText(cell);
    const decimals = (/[.,](\d+)/.exec(text)?.[1].length ?? 0) + (text.endsWith("%") ? 2 : 0);
    // A mean or a median may have been rounded, or cut, to the digits that it shows.
    const step = kind === "mean" || kind === "median" ? 10 ** -decimals : 0;
    return MARKS.some((mark) => {
      const shown = numberOf(cell, mark);
      // A spreadsheet gives 0 for the total, the least and the most of a column of words.
      const excess = (shown ?? Number.NaN) - (figures ? figures[mark][kind] : 0);
      return (
        Math.abs(excess) <= step / 2 + ROUNDING_ERROR ||
        (excess < 0 && -excess < step - ROUNDING_ERROR)
      );
    });
  }
}

/** Whether a summary says anything in this cell. The average of a column of words is an error. */
export function holdsFigure(cell: Row[number]): boolean {
  const text = plainText(cell);
  return text !== "" && !isPlaceholder(text) && !text.startsWith("#");
}

export function numberOf(cell: Row[number], mark: DecimalMark): number | null {
  if (typeof cell === "number") {
    return cell;
  }
  const both = readings(numberIn(plainText(cell)).replace(/\+$/, ""));
  return both[mark] ?? both["."] ?? both[","];
}
