import { AFTER_ROUND, type Chain, EXPANDED, FINAL, OPENS_ROUND } from "../markov/chain.js";
import { Spread } from "../markov/spread.js";
import type { Graph } from "./graph.js";

/** What it costs to take up a state, counted in edges crossed. */
export const EDGES_A_STATE = 4;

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
  private readonly now: Spread = new Spread();
  /** The fights that have come to the end of the round, and as the next begins, those yet to move on. */
  private readonly waiting: Spread = new Spread();
  private isOpening: boolean = false;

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
    this.now.add(0, 1);
  }

  /** Moves up to `count` states one turn on. Gives true once the round is over. */
  advance(count: number): boolean {
    const { now, waiting, chain, grown, faintest } = this;
    const pastRound = OPENS_ROUND | (this.round === this.cap ? AFTER_ROUND : 0);
    for (let left = count; left > 0; left--) {
      const from = this.isOpening ? waiting : now;
      const state = from.peek();
      if (state < 0) {
        if (from === now) {
          return true;
        }
        this.isOpening = false;
        continue;
      }
      const chance = from.chanceOf(state);
      const kind = chain.kinds[state];
      const waits = from === now && (kind & pastRound) > 0;
      if (grown && !waits && !(kind & (FINAL | EXPANDED)) && chance >= faintest) {
        if (grown.expand([state]) === 0) {
          return false;
        }
        this.makeRoom();
        continue;
      }
      from.remove(state);
      if (kind & FINAL) {
        this.onEnd(state, chance, this.round);
      } else if (waits) {
        waiting.add(state, chance);
      } else if (chance < faintest || !(chain.kinds[state] & EXPANDED)) {
        this.dropped += chance;
      } else {
        now.addAfter(chain, state, chance);
        this.edgesCrossed += chain.lastEdge[state] - chain.firstEdge[state] + EDGES_A_STATE;
      }
    }
    return false;
  }

  /** Gives false if no fight is still going. */
  startRound(): boolean {
    this.isOpening = true;
    this.round++;
    return this.waiting.peek() >= 0;
  }

  /** Ends the fights that are still going as a round ends. */
  stop(): void {
    const { waiting } = this;
    for (let state = waiting.peek(); state >= 0; state = waiting.peek()) {
      this.onEnd(state, waiting.chanceOf(state), this.round);
      waiting.remove(state);
    }
  }

  private makeRoom(): void {
    this.now.makeRoom(this.chain.size);
    this.waiting.makeRoom(this.chain.size);
  }
}
