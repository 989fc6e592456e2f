import { LIMITS } from "../../../rules/limits.js";
import { type Chain, PAUSED } from "../markov/chain.js";

/** Thrown where a chain of events with choices in it might reach its limit. A solve starts again, and counts them. */
export class LongEventChain {}

/**
 * Pauses that differ only in how many events have run would multiply the states, so a solve first
 * counts afresh from each pause. That changes nothing if no chain can reach the limit.
 */
export class EventCount {
  /** Whether a pause holds the count. */
  readonly isKept: boolean;
  /** The most events that have run between one pause and the next. */
  private longestStretch: number = 0;

  constructor(isKept: boolean) {
    this.isKept = isKept;
  }

  noteStretch(events: number): void {
    this.longestStretch = Math.max(this.longestStretch, events);
  }

  /** Throws if some path through the chain's paused states could run too many events. */
  requireWithinLimit({ size, kinds, firstEdge, lastEdge, targets }: Chain): void {
    if (this.isKept || this.longestStretch === 0) {
      return;
    }
    // A script has a stretch before its first pause, and that pause may have no state of its own.
    const mostPauses = LIMITS.events / this.longestStretch - 2;
    const known = new Uint16Array(size);
    const pausesFrom = (state: number, before: number): number => {
      if (before + known[state] >= mostPauses) {
        throw new LongEventChain();
      }
      if (known[state] === 0) {
        let most = 0;
        for (let edge = firstEdge[state]; edge < lastEdge[state]; edge++) {
          if (kinds[targets[edge]] & PAUSED) {
            most = Math.max(most, pausesFrom(targets[edge], before + 1));
          }
        }
        known[state] = most + 1;
      }
      return known[state];
    };
    for (let state = size - 1; state >= 0; state--) {
      if (kinds[state] & PAUSED) {
        pausesFrom(state, 1);
      }
    }
  }
}
