import { AFTER_ROUND, type Chain, EXPANDED, FINAL, OPENS_ROUND } from "../markov/chain.js";
import { withRoom } from "../support/vectors.js";
import type { Graph } from "./graph.js";

/** Probability spread over states, with a list of those that have any. */
class Spread {
  chances: Float64Array = new Float64Array(64);
  states: Int32Array = new Int32Array(64);
  count: number = 0;

  makeRoom(size: number): void {
    if (size > this.chances.length) {
      this.chances = withRoom(this.chances, size);
      this.states = withRoom(this.states, size);
    }
  }

  /** The chance must be above 0. */
  add(state: number, chance: number): void {
    const before = this.chances[state];
    if (before === 0) {
      this.states[this.count++] = state;
    }
    this.chances[state] = before + chance;
  }

  /** States that are taken in order read their edges in order, which memory serves much faster. */
  sort(): void {
    const { chances, states } = this;
    if (this.count * 32 > chances.length) {
      for (let state = 0, place = 0; place < this.count; state++) {
        states[place] = state;
        place += Number(chances[state] > 0);
      }
    }
  }

  take(state: number): number {
    const chance = this.chances[state];
    this.chances[state] = 0;
    return chance;
  }
}

/** Moves the probability of the start forward a round at a time, which a cap and a histogram need. */
export class RoundStepper {
  round: number = 0;
  /** What was too faint to follow. */
  dropped: number = 0;
  edgesCrossed: number = 0;
  private readonly chain: Chain;
  private readonly faintest: number;
  private readonly grown: Graph | null;
  private readonly cap: number;
  private readonly onEnd: (state: number, chance: number, round: number) => void;
  private now: Spread = new Spread();
  private next: Spread = new Spread();
  private waiting: Spread = new Spread();
  private cursor: number = 0;

  /** Unless the chain is a graph to be `grown`, it drops what reaches a state not yet expanded. */
  constructor(
    chain: Chain,
    faintest: number,
    grown: Graph | null,
    onEnd: RoundStepper["onEnd"],
    cap: number = Infinity,
  ) {
    this.chain = chain;
    this.faintest = faintest;
    this.grown = grown;
    this.cap = cap;
    this.onEnd = onEnd;
    this.makeRoom();
    this.next.add(0, 1);
  }

  /** Moves up to `count` states one turn on. Gives true once the round is over. */
  advance(count: number): boolean {
    if (this.cursor === this.now.count) {
      this.sortArrivals();
    }
    const { now } = this;
    const stop = Math.min(now.count, this.cursor + count);
    for (; this.cursor < stop; this.cursor++) {
      const state = now.states[this.cursor];
      if (!this.prepare(state, now.chances[state])) {
        break;
      }
      this.move(state, now.take(state));
    }
    return now.count === 0;
  }

  /** Gives false if no fight is still going. */
  startRound(): boolean {
    [this.now, this.waiting] = [this.waiting, this.now];
    this.round++;
    return this.now.count > 0;
  }

  /** The fights still going as a round ends. */
  forEachWaiting(visit: (state: number, chance: number) => void): void {
    for (const state of this.waiting.states.subarray(0, this.waiting.count)) {
      visit(state, this.waiting.chances[state]);
    }
  }

  private sortArrivals(): void {
    const { now, next, waiting } = this;
    const { kinds } = this.chain;
    const pastRound = OPENS_ROUND | (this.round === this.cap ? AFTER_ROUND : 0);
    now.count = 0;
    this.cursor = 0;
    next.sort();
    for (let index = 0; index < next.count; index++) {
      const state = next.states[index];
      const chance = next.take(state);
      if (kinds[state] & FINAL) {
        this.onEnd(state, chance, this.round);
      } else {
        (kinds[state] & pastRound ? waiting : now).add(state, chance);
      }
    }
    next.count = 0;
  }

  /** Expands the state if the stepper is to go on from it. False if that needs a pause first. */
  private prepare(state: number, chance: number): boolean {
    if (!this.grown || chance < this.faintest || this.chain.kinds[state] & EXPANDED) {
      return true;
    }
    const expanded = this.grown.expand(state);
    this.makeRoom();
    return expanded;
  }

  private move(state: number, chance: number): void {
    const { chain, next } = this;
    if (chance < this.faintest || !(chain.kinds[state] & EXPANDED)) {
      this.dropped += chance;
      return;
    }
    const { targets, chances } = chain;
    const first = chain.firstEdge[state];
    const last = chain.lastEdge[state];
    // `Spread.add`, written out with its arrays in variables: this loop is most of a stepper.
    const { chances: arrived, states } = next;
    let { count } = next;
    for (let edge = first; edge < last; edge++) {
      const target = targets[edge];
      const before = arrived[target];
      const after = before + chance * chances[edge];
      arrived[target] = after;
      if (before === 0 && after > 0) {
        states[count++] = target;
      }
    }
    next.count = count;
    this.edgesCrossed += last - first + 4;
  }

  private makeRoom(): void {
    this.now.makeRoom(this.chain.size);
    this.next.makeRoom(this.chain.size);
    this.waiting.makeRoom(this.chain.size);
  }
}
