import type { MeasureMean, MeasureOdds } from "../analysis/odds/measures.js";
import type { MatchOdds } from "../analysis/odds/odds.js";
import { DIGITS, roundWidth, withoutRoundingError } from "../core/rounding.js";
import { grouped } from "../core/text.js";
import type { Measure } from "../rules/model.js";
import { mean, percent, plusOrMinus } from "./figures.js";

/** A value of a measure, or a run of them. */
export interface DistributionRow {
  /** Its lowest value, for an axis. */
  readonly tick: string;
  readonly label: string;
  readonly chance: number;
  /** The chance of this row or a later one. */
  readonly atLeast: number;
}

type ValueChance = MeasureOdds["distribution"][number];

const MOST_ROWS = 32;
const FEWEST_DIGITS = 4;
/** The values at either end that come to less than this share one row. */
const TAIL = 0.0005;
const ROUNDING = 1e-6;

/** "slain is 1.66 on average.", or "wiped is true 5.3% of the time." */
export function tellMeasure(odds: MatchOdds, index: number, { type }: Measure): string {
  const measure = odds.measures[index];
  const { name, mean } = measure;
  if (mean === null) {
    return `${name} has no value, since no fight ends.`;
  }
  if (!odds.dice) {
    return `${name} is ${type === "boolean" ? mean === 1 : showNumber(mean)}.`;
  }
  const figure = showMeanWithError(measure, type);
  const which = odds.endless + odds.unresolved > 1e-9 ? ", in the fights that end" : "";
  return type === "boolean"
    ? `${name} is true ${figure} of the time${which}.`
    : `${name} is ${figure} on average${which}.`;
}

/** A yes-or-no's mean is a chance. */
export function showMean(value: number | null, type: Measure["type"]): string {
  if (value === null) {
    return "-";
  }
  if (type === "boolean") {
    return value < 0 ? `-${percent(-value)}` : percent(value);
  }
  const size = Math.abs(value);
  if (size >= 1_000) {
    return mean(value);
  }
  return String(Number(size < 1 && size > 1e-9 ? value.toPrecision(3) : value.toFixed(2)) + 0);
}

export function showMeanWithError(
  { mean, uncertainty }: Omit<MeasureMean, "name">,
  type: Measure["type"],
): string {
  const isExact = isRounding(uncertainty / Math.max(1, Math.abs(mean ?? 0)));
  return showMean(mean, type) + (isExact ? "" : ` ${showMeanError(uncertainty, type)}`);
}

export function isRounding(difference: number): boolean {
  return Math.abs(difference) < ROUNDING;
}

export function showMeanError(uncertainty: number, type: Measure["type"]): string {
  if (type === "boolean") {
    return plusOrMinus(uncertainty);
  }
  const unit = 10 ** (Math.floor(Math.log10(uncertainty)) - 1);
  return `±${showNumber(Math.ceil(uncertainty / unit - 1e-9) * unit)}`;
}

/** Whether there is more to show than the sentence says. */
export function hasSpread({ distribution }: MeasureOdds, { type }: Measure): boolean {
  return type === "number" && distribution.length > 1;
}

/** The whole distribution in rows that fit a screen. Rows of equal width may be empty. */
export function distributionRows(measure: MeasureOdds): DistributionRow[] {
  const { distribution, binWidth } = measure;
  const tails = [distribution, distribution.toReversed()].map(tailLength);
  const body = distribution.slice(tails[0], distribution.length - tails[1]);
  const [low, high] = [body[0].value, body[body.length - 1].value];
  const isWhole = !binWidth && distribution.every(({ value }) => Number.isInteger(value));
  const isListed = !binWidth && body.length <= MOST_ROWS && !(isWhole && high - low < MOST_ROWS);
  const width = roundWidth((high - low + Number(isWhole)) / MOST_ROWS, binWidth ?? Number(isWhole));
  const starts = isListed ? body.map(({ value }) => value) : multiplesCovering(low, high, width);
  const chances = starts.map(() => 0);
  for (const { value, chance } of distribution) {
    const row = starts.findLastIndex((from) => from <= value);
    chances[Math.max(0, row)] += chance;
  }

  const show = tellingApart([...starts, high + width]);
  const span = (row: number): [string, string] => {
    const [from, next] = [starts[row], starts[row] + width];
    const end = isWhole ? show(next - 1) : `under ${show(next)}`;
    return [show(from), isListed ? show(from) : end];
  };
  const labelOf = (row: number): string => {
    const [from, to] = span(row);
    const end = isListed ? high : withoutRoundingError(starts[row] + width) - Number(isWhole);
    const isOpenAbove =
      row === starts.length - 1 && distribution[distribution.length - 1].value > end;
    const isOpenBelow = row === 0 && distribution[0].value < starts[0];
    if (isOpenAbove || isOpenBelow) {
      return isOpenAbove ? `${from} or more` : isWhole || isListed ? `${to} or less` : to;
    }
    return from === to ? from : `${from} to ${to}`;
  };
  return starts.map((from, row) => ({
    tick: show(from),
    label: labelOf(row),
    chance: chances[row],
    atLeast: row === 0 ? 1 : chances.slice(row).reduce((sum, chance) => sum + chance),
  }));
}

/** Null unless the values were too many to keep. */
export function tellBins({ name, binWidth }: MeasureOdds): string | null {
  return binWidth
    ? `${name} has too many values to list, so they are kept in bins ${showNumber(binWidth)} wide. Its mean is of the values themselves.`
    : null;
}

function showNumber(value: number, digits: number = FEWEST_DIGITS): string {
  const wholeDigits = Math.max(0, Math.ceil(Math.log10(Math.abs(value))));
  return grouped(
    Number.isInteger(value) ? value : Number(value.toPrecision(Math.max(digits, wholeDigits + 2))),
  );
}

/** Shows numbers with the fewest digits at which these differ. */
function tellingApart(values: readonly number[]): (value: number) => string {
  let digits = FEWEST_DIGITS;
  const differ = (): boolean =>
    new Set(values.map((value) => showNumber(value, digits))).size === new Set(values).size;
  while (digits < DIGITS && !differ()) {
    digits++;
  }
  return (value) => showNumber(value, digits);
}

/** How many values to fold into the one that follows them, which makes the row of the tail. */
function tailLength(values: readonly ValueChance[]): number {
  let sum = 0;
  const faint = values.findIndex(({ chance }) => {
    sum += chance;
    return sum >= TAIL;
  });
  return Math.max(0, faint - 1);
}

function multiplesCovering(low: number, high: number, width: number): number[] {
  const [first, last] = [low, high].map((end) => Math.floor(withoutRoundingError(end / width)));
  return Array.from({ length: last - first + 1 }, (_, at) =>
    withoutRoundingError((first + at) * width),
  );
}
