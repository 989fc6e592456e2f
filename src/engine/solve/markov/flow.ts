import type { Work } from "../../work.js";
import type { Budget } from "../support/budget.js";
import { withRoom } from "../support/vectors.js";
import { type Chain, EXPANDED, OPENS_ROUND } from "./chain.js";
import { type Components, componentsOf } from "./components.js";
import { Elimination } from "./elimination.js";
import { Subchain } from "./subchain.js";
import { SweepSolver } from "./sweeps.js";

/** A component up to this size is solved without a pause. */
const SMALL = 64;
const STATES_BETWEEN_YIELDS = 50_000;

/**
 * Carries the probability of the start through the chain to where it stops. If Q holds the chances
 * of going from state to state, the expected visits v solve v = e₀ + vQ. The visits weighted by the
 * rounds played so far, r, solve the same system from another source: r = (v where a round opens) + rQ.
 * Both are solved one component at a time, each after all that lead to it. No visit leaves a closed
 * component, and what enters one is the chance of an endless fight.
 */
export class Flow {
  /** By state: how many times a fight comes to it, on average. For an end, that is its chance. */
  readonly reached: Float64Array;
  /** By state: the chance of reaching it, times the mean of the rounds played by then. */
  readonly rounds: Float64Array;
  /** By a state of each closed component: the chance of entering it. */
  readonly endless: Map<number, number> = new Map();
  private readonly chain: Chain;
  private readonly budget: Budget;
  private readonly components: Components;
  private readonly subchain: Subchain;
  private readonly elimination: Elimination;
  private visits: Float64Array = new Float64Array(SMALL);
  private roundVisits: Float64Array = new Float64Array(SMALL);

  constructor(chain: Chain, budget: Budget) {
    this.chain = chain;
    this.budget = budget;
    this.reached = new Float64Array(chain.size);
    this.rounds = new Float64Array(chain.size);
    this.components = componentsOf(chain);
    this.subchain = new Subchain(chain, this.components);
    this.elimination = new Elimination(this.subchain);
    this.reached[0] = 1;
  }

  *run(progress: number): Work<void> {
    const { states, endOf, first } = this.components;
    for (let next = first; next < states.length; ) {
      const stop = Math.min(states.length, next + STATES_BETWEEN_YIELDS);
      next = this.crossSmall(next, stop);
      if (next < stop) {
        const end = endOf[states[next]];
        yield* this.crossLarge(states[next], end - next, progress);
        next = end;
      }
      yield progress;
    }
  }

  /** Gives the place of the first component that it did not cross. */
  private crossSmall(from: number, stop: number): number {
    const { states, endOf } = this.components;
    const { elimination } = this;
    let next = from;
    while (next < stop && endOf[states[next]] - next <= SMALL) {
      const state = states[next];
      const size = endOf[state] - next;
      next += size;
      if (this.chain.kinds[state] & EXPANDED && this.enter(state, size)) {
        for (let row = 0; row < size; row++) {
          elimination.reduce(row);
        }
        elimination.solve(this.visits);
        elimination.solve(this.countRounds());
        this.leave();
      }
    }
    return next;
  }

  private *crossLarge(entry: number, size: number, progress: number): Work<void> {
    const { elimination, budget } = this;
    if (!this.enter(entry, size)) {
      return;
    }
    const allowance = elimination.sweepAllowance(budget);
    if (allowance > 0) {
      if (
        (yield* this.sweep(this.visits, allowance, progress)) &&
        (yield* this.sweep(this.countRounds(), allowance, progress))
      ) {
        this.leave();
        return;
      }
      this.gather();
    }
    budget.spendArithmetic(elimination.cost);
    for (let row = 0; row < size; row++) {
      elimination.reduce(row);
      if (row % SMALL === 0) {
        yield progress;
      }
    }
    elimination.solve(this.visits);
    elimination.solve(this.countRounds());
    this.leave();
  }

  /** Whether the sweeps settled within the allowance. */
  private *sweep(flow: Float64Array, allowance: number, progress: number): Work<boolean> {
    const solver = new SweepSolver(this.subchain, flow);
    const cost = 2 * this.subchain.edgeCount + 8 * this.subchain.size;
    for (let spent = cost; spent <= allowance; spent += cost) {
      this.budget.spendArithmetic(cost);
      if (solver.advance()) {
        return true;
      }
      yield progress;
    }
    return false;
  }

  /** Loads a component and what flows into it. Gives false if nothing ever comes out. */
  private enter(entry: number, size: number): boolean {
    this.subchain.load(entry, size);
    if (size > this.visits.length) {
      this.visits = withRoom(this.visits, size);
      this.roundVisits = withRoom(this.roundVisits, size);
    }
    this.gather();
    if (this.subchain.closed) {
      const entering = this.visits.subarray(0, size).reduce((sum, chance) => sum + chance);
      this.endless.set(entry, entering);
      return false;
    }
    this.elimination.measure();
    return true;
  }

  private gather(): void {
    const { size, states } = this.subchain;
    for (let index = 0; index < size; index++) {
      this.visits[index] = this.reached[states[index]];
    }
  }

  /** Each visit to a state that opens a round adds a round to the fights that pass through it. */
  private countRounds(): Float64Array {
    const { size, states } = this.subchain;
    for (let index = 0; index < size; index++) {
      const opened = this.chain.kinds[states[index]] & OPENS_ROUND ? this.visits[index] : 0;
      this.roundVisits[index] = this.rounds[states[index]] + opened;
    }
    return this.roundVisits;
  }

  private leave(): void {
    const { reached, rounds, subchain } = this;
    const { firstEdge, lastEdge, targets, chances } = this.chain;
    for (let index = 0; index < subchain.size; index++) {
      const state = subchain.states[index];
      const visits = this.visits[index];
      const roundVisits = this.roundVisits[index];
      for (let edge = firstEdge[state], last = lastEdge[state]; edge < last; edge++) {
        const target = targets[edge];
        const chance = chances[edge];
        reached[target] += visits * chance;
        rounds[target] += roundVisits * chance;
      }
    }
  }
}
