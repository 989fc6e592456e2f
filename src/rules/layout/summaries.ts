import { isBlank, plainText, type Row } from "../../table/table.js";
import { isPlaceholder, numberIn } from "../cells/notes.js";
import { readings } from "../cells/number.js";

// A fighter may have any name. So a row is taken for a summary only where more than its label says
// so, and otherwise the user is asked. Its numbers need only be near, since an edit leaves them stale.

export type SummaryVerdict = "summary" | "doubtful";

/** `statistic` is what nobody is called, and `word` what a name may well hold. */
type Label = "statistic" | "total" | "average" | "max" | "min" | "word";

const TOTAL =
  "totals?|sums?|summe|gesamt|totale?s?|totaal|suma|somme|razem|итого|всего|合計|合计|总计|합계";
const AVERAGE =
  "averages?|avg|means?|medians?|durchschnitt|mittelwert|moyenne|promedio|m[eé]dia|среднее|平均|평균";
const FILLER = "(?: (?:values?|stats?|scores?|overall|of|all|the|column|hp))*";

const LABELS: readonly (readonly [Label, RegExp])[] = [
  [
    "statistic",
    /^(?:(?:grand|sub) ?totals?|(?:std?|standard) ?dev(?:iation)?(?: ?[ps])?|variance)$/,
  ],
  ["total", new RegExp(`^(?:(?:\\S+ ){1,2}totals?|${TOTAL})${FILLER}$`)],
  ["average", new RegExp(`^(?:(?:\\S+ ){1,2}(?:average|avg)|${AVERAGE})${FILLER}$`)],
  ["max", new RegExp(`^(?:max|maximums?|maxima|highest)${FILLER}$`)],
  ["min", new RegExp(`^(?:min|minimums?|minima|lowest)${FILLER}$`)],
  [
    "word",
    new RegExp(
      `(?:^| )(?:${TOTAL}|${AVERAGE}|max|min|percentile|quartile)(?: |$)|^(?:count|range|mode|spread|sd|std|best|worst)$`,
    ),
  ],
];

/** How far a summary may be out of date, as a share of the true figure. */
const STALE = 1 / 3;
const LONGEST_LABEL = 80;
const LONGEST_RUN = 16;

/** With fewer rows or columns, one row may be the sum of the others by chance. */
const FEWEST_SUMMED = { rows: 3, columns: 2 } as const;

/** What the fighters hold in one column. */
class ColumnFigures {
  total: number = 0;
  min: number = Infinity;
  max: number = -Infinity;
  allWhole: boolean = true;
  allFilled: boolean = true;

  add(cell: Row[number]): void {
    const value = numberOf(cell);
    this.allFilled &&= holdsFigure(cell);
    if (value !== null) {
      this.total += value;
      this.min = Math.min(this.min, value);
      this.max = Math.max(this.max, value);
      this.allWhole &&= Number.isInteger(value);
    }
  }
}

/** The rows that are surely fighters, with which the others are compared. */
class Fighters {
  count: number = 0;
  private readonly columns: ReadonlyMap<number, ColumnFigures>;

  constructor(columns: readonly number[]) {
    this.columns = new Map(columns.map((column) => [column, new ColumnFigures()]));
  }

  add(cells: Row): void {
    this.count++;
    for (const [column, figures] of this.columns) {
      figures.add(cells[column]);
    }
  }

  /** Whether most of a row's numbers are near their figure for the label. An extreme must be met. */
  bearOut(cells: Row, label: Label | null): boolean {
    const results = [...this.columns]
      .filter(([column]) => holdsFigure(cells[column]))
      .map(([column, figures]) => {
        const value = numberOf(cells[column]) ?? Number.NaN;
        if (label === "max" || label === "min") {
          return value === figures[label];
        }
        const figure = figures.total / (label === "average" ? this.count : 1);
        return label !== "word" && Math.abs(value - figure) <= STALE * Math.abs(figure);
      });
    return this.count > 1 && 2 * results.filter(Boolean).length > results.length;
  }

  /** Whether a row has a fraction where they have none, or lacks what they all have. */
  areUnlike(cells: Row): boolean {
    return [...this.columns].some(([column, { allWhole, allFilled }]) =>
      holdsFigure(cells[column])
        ? allWhole && !Number.isInteger(numberOf(cells[column]) ?? 0)
        : allFilled,
    );
  }
}

