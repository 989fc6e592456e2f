import type { Work } from "../../work.js";
import { EXPANDED } from "../markov/chain.js";
import type { Components } from "../markov/components.js";
import type { Budget } from "../support/budget.js";
import { withRoom } from "../support/vectors.js";
import { BestPicks } from "./best-picks.js";
import { type ChoiceChain, Policy } from "./choice-chain.js";
import { Intervals } from "./intervals.js";
import { Standoffs } from "./standoffs.js";
import { type KnownValues, Subgame } from "./subgame.js";

/** Intervals have met at the first width, or at the second if rounding keeps them from the first. */
const MET = { soon: 4e-14, atLast: 1e-12 };
const ARITHMETIC_BETWEEN_YIELDS = 2_000_000;

/**
 * Finds the value of every state and a best policy, one component at a time, each after all that it
 * leads to. A value runs from -1 to 1, and an endless play is worth 0. A component's values move
 * no further than what its ways out pay, so its error is its own plus the largest that it inherits.
 */
export class BackwardPass implements KnownValues {
  readonly values: Float64Array;
  readonly errors: Float32Array;
  readonly policy: Policy;
  hasSecretPicks: boolean = false;
  private readonly game: ChoiceChain;
  private readonly components: Components;
  private readonly budget: Budget;
  private readonly subgame: Subgame;
  private readonly intervals: Intervals;
  private readonly picks: BestPicks;
  private estimate: Float64Array = new Float64Array(16);
  private mixes: Float64Array = new Float64Array(16);
  private sinceYield: number = 0;

  constructor(game: ChoiceChain, components: Components, budget: Budget) {
    this.values = new Float64Array(game.size);
    this.errors = new Float32Array(game.size);
    this.policy = new Policy(game.size);
    this.game = game;
    this.components = components;
    this.budget = budget;
    this.subgame = new Subgame(game, components, this);
    this.intervals = new Intervals(this.subgame);
    this.picks = new BestPicks(this.subgame);
  }

  /** `payoffOf` gives the value of a state without edges. */
  *run(payoffOf: (state: number) => number): Work<void> {
    const { components, subgame } = this;
    const { states, first } = components;
    for (let end = states.length; end > first; ) {
      const from = components.startOf(end);
      if (this.game.kinds[states[from]] & EXPANDED) {
        subgame.load(from, end);
        this.hasSecretPicks ||= subgame.hasSecretPicks;
        this.intervals.start();
        if (subgame.edgeCount === 0) {
          this.intervals.sweep();
          this.payForSweep();
        } else if (!(yield* this.leap())) {
          yield* this.narrow();
        }
        if (!this.acceptIntervals()) {
          yield* this.solveStandoff();
        }
      } else {
        this.values[states[from]] = payoffOf(states[from]);
      }
      end = from;
      if (this.isTimeToYield()) {
        yield (states.length - end) / (states.length - first);
      }
    }
  }

  private *leap(): Work<boolean> {
    const leap = this.intervals.leap();
    for (let step = leap.next(); ; step = leap.next()) {
      if (step.done) {
        return step.value;
      }
      this.payForSweep();
      if (this.isTimeToYield()) {
        yield 0;
      }
    }
  }

  /** Sweeps while that keeps paying. News may need many sweeps to cross a large component. */
  private *narrow(): Work<void> {
    const { intervals, subgame } = this;
    const patience = 16 + Math.ceil(Math.sqrt(subgame.size));
    intervals.start();
    intervals.sweep();
    for (let sweeps = 1, before = intervals.total; intervals.widest > MET.soon; sweeps++) {
      intervals.sweep();
      this.payForSweep();
      if (sweeps % patience === 0) {
        if (intervals.total > 0.8 * before) {
          return;
        }
        before = intervals.total;
      }
      if (this.isTimeToYield()) {
        yield 0;
      }
    }
  }

  private payForSweep(): void {
    this.budget.spendArithmetic(this.subgame.sweepCost);
    this.sinceYield += this.subgame.sweepCost + 20;
  }

  private isTimeToYield(): boolean {
    const isDue = this.sinceYield > ARITHMETIC_BETWEEN_YIELDS;
    this.sinceYield = isDue ? 0 : this.sinceYield;
    return isDue;
  }

  private acceptIntervals(): boolean {
    const { lower, upper, widest } = this.intervals;
    const { size, firstWeight, edgeCount } = this.subgame;
    if (widest > MET.atLast && edgeCount > 0) {
      return false;
    }
    if (firstWeight[size] > this.mixes.length) {
      this.mixes = withRoom(this.mixes, firstWeight[size]);
      this.estimate = new Float64Array(this.mixes.length);
    }
    for (let node = 0; node < size; node++) {
      this.estimate[node] = (lower[node] + upper[node]) / 2;
    }
    const getsOut = !this.subgame.hasChoice || this.picks.choose(this.estimate, this.mixes, true);
    if (getsOut) {
      this.keep(this.estimate, this.mixes, Math.abs(widest) / 2);
    }
    return getsOut;
  }

  private *solveStandoff(): Work<void> {
    const { subgame, intervals } = this;
    // Where waiting keeps the bounds apart, the value is often 0, or else the bound that is nearer to it.
    const estimate = intervals.lower
      .slice(0, subgame.size)
      .map((low, node) => Math.max(low, Math.min(0, intervals.upper[node])));
    const standoffs = new Standoffs(subgame, this.picks, this.budget);
    const { values, mixes, errors } = yield* standoffs.solve(estimate);
    this.keep(values, mixes, 0);
    errors.forEach((error, node) => {
      this.errors[subgame.states[node]] += error;
    });
    this.sinceYield += 200 * subgame.sweepCost + 20_000;
  }

  private keep(values: Float64Array, mixes: Float64Array, error: number): void {
    const { size, states, firstWeight, inheritedError } = this.subgame;
    for (let node = 0; node < size; node++) {
      this.values[states[node]] = values[node];
      this.errors[states[node]] = inheritedError + error;
      if (firstWeight[node + 1] - firstWeight[node] > 2) {
        this.policy.set(states[node], mixes, firstWeight[node], firstWeight[node + 1]);
      }
    }
  }
}
