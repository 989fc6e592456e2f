import { fold } from "../../core/names.js";
import { isBlank, plainText, type Row } from "../../table/table.js";
import { isPlaceholder, numberIn } from "./notes.js";
import { type DecimalMark, readings } from "./number.js";

// A fighter may have any name, so a row is a summary only if its numbers bear out its label.

type SummaryKind = "total" | "mean" | "median" | "min" | "max";

interface LabelledRow {
  readonly row: number;
  readonly kind: SummaryKind;
  /** Whether the label is only the word, and not a phrase such as "Undead total". */
  readonly bare: boolean;
}

export interface SummaryRows {
  readonly borneOut: readonly number[];
  /** Rows that are labelled as summaries, and whose numbers say otherwise. */
  readonly doubtful: readonly number[];
}

const BARE_LABELS: readonly (readonly [SummaryKind, RegExp])[] = [
  ["total", /^(?:(?:grand|sub-?)?totals?|sums?|summe|gesamt|Σ)$/i],
  ["mean", /^(?:averages?|avg|ave|means?)$/],
  ["median", /^medians?$/],
  ["min", /^(?:min|minimums?|minima|lowest)$/],
  ["max", /^(?:max|maximums?|maxima|highest)$/],
];
const ANY_LABEL = /total|sum|gesamt|Σ|av[eg]|mean|median|min|max|lowest|highest/i;
const MOST_WORDS = 3;
const LONGEST_RUN = 16;
const MARKS: readonly DecimalMark[] = [".", ","];

/** The running figures of one column, over some rows. */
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

/** Some rows that a summary may be of. Their numbers are read with each decimal mark. */
class RowGroup {
  private readonly columns: readonly number[];
  private readonly figures: Record<DecimalMark, ColumnFigures[]>;
  private size: number = 0;

  constructor(columns: readonly number[]) {
    this.columns = columns;
    const fresh = (): ColumnFigures[] => columns.map(() => new ColumnFigures());
    this.figures = { ".": fresh(), ",": fresh() };
  }

  add(cells: Row): void {
    this.size++;
    this.columns.forEach((column, at) => {
      for (const mark of MARKS) {
        const value = numberOf(cells[column], mark);
        if (value !== null) {
          this.figures[mark][at].add(value);
        }
      }
    });
  }

  bearsOut(cells: Row, { kind, bare }: LabelledRow): boolean {
    const filled = [...this.columns.keys()].filter((at) => {
      const text = plainText(cells[this.columns[at]]);
      return text !== "" && !isPlaceholder(text) && !text.startsWith("#");
    });
    const agrees = (at: number): boolean =>
      MARKS.some((mark) => agreesWith(cells[this.columns[at]], this.figures[mark][at], kind, mark));
    // A row of totals often averages some of its columns, such as a chance.
    if (kind === "total" && bare) {
      return this.size > 0 && filled.some((at) => this.figures["."][at].total !== 0 && agrees(at));
    }
    const numeric = filled.filter(
      (at) =>
        this.figures["."][at].values.length > 0 || /\d/.test(plainText(cells[this.columns[at]])),
    );
    return (
      this.size > 1 &&
      numeric.length > 0 &&
      numeric.length === filled.length &&
      numeric.every(agrees)
    );
  }
}

function numberOf(cell: Row[number], mark: DecimalMark): number | null {
  if (typeof cell === "number") {
    return cell;
  }
  const both = readings(numberIn(plainText(cell)).replace(/\+$/, ""));
  return both[mark] ?? both["."] ?? both[","];
}

/** A mean or a median may have been rounded, or cut, to the digits that it shows. */
function agreesWith(
  cell: Row[number],
  figures: ColumnFigures,
  kind: SummaryKind,
  mark: DecimalMark,
): boolean {
  const shown = numberOf(cell, mark);
  if (shown === null) {
    return false;
  }
  // A spreadsheet gives 0 for the total, the least and the most of a column of words.
  if (figures.values.length === 0) {
    return shown === 0;
  }
  const text = plainText(cell);
  const decimals = (/[.,](\d+)/.exec(text)?.[1].length ?? 0) + (text.endsWith("%") ? 2 : 0);
  const slack = kind === "mean" || kind === "median" ? 0.999 * 10 ** -decimals : 0;
  return Math.abs(shown - figures[kind]) <= slack + 1e-6;
}

function labelled(row: number, label: string): LabelledRow | null {
  if (!ANY_LABEL.test(label)) {
    return null;
  }
  const kindOf = (text: string): SummaryKind | undefined =>
    BARE_LABELS.find(([, pattern]) => pattern.test(text))?.[0];
  const bare = kindOf(fold(label).replace(/[.:*]+$/, ""));
  const words = label.toLowerCase().match(/\p{L}+/gu) ?? [];
  const kind = bare ?? (words.length <= MOST_WORDS ? words.map(kindOf).find(Boolean) : undefined);
  return kind ? { row, kind, bare: bare !== undefined } : null;
}

/**
 * Finds the summaries among the `body` rows. One may be of the rows since the last summary, of all
 * those above it, or at the top of the table, of all those below. `columns` hold the values.
 */
export function findSummaries(
  rows: readonly Row[],
  body: readonly number[],
  labelOf: (cells: Row) => string,
  columns: readonly number[],
): SummaryRows {
  const labels = body.map((row) => labelled(row, labelOf(rows[row])));
  const borneOut: number[] = [];
  const doubtful: number[] = [];
  if (!labels.some(Boolean)) {
    return { borneOut, doubtful };
  }
  const firstPlain = labels.indexOf(null);
  const lastPlain = labels.lastIndexOf(null);
  const above = new RowGroup(columns);
  const below = new RowGroup(columns);
  let section = new RowGroup(columns);
  let afterSummary = false;
  for (let at = firstPlain; firstPlain > 0 && at <= lastPlain; at++) {
    if (!labels[at]?.bare) {
      below.add(rows[body[at]]);
    }
  }
  body.forEach((row, at) => {
    const label = labels[at];
    const atEdge =
      (at < firstPlain && at < LONGEST_RUN) || (at > lastPlain && at >= body.length - LONGEST_RUN);
    // In the middle of the table, a row called Max that ties with the best is more likely a fighter.
    const apart = afterSummary || Boolean(labels[at + 1]) || rows[row + 1]?.every(isBlank);
    const groups = at < firstPlain ? [below] : [section, above];
    const plausible =
      label &&
      (atEdge ||
        label.kind === "total" ||
        label.kind === "mean" ||
        (apart && label.kind !== "median"));
    if (plausible && groups.some((group) => group.bearsOut(rows[row], label))) {
      borneOut.push(row);
      afterSummary = true;
      return;
    }
    if (label?.bare && (afterSummary || (label.kind !== "min" && label.kind !== "max"))) {
      doubtful.push(row);
      return;
    }
    section = afterSummary ? new RowGroup(columns) : section;
    afterSummary = false;
    section.add(rows[row]);
    above.add(rows[row]);
  });
  return { borneOut, doubtful };
}
