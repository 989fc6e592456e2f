import { withRoom } from "../support/vectors.js";
import { type Chain, EXPANDED } from "./chain.js";

/** A chain that is written as it is explored: a state is added when it is found, and its edges later. */
export class GrowingChain implements Chain {
  size: number = 0;
  edgeCount: number = 0;
  expandedCount: number = 0;
  kinds: Uint8Array = new Uint8Array(64);
  firstEdge: Int32Array = new Int32Array(64);
  lastEdge: Int32Array = new Int32Array(64);
  targets: Int32Array = new Int32Array(256);
  chances: Float64Array = new Float64Array(256);
  /** The edges from here on belong to the state being expanded. */
  private firstOpen: number = 0;

  add(kind: number): void {
    if (this.size === this.kinds.length) {
      this.kinds = withRoom(this.kinds, this.size + 1);
      this.firstEdge = withRoom(this.firstEdge, this.size + 1);
      this.lastEdge = withRoom(this.lastEdge, this.size + 1);
    }
    this.kinds[this.size++] = kind;
  }

  /** Begins a state's edges. */
  open(): void {
    this.firstOpen = this.edgeCount;
  }

  /** Adds an edge, whose target is still to be written. */
  link(chance: number): void {
    const edge = this.edgeCount++;
    if (edge === this.targets.length) {
      this.targets = withRoom(this.targets, edge + 1);
      this.chances = withRoom(this.chances, edge + 1);
    }
    this.chances[edge] = chance;
  }

  /** Gives the state the edges linked since `open`, in place of any that it had. */
  close(state: number): void {
    this.firstEdge[state] = this.firstOpen;
    this.lastEdge[state] = this.edgeCount;
    this.kinds[state] |= EXPANDED;
    this.expandedCount++;
  }
}
