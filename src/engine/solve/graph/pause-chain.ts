import { GrowingChain } from "../markov/growing-chain.js";
import type { ChoiceChain, PickTable } from "../minimax/choice-chain.js";
import { withRoom } from "../support/vectors.js";
import type { Pauses } from "../turn/pauses.js";

/** A growing chain whose choices are those at which scripts pause. */
export class PauseChain extends GrowingChain implements ChoiceChain {
  pairs: Uint16Array = new Uint16Array(0);
  /** By state: the id of the pause whose picks its edges follow, or 0. */
  private pauseIds: Int32Array = new Int32Array(0);
  private readonly pauses: Pauses;

  constructor(pauses: Pauses) {
    super();
    this.pauses = pauses;
  }

  pauseIdAt(state: number): number {
    return state < this.pauseIds.length ? this.pauseIds[state] : 0;
  }

  setPause(state: number, id: number): void {
    if (state >= this.pauseIds.length) {
      this.pauseIds = withRoom(this.pauseIds, this.kinds.length);
    }
    this.pauseIds[state] = id;
  }

  tableAt(state: number): PickTable | null {
    const id = this.pauseIdAt(state);
    return id > 0 ? this.pauses.at(id).table : null;
  }

  /** Says which picks the latest edge follows. */
  label(pair: number): void {
    if (this.edgeCount > this.pairs.length) {
      this.pairs = withRoom(this.pairs, this.targets.length);
    }
    this.pairs[this.edgeCount - 1] = pair;
  }
}
