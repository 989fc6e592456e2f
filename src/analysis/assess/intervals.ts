/** The standard normal's 97.5th percentile, for 95% intervals. */
export const Z95 = 1.959963984540054;

export type Interval = readonly [low: number, high: number];

/**
 * Wilson's score interval for k successes in n trials: the chances p with |k − np| ≤ z √(np(1 − p)).
 *
 *   (k + z²/2 ± z √(k(n − k)/n + z²/4)) / (n + z²)
 *
 * Unlike the usual interval, it does not shrink to a point at k = 0 or k = n.
 */
export function wilson(successes: number, trials: number): Interval {
  const z2 = Z95 * Z95;
  const centre = (successes + z2 / 2) / (trials + z2);
  const reach =
    (Z95 * Math.sqrt((successes * (trials - successes)) / trials + z2 / 4)) / (trials + z2);
  return [successes === 0 ? 0 : centre - reach, successes === trials ? 1 : centre + reach];
}

/** How far Wilson's interval reaches from the sampled chance, on its longer side. */
export function chanceError(successes: number, trials: number): number {
  const [low, high] = wilson(successes, trials);
  return Math.max(successes / trials - low, high - successes / trials);
}

/** One error that covers the interval of each outcome, given the count of each. */
export function widestError(counts: readonly number[]): number {
  const trials = counts.reduce((sum, count) => sum + count);
  return Math.max(...counts.map((count) => chanceError(count, trials)));
}

/** Some sampled values, and two ends between which such values are taken to lie. */
export interface Moments {
  readonly count: number;
  readonly mean: number;
  /** The sum of their squared distances from the mean. */
  readonly scatter: number;
  readonly low: number;
  readonly high: number;
}

/**
 * The 95% error of a sampled mean. The normal interval shrinks to nothing where the samples agree,
 * so this is Wilson's, stretched from 0 and 1 to the two ends: it allows for a rare value at either.
 * Where the ends meet, such a value is taken to lie as far off as the mean is large.
 */
export function meanError({ count, mean, scatter, low, high }: Moments): number {
  const z2 = Z95 * Z95;
  const spread = high - low || Math.abs(mean) || 1;
  const shift = z2 * Math.abs(low + spread / 2 - mean);
  return (
    (shift + Z95 * Math.sqrt(Math.max(0, scatter) + (z2 * spread * spread) / 4)) / (count + z2)
  );
}
