import { roundWidth } from "../../core/rounding.js";
import { endedWeightOf, type Tally } from "../../engine/tally.js";

/** How many rounds the fights that end take. */
export interface Lengths {
  readonly median: number;
  /** Nine fights in ten are over by this round. */
  readonly p90: number;
  /** Bars of equal width, but for the last, which takes in the long tail. The shares sum to 1. */
  readonly histogram: readonly LengthBar[];
}

export interface LengthBar {
  readonly from: number;
  /** Inclusive. Null in a last bar that is open-ended. */
  readonly to: number | null;
  readonly share: number;
}

const MOST_BARS = 14;
/** The bars of equal width leave out this much at each end. */
const TAIL = 0.004;
/** Keeps a round by which exactly half have ended as the median, whatever the rounding. */
const SLACK = 1e-9;

export function lengthsOf(tally: Tally): Lengths | null {
  const ended = endedWeightOf(tally);
  if (!tally.lengths || !(ended > 0)) {
    return null;
  }
  const shares = Array.from(tally.lengths, ([round, weight]) => ({ round, share: weight / ended }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => a.round - b.round);
  const longest = shares[shares.length - 1].round;
  const quantile = (wanted: number): number => {
    let sum = 0;
    for (const { round, share } of shares) {
      sum += share;
      if (sum >= wanted - SLACK) {
        return round;
      }
    }
    return longest;
  };

  const [low, high] = [quantile(TAIL), quantile(1 - TAIL)];
  const width = roundWidth((high - low + 1) / MOST_BARS);
  const start = Math.floor((low - 1) / width) * width + 1;
  const count = Math.floor((high - start) / width) + 1;
  const sums = Array.from({ length: count }, () => 0);
  for (const { round, share } of shares) {
    sums[Math.max(0, Math.min(count - 1, Math.floor((round - start) / width)))] += share;
  }
  // The solver stops following the longest fights while a trace of them is left.
  sums[count - 1] += Math.max(0, 1 - sums.reduce((sum, share) => sum + share));
  const histogram = sums.map((share, bar) => {
    const to = start + (bar + 1) * width - 1;
    return {
      from: bar === 0 ? shares[0].round : to - width + 1,
      to: bar < count - 1 ? to : longest > to ? null : longest,
      share,
    };
  });
  return { median: quantile(0.5), p90: quantile(0.9), histogram };
}