/** Those of the `body` rows that are summaries of the others, or may be. `columns` are those that are read. */
export function findSummaries(
  rows: readonly Row[],
  body: readonly number[],
  labelIn: (row: number) => string,
  columns: readonly number[],
): Map<number, SummaryVerdict> {
  const labels = body.map((row) => labelOf(labelIn(row)));
  const verdicts = new Map<number, SummaryVerdict>();
  const last = body.length - 1;
  const plain = body.filter((_, at) => !labels[at]).map((row) => rows[row]);
  // A total may be labelled in any language.
  if (!labels[last] && endsInSum(plain, columns)) {
    verdicts.set(body[last], "doubtful");
    plain.pop();
  }
  const fighters = new Fighters(columns);
  for (const cells of labels.some(Boolean) ? plain : []) {
    fighters.add(cells);
  }
  const gaps = body.map((row, at) => at > 0 && rows[row - 1].every(isBlank));
  // Where a blank line follows every row, it sets nothing apart.
  const foot = gaps.includes(false, 1) ? gaps.lastIndexOf(true) : -1;
  for (const run of fighters.count > 0 ? labelledRuns(labels) : []) {
    const [first, end] = [run[0], run[run.length - 1]];
    const isApart = first === foot && end === last;
    const isAtEdge = first === 0 || end === last || gaps[first] || gaps[end + 1];
    const isFigure = (at: number): boolean => labels[at] === "total" || labels[at] === "average";
    const borneOut = run.filter((at) => fighters.bearOut(rows[body[at]], labels[at]));
    const certain = run.filter(
      (at) =>
        labels[at] === "statistic" ||
        (isFigure(at) && fighters.areUnlike(rows[body[at]])) ||
        (isFigure(at) && isApart && borneOut.includes(at)) ||
        (labels[at] === "total" && end === last && borneOut.includes(at)),
    );
    for (const at of run) {
      // A fighter's row may well come just before the total.
      const hasCompany = run.some(
        (other) =>
          other !== at && labels[other] !== "word" && (other < at || labels[other] !== "total"),
      );
      if (
        certain.includes(at) ||
        (certain.length > 0 && (borneOut.includes(at) || (isApart && isFigure(at))))
      ) {
        verdicts.set(body[at], "summary");
      } else if (isFigure(at) || isApart || hasCompany || (isAtEdge && borneOut.includes(at))) {
        verdicts.set(body[at], "doubtful");
      } else {
        fighters.add(rows[body[at]]);
      }
    }
  }
  // Below a gap and a summary, a row with any other label is likely to be one too.
  for (const row of verdicts.has(body[foot]) ? body.slice(foot) : []) {
    verdicts.set(row, verdicts.get(row) ?? "doubtful");
  }
  return verdicts;
}

/** Whether the last row is the sum of the others, in each column where it has a number. */
function endsInSum(rows: readonly Row[], columns: readonly number[]): boolean {
  const [others, [cells = []]] = [rows.slice(0, -1), rows.slice(-1)];
  const summed = columns.filter((column) => numberOf(cells[column]));
  const sumOf = (column: number): number =>
    others.reduce((sum, other) => sum + (numberOf(other[column]) ?? 0), 0);
  return (
    others.length >= FEWEST_SUMMED.rows &&
    summed.length >= FEWEST_SUMMED.columns &&
    summed.every((column) => Math.abs(sumOf(column) - (numberOf(cells[column]) ?? 0)) < 1e-6)
  );
}

/** The indexes of labels that follow one another. A longer run than any block of summaries is cut. */
function labelledRuns(labels: readonly (Label | null)[]): number[][] {
  const runs: number[][] = [];
  labels.forEach((label, at) => {
    const run = runs.at(-1);
    if (label && run?.at(-1) === at - 1 && run.length < LONGEST_RUN) {
      run.push(at);
    } else if (label) {
      runs.push([at]);
    }
  });
  return runs;
}

function labelOf(text: string): Label | null {
  const words = text
    .slice(0, LONGEST_LABEL)
    .replace(/\([^()]*\)/g, "")
    .match(/\p{L}+/gu);
  const plain = words?.join(" ").toLowerCase() ?? "";
  return LABELS.find(([, pattern]) => pattern.test(plain))?.[0] ?? null;
}

/** The average of a column of words is an error, which starts with #. */
function holdsFigure(cell: Row[number]): boolean {
  const text = plainText(cell);
  return text !== "" && !isPlaceholder(text) && !text.startsWith("#");
}

/** Where a mark may group thousands, it is taken to, which is near enough for a comparison. */
function numberOf(cell: Row[number]): number | null {
  if (typeof cell === "number") {
    return cell;
  }
  const values = Object.values(readings(numberIn(plainText(cell))));
  return values.some((value) => value !== null)
    ? Math.max(...values.map((value) => value ?? -Infinity))
    : null;
}
