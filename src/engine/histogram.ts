import { DIGITS, withoutRoundingError } from "../core/rounding.js";
import { LIMITS } from "../rules/limits.js";

/**
 * The weight of each value that a measure has taken. Past `LIMITS.measureValues` values, it keeps
 * bins instead, as wide as the least power of ten that needs no more than that many. Each bin lies
 * within one of the next width, so the result does not depend on the order in which fights are added.
 */
export interface Histogram {
  /** By value. Once binned, the key k stands for the values from k up to k + 1 times the width. */
  weights: Map<number, number>;
  /** The bins' width is 10 to this power. Null until it has bins. */
  power: number | null;
  /** Of each value times its weight, which binning leaves alone. */
  sum: number;
}

export function emptyHistogram(): Histogram {
  return { weights: new Map(), power: null, sum: 0 };
}

export function addValue(histogram: Histogram, value: number, weight: number): void {
  const { power } = histogram;
  const plain = withoutRoundingError(value);
  histogram.sum += plain * weight;
  addWeight(histogram.weights, power === null ? plain : binOf(plain, power), weight);
  keepWithinLimit(histogram);
}

export function addHistogram(histogram: Histogram, batch: Histogram): void {
  if (batch.power !== null && batch.power > (histogram.power ?? -Infinity)) {
    Object.assign(histogram, binned(histogram, batch.power));
  }
  const { weights } = histogram.power === null ? batch : binned(batch, histogram.power);
  for (const [key, weight] of weights) {
    addWeight(histogram.weights, key, weight);
  }
  histogram.sum += batch.sum;
  keepWithinLimit(histogram);
}

/** Each value, or the least of each bin, with its weight, by rising value. */
export function entriesOf({ weights, power }: Histogram): [value: number, weight: number][] {
  return Array.from(weights, ([key, weight]): [number, number] => [
    power === null ? key : withoutRoundingError(key * 10 ** power),
    weight,
  ]).sort(([a], [b]) => a - b);
}

function keepWithinLimit(histogram: Histogram): void {
  while (histogram.weights.size > LIMITS.measureValues) {
    const power = histogram.power === null ? finestPower(histogram) : histogram.power + 1;
    Object.assign(histogram, binned(histogram, power));
  }
}

/** Narrower bins than these would split the digits that values keep. */
function finestPower({ weights }: Histogram): number {
  const largest = [...weights.keys()].reduce((most, value) => Math.max(most, Math.abs(value)));
  return Math.ceil(Math.log10(largest)) - DIGITS;
}

function binned(histogram: Histogram, power: number): Omit<Histogram, "sum"> {
  const weights = new Map<number, number>();
  for (const [key, weight] of histogram.weights) {
    addWeight(weights, binOf(key, power - (histogram.power ?? 0)), weight);
  }
  return { weights, power };
}

function binOf(value: number, power: number): number {
  const scaled = value / 10 ** power;
  const nearest = Math.round(scaled);
  return (Math.abs(scaled - nearest) < 1e-14 * Math.abs(scaled) ? nearest : Math.floor(scaled)) + 0;
}

function addWeight(weights: Map<number, number>, key: number, weight: number): void {
  weights.set(key, (weights.get(key) ?? 0) + weight);
}
