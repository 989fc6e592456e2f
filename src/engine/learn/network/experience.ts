// A small network blurs positions that differ by one hit point, and a foe can steer from one such
// error to the next. So a side also keeps what each pair of secret picks came to in each position.

import type { Payoffs } from "./decision.js";
import type { PairSums } from "./policy.js";

/** The network's estimate counts as so many fights. */
const ESTIMATE_WEIGHT = 4;
/** In a larger game a position seldom comes up twice, and the network must do alone. */
const MOST_PAIRS_KEPT = 250_000;
const PAIRS_OF_A_SMALL_GAME = 50_000;

/** Whether practice met so few positions that it will come to know each of them. */
export function isSmallGame(sums: PairSums = new Map()): boolean {
  return (
    [...sums.values()].reduce((pairs, { length }) => pairs + length / 2, 0) <= PAIRS_OF_A_SMALL_GAME
  );
}

export class Experience {
  readonly sums: PairSums;
  private pairsKept: number = 0;

  constructor(sums: PairSums = new Map()) {
    this.sums = sums;
  }

  /** Sets the table's worths: its estimates, drawn toward what has been seen. */
  correct({ position, rows, columns, estimates, worths }: Payoffs): void {
    const seen = this.sums.get(position);
    for (let pair = 0; pair < rows * columns; pair++) {
      worths[pair] = seen
        ? (seen[2 * pair] + ESTIMATE_WEIGHT * estimates[pair]) /
          (seen[2 * pair + 1] + ESTIMATE_WEIGHT)
        : estimates[pair];
    }
  }

  add({ position, rows, columns }: Payoffs, pair: number, worth: number, weight: number): void {
    let seen = this.sums.get(position);
    if (!seen && this.pairsKept < MOST_PAIRS_KEPT) {
      seen = new Float64Array(2 * rows * columns);
      this.sums.set(position, seen);
      this.pairsKept += rows * columns;
    }
    if (seen) {
      seen[2 * pair] += weight * worth;
      seen[2 * pair + 1] += weight;
    }
  }
}
