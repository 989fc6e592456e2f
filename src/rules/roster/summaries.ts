import { fold } from "../../core/names.js";
import { isBlank, type Row } from "../../table/table.js";
import { holdsFigure, numberOf, RowGroup, type SummaryKind } from "./row-group.js";

// A fighter may have any name, so a row is a summary only if its numbers bear out its label.

interface SummaryLabel {
  readonly kind: SummaryKind;
  /** Whether it is only the word, and not a phrase such as "Undead total". */
  readonly bare: boolean;
}

export interface Summary {
  readonly row: number;
  readonly kind: SummaryKind;
  /** The rows that it sums up. */
  of(): readonly number[];
}

export interface SummaryRows {
  readonly borneOut: readonly Summary[];
  /** Rows that are labelled as summaries, and whose numbers say otherwise. */
  readonly doubtful: readonly number[];
}

const BARE_LABELS: readonly (readonly [SummaryKind, RegExp])[] = [
  ["total", /^(?:(?:grand|sub-?)?totals?|sums?|summe|gesamt)$/],
  ["mean", /^(?:averages?|avg|means?)$/],
  ["median", /^medians?$/],
  ["min", /^(?:min|minimums?|minima|lowest)$/],
  ["max", /^(?:max|maximums?|maxima|highest)$/],
];
const ANY_LABEL = /total|sum|gesamt|av[eg]|mean|median|min|max|lowest|highest/i;
/** "Max value" is a label, and "Mad Max" a name. */
const FILLER = /^(?:values?|stats?|scores?|overall|of|all|the|column|hp)$/;
const MOST_WORDS = 3;
/** How many rows at each end of the table may be summaries of all of it. */
const LONGEST_RUN = 16;

/**
 * Finds the summaries among the `body` rows. One may be of the rows since the last summary, of all
 * those above it, or at the top of the table, of all those below. `columns` are those that are read.
 */
export function findSummaries(
  rows: readonly Row[],
  body: readonly number[],
  labelOf: (cells: Row) => string,
  columns: readonly number[],
): SummaryRows {
  const labels = body.map((row) => summaryLabel(labelOf(rows[row])));
  const borneOut: Summary[] = [];
  const doubtful: number[] = [];
  const firstPlain = labels.indexOf(null);
  const lastPlain = labels.lastIndexOf(null);
  const below = new RowGroup();
  for (const row of firstPlain > 0 ? body.filter((_, at) => at >= firstPlain && !labels[at]) : []) {
    below.add(row, rows[row]);
  }
  const above = new RowGroup();
  let section = new RowGroup();
  let afterSummary = false;
  const lastLabelled = labels.findLastIndex(Boolean);
  for (let at = 0; at <= lastLabelled; at++) {
    const [row, label] = [body[at], labels[at]];
    const atTop = at < Math.min(firstPlain, LONGEST_RUN);
    const atFoot = at > lastPlain && at >= body.length - LONGEST_RUN;
    const extreme = label?.kind === "min" || label?.kind === "max";
    // In the middle of the table, a row called Max that ties with the best is more likely a fighter.
    const setApart = afterSummary || Boolean(labels[at + 1]) || rows[row + 1]?.every(isBlank);
    const wellPlaced = atTop || atFoot || (extreme ? setApart : label?.kind !== "median");
    const groups = wellPlaced ? [section, above, ...(atTop ? [below] : [])] : [];
    const atFootApart = atFoot && (afterSummary || rows[row - 1].every(isBlank));
    const group =
      label &&
      groups.find((each) => sumsUp(rows[row], label, each, columns, { atFoot, atFootApart }));
    if (group) {
      const { length } = group.rows;
      borneOut.push({ row, kind: label.kind, of: () => group.rows.slice(0, length) });
      afterSummary = true;
    } else if (label?.bare && (afterSummary || !extreme)) {
      doubtful.push(row);
    } else {
      section = afterSummary ? new RowGroup() : section;
      afterSummary = false;
      section.add(row, rows[row]);
      above.add(row, rows[row]);
    }
  }
  return { borneOut, doubtful };
}

/** The columns that are read decide, unless the row leaves them all blank. */
function sumsUp(
  cells: Row,
  { kind, bare }: SummaryLabel,
  group: RowGroup,
  columns: readonly number[],
  { atFoot, atFootApart }: { atFoot: boolean; atFootApart: boolean },
): boolean {
  const read = columns.filter((column) => holdsFigure(cells[column]));
  const filled =
    read.length > 0
      ? read
      : [...cells.keys()].filter((column) => numberOf(cells[column], ".") !== null);
  const is = (figure: SummaryKind, column: number): boolean =>
    group.bearsOut(cells[column], column, figure);
  const several = group.rows.length > 1;
  if (kind !== "total") {
    // In a block of summaries, some columns may be out of date since an edit.
    const enough = atFootApart ? filled.length / 2 : filled.length;
    const isNumeric = filled.every((column) => numberOf(cells[column], ".") !== null);
    return (
      several &&
      isNumeric &&
      filled.filter((column) => is(kind, column)).length >= Math.max(1, enough)
    );
  }
  // A row of totals often averages some of its columns, or at the foot, holds something else in them.
  return (
    filled.some((column) => numberOf(cells[column], ".") !== 0 && is("total", column)) &&
    ((bare && atFoot && several) ||
      filled.every((column) => is("total", column) || is("mean", column)))
  );
}

function summaryLabel(text: string): SummaryLabel | null {
  if (!ANY_LABEL.test(text)) {
    return null;
  }
  const kindOf = (word: string): SummaryKind | undefined =>
    BARE_LABELS.find(([, pattern]) => pattern.test(word))?.[0];
  const bare = kindOf(fold(text).replace(/[.:*]+$/, ""));
  const words =
    text
      .toLowerCase()
      .replace(/\([^()]*\)/g, "")
      .match(/\p{L}+/gu) ?? [];
  const kind = bare ?? words.map(kindOf).find(Boolean);
  const isPhrase =
    words.length <= MOST_WORDS &&
    (kind === "total" || words.every((word) => kindOf(word) || FILLER.test(word)));
  return kind && (bare || isPhrase) ? { kind, bare: bare !== undefined } : null;
}
