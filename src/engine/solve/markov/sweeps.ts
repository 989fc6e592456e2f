import type { Subchain } from "./subchain.js";

const NEGLIGIBLE = 1e-15;
const AGREEMENT = 1e-11;
/** Below here a double has lost digits, and so has no say in whether two flows agree. */
const FAINTEST = 1e-290;

/** Probability on its way round a subchain, moved on from each state in turn (Gauss-Seidel). */
class Sweep {
  /** The visits that the latest sweep made, and how much left the subchain in it. */
  readonly visits: Float64Array;
  left: number = 0;
  remaining: number = 0;
  private readonly waiting: Float64Array;

  constructor(start: Float64Array) {
    this.waiting = start;
    this.visits = new Float64Array(start.length);
  }

  sweep({ size, firstEdge, targets, chances, exits }: Subchain, leaves: Float64Array): void {
    const { waiting, visits } = this;
    let left = 0;
    for (let state = 0; state < size; state++) {
      const count = waiting[state] / leaves[state];
      waiting[state] = 0;
      visits[state] = count;
      left += count * exits[state];
      for (let edge = firstEdge[state], last = firstEdge[state + 1]; edge < last; edge++) {
        waiting[targets[edge]] += count * chances[edge];
      }
    }
    this.left = left;
    this.remaining = waiting.reduce((sum, chance) => sum + chance);
  }

  hasShapeOf(other: Sweep): boolean {
    const scale = this.remaining / other.remaining;
    return this.visits.every(
      (count, state) =>
        Math.abs(count - scale * other.visits[state]) <= AGREEMENT * count + FAINTEST,
    );
  }
}

/**
 * Solves a subchain too large to eliminate. A near-stalemate would need 10^14 sweeps to drain, but
 * long before that the flow settles into a shape that only shrinks, and the rest is a geometric
 * series. It has settled when a second flow, started elsewhere, has the same shape: if the
 * latest sweep made visits w, let out the mass `left` and left `remaining` inside, all later sweeps
 * together make w × remaining / left.
 */
export class SweepSolver {
  private readonly subchain: Subchain;
  private readonly leaves: Float64Array;
  private readonly flow: Float64Array;
  private readonly total: number;
  private readonly main: Sweep;
  private readonly probe: Sweep;

  /** `flow` is what enters each state from outside, and ends up as how often each is visited. */
  constructor(subchain: Subchain, flow: Float64Array) {
    const { size, firstEdge, chances, exits } = subchain;
    this.subchain = subchain;
    this.leaves = exits
      .slice(0, size)
      .map((exit, state) =>
        chances
          .subarray(firstEdge[state], firstEdge[state + 1])
          .reduce((sum, chance) => sum + chance, exit),
      );
    this.total = flow.subarray(0, size).reduce((sum, chance) => sum + chance);
    this.main = new Sweep(flow.slice(0, size).map((chance) => chance / (this.total || 1)));
    this.probe = new Sweep(this.leaves.map((_, state) => 1 + Math.sqrt(state)));
    this.flow = flow.fill(0, 0, size);
  }

  /** One more sweep. Gives true when `flow` holds the answer. */
  advance(): boolean {
    const { main, probe } = this;
    main.sweep(this.subchain, this.leaves);
    probe.sweep(this.subchain, this.leaves);
    const settled = main.left > 0 && main.hasShapeOf(probe);
    const times = this.total * (settled ? 1 + main.remaining / main.left : 1);
    for (let state = 0; state < this.subchain.size; state++) {
      this.flow[state] += times * main.visits[state];
    }
    return settled || main.remaining < NEGLIGIBLE;
  }
}
