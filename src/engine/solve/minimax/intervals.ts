import { withRoom } from "../support/vectors.js";
import { SecretPicks } from "./secret-picks.js";
import type { Subgame } from "./subgame.js";

/** Beyond any real value, so that never leaving is the worst end in one bound and the best in the other. */
const BEYOND = 2;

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
  private readonly subgame: Subgame;
  private readonly picks: SecretPicks = new SecretPicks();

  constructor(subgame: Subgame) {
    this.subgame = subgame;
  }

  start(): void {
    const { size } = this.subgame;
    this.lower = withRoom(this.lower, size);
    this.upper = withRoom(this.upper, size);
    for (let node = 0; node < size; node++) {
      this.lower[node] = -BEYOND;
      this.upper[node] = BEYOND;
    }
  }

  /** Gauss-Seidel: each node uses the newest bounds of those before it. */
  sweep(): void {
    const { lower, upper } = this;
    const { size, tables, firstCell, firstEdge, payoffs, targets, chances } = this.subgame;
    let widest = 0;
    let total = 0;
    for (let node = 0; node < size; node++) {
      const { counts } = tables[node];
      if (counts[0] > 1 && counts[1] > 1) {
        this.sweepSecret(node);
      } else {
        // Both bounds of `Subgame.worthOf` in one pass: this loop is most of a solve.
        const sign = counts[1] > 1 ? -1 : 1;
        let low = -Infinity;
        let high = -Infinity;
        for (let cell = firstCell[node], end = firstCell[node + 1]; cell < end; cell++) {
          let cellLow = payoffs[cell];
          let cellHigh = cellLow;
          for (let edge = firstEdge[cell], last = firstEdge[cell + 1]; edge < last; edge++) {
            cellLow += chances[edge] * lower[targets[edge]];
            cellHigh += chances[edge] * upper[targets[edge]];
          }
          low = Math.max(low, sign * cellLow);
          high = Math.max(high, sign * cellHigh);
        }
        lower[node] = sign * low;
        upper[node] = sign * high;
      }
      const width = upper[node] - lower[node];
      widest = Math.max(widest, width);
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
