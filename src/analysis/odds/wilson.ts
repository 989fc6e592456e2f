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

/** The half-width of the widest interval, where `counts` are of every outcome. */
export function widestHalfWidth(counts: readonly number[]): number {
  const trials = counts.reduce((sum, count) => sum + count);
  return Math.max(
    ...counts.map((count) => {
      const [low, high] = wilson(count, trials);
      return (high - low) / 2;
    }),
  );
}
