import type { GrowingChain } from "../markov/growing-chain.js";
import { type Vectors, withRoom } from "../support/vectors.js";

/** The chain's latest edges, whose targets are known so far only by their vectors. Many are looked up quicker than one. */
export class Arrivals {
  count: number = 0;
  private readonly chain: GrowingChain;
  private readonly states: Vectors;
  private vectors: Int32Array = new Int32Array(0);
  private kinds: Uint8Array = new Uint8Array(0);

  constructor(chain: GrowingChain, states: Vectors) {
    this.chain = chain;
    this.states = states;
  }

  /** Adds an edge to the state in the key. If it `mayJoin` the edge before, and goes the same way, the two are one. */
  link(kind: number, chance: number, mayJoin: boolean): void {
    const { chain, count } = this;
    const { key, width } = this.states;
    if (count === this.kinds.length) {
      this.kinds = withRoom(this.kinds, count + 1);
      this.vectors = withRoom(this.vectors, this.kinds.length * width);
    }
    const { vectors } = this;
    const start = count * width;
    const before = mayJoin ? start - width : start;
    let differences = 0;
    for (let index = 0; index < width; index++) {
      vectors[start + index] = key[index];
      differences |= key[index] ^ vectors[before + index];
    }
    // Every blow that is more than enough leads to one state, and they come one after another.
    if (mayJoin && differences === 0) {
      chain.chances[chain.edgeCount - 1] += chance;
    } else {
      this.kinds[this.count++] = kind;
      chain.link(chance);
    }
  }

  /** Gives each edge its target, and the chain the states that are new. */
  resolve(): void {
    const { chain, count, kinds } = this;
    const first = chain.edgeCount - count;
    this.states.internAll(this.vectors, count, chain.targets, first);
    for (let at = 0; at < count; at++) {
      if (chain.targets[first + at] === chain.size) {
        chain.add(kinds[at]);
      }
    }
    this.count = 0;
  }
}
