import type { Work } from "../../work.js";
import { withRoom } from "../support/vectors.js";
import { SecretPicks } from "./secret-picks.js";
import type { Subgame } from "./subgame.js";

/** Beyond any real value, so that never leaving is the worst end in one bound and the best in the other. */
const BEYOND = 2;
/** Newton's method takes its slopes between two guesses this far apart. */
const NUDGE = 1e-7;
/** Steps in which it may still be finding the right picks, and so need not close in. */
const FREE_STEPS = 5;
/** Half the width of the interval that is tried around a guess. The simplex method loses a digit. */
const REACH = { open: 2e-14, secret: 4e-13 };
const SWEEPS_TO_PROVE = 3;

/**
 * Bounds a subgame's values by interval iteration. The values v solve v = T(v), where T gives each
 * node the value of its table of worths. T is monotone, so applying it to a bound gives a bound.
 * The two meet if both players can force a way out. They stay apart where one can wait for free,
 * because T has many fixed points there.
 */
export class Intervals {
  lower: Float64Array = new Float64Array(16);
  upper: Float64Array = new Float64Array(16);
  /** After the latest sweep: the widest interval, and all of them together. */
  widest: number = 0;
  total: number = 0;
  /** By head: its value before the latest sweep. */
  private readonly guesses: number[] = [];
  private readonly subgame: Subgame;
  private readonly picks: SecretPicks = new SecretPicks();

  constructor(subgame: Subgame) {
    this.subgame = subgame;
  }

  /** Sets the bounds to ones that hold in any game. */
  start(): void {
    const { size, heads } = this.subgame;
    if (size > this.lower.length) {
      this.lower = withRoom(this.lower, size);
      this.upper = withRoom(this.upper, size);
    }
    for (const head of heads) {
      this.lower[head] = -BEYOND;
      this.upper[head] = BEYOND;
    }
  }

  /**
   * Guesses the values, and tries a narrow interval around them. T moves no two points further
   * apart, so if sweeps take an interval strictly inside itself, it holds every fixed point.
   * Yields after each sweep, and gives whether that was shown. If not, `lower` and `upper` bound nothing.
   */
  *leap(): Work<boolean> {
    const { lower, upper, guesses } = this;
    const { heads, hasSecretPicks } = this.subgame;
    const reach = hasSecretPicks ? REACH.secret : REACH.open;
    for (const head of heads) {
      lower[head] = 0;
      upper[head] = NUDGE;
    }
    // The next move is about the latest times the rate at which they shrink.
    for (let step = 0, before = 0; ; step++) {
      const moved = this.newtonStep();
      yield 0;
      if (moved < reach / 4 || moved * moved < (before * reach) / 16) {
        break;
      }
      if (!(moved < (step < FREE_STEPS ? Infinity : 0.8 * before))) {
        return false;
      }
      before = moved;
    }
    heads.forEach((head, at) => {
      guesses[at] = lower[head];
      lower[head] = guesses[at] - reach;
      upper[head] = guesses[at] + reach;
    });
    const inside = reach * 0.9;
    for (let sweeps = 0; sweeps < SWEEPS_TO_PROVE; sweeps++) {
      this.sweep();
      yield 0;
      if (
        heads.every(
          (head, at) => lower[head] > guesses[at] - inside && upper[head] < guesses[at] + inside,
        )
      ) {
        return true;
      }
    }
    return false;
  }

  /**
   * Sweeps the guess in `lower` and a nudged one in `upper`, and then moves along the line between
   * them to where the last node would stay put. With one head and the right picks, that is the
   * answer. Gives the furthest that a head moved.
   */
  private newtonStep(): number {
    const { lower, upper, guesses } = this;
    const { heads, size } = this.subgame;
    const root = size - 1;
    const from = lower[root];
    for (let at = 0; at < heads.length; at++) {
      guesses[at] = lower[heads[at]];
    }
    this.sweep();
    const gap = upper[root] - lower[root];
    const ahead = ((lower[root] - from) * gap) / (NUDGE - gap);
    let moved = 0;
    for (let at = 0; at < heads.length; at++) {
      const head = heads[at];
      const share = gap > NUDGE * 1e-6 ? (upper[head] - lower[head]) / gap : 1;
      lower[head] = Math.max(-1, Math.min(1, lower[head] + share * ahead));
      upper[head] = lower[head] + share * NUDGE;
      moved = Math.max(moved, Math.abs(lower[head] - guesses[at]));
    }
    return moved;
  }

  /** Gauss-Seidel: each node uses the newest bounds of those before it. */
  sweep(): void {
    const { lower, upper } = this;
    const { size, signs, firstPair, firstEdge, payoffs, targets, chances } = this.subgame;
    let widest = 0;
    let total = 0;
    for (let node = 0; node < size; node++) {
      const sign = signs[node];
      if (sign === 0) {
        this.sweepSecret(node);
      } else {
        // Both bounds of `Subgame.worthOf` in one pass: this loop is most of a solve.
        let low = -Infinity;
        let high = -Infinity;
        for (let pair = firstPair[node], end = firstPair[node + 1]; pair < end; pair++) {
          let pairLow = payoffs[pair];
          let pairHigh = pairLow;
          for (let edge = firstEdge[pair], last = firstEdge[pair + 1]; edge < last; edge++) {
            const chance = chances[edge];
            const target = targets[edge];
            pairLow += chance * lower[target];
            pairHigh += chance * upper[target];
          }
          low = Math.max(sign * pairLow, low);
          high = Math.max(sign * pairHigh, high);
        }
        lower[node] = sign * low;
        upper[node] = sign * high;
      }
      const width = upper[node] - lower[node];
      widest = Math.max(width, widest);
      total += width;
    }
    this.widest = widest;
    this.total = total;
  }

  private sweepSecret(node: number): void {
    const { subgame, picks } = this;
    const [rows, columns] = subgame.tables[node].counts;
    picks.solve(subgame.worthsAt(node, this.lower), rows, columns);
    this.lower[node] = picks.low;
    if (subgame.edgeCount > 0) {
      picks.solve(subgame.worthsAt(node, this.upper), rows, columns);
    }
    this.upper[node] = picks.high;
  }
}
