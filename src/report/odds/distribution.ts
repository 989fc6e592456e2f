import type { MeasureOdds } from "../../analysis/assess/measures.js";
import { DIGITS, roundWidth, withoutRoundingError } from "../../core/rounding.js";
import { grouped } from "../../core/text.js";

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

export function showNumber(value: number, digits: number = FEWEST_DIGITS): string {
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
