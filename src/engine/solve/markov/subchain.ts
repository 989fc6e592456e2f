import { withRoom } from "../support/vectors.js";
import type { Chain } from "./chain.js";
import type { Components } from "./components.js";

/**
 * One component as a small graph of its own, its states numbered from 0 in breadth-first order so
 * that no edge jumps far ahead. One subchain is loaded with each component in turn.
 */
export class Subchain {
  size: number = 0;
  states: Int32Array = new Int32Array(16);
  /** The edges that stay inside and go to another state, from `firstEdge[i]` up to `firstEdge[i + 1]`. */
  firstEdge: Int32Array = new Int32Array(16);
  targets: Int32Array = new Int32Array(16);
  chances: Float64Array = new Float64Array(16);
  /** Each state's chance of leaving the component in one step. */
  exits: Float64Array = new Float64Array(16);
  /** A component with no way out is a fight that never ends. */
  closed: boolean = false;
  private readonly chain: Chain;
  private readonly components: Components;
  /** By state: its number here, plus 1. */
  private readonly numbers: Int32Array;

  constructor(chain: Chain, components: Components) {
    this.chain = chain;
    this.components = components;
    this.numbers = new Int32Array(chain.size);
  }

  get edgeCount(): number {
    return this.firstEdge[this.size];
  }

  load(entry: number, size: number): void {
    const { numbers } = this;
    const { firstEdge, lastEdge, targets, chances } = this.chain;
    const { endOf } = this.components;
    const end = endOf[entry];
    if (size >= this.states.length) {
      this.states = withRoom(this.states, size + 1);
      this.firstEdge = withRoom(this.firstEdge, size + 1);
      this.exits = withRoom(this.exits, size + 1);
    }
    this.size = size;
    this.states[0] = entry;
    numbers[entry] = 1;
    let found = 1;
    let edges = 0;
    let closed = true;
    for (let index = 0; index < size; index++) {
      const state = this.states[index];
      let exit = 0;
      for (let edge = firstEdge[state], last = lastEdge[state]; edge < last; edge++) {
        const target = targets[edge];
        if (endOf[target] !== end) {
          exit += chances[edge];
          closed = false;
        } else if (target !== state) {
          if (numbers[target] === 0) {
            this.states[found++] = target;
            numbers[target] = found;
          }
          this.addEdge(edges++, numbers[target] - 1, chances[edge]);
        }
      }
      this.exits[index] = exit;
      this.firstEdge[index + 1] = edges;
    }
    this.closed = closed;
  }

  private addEdge(edge: number, target: number, chance: number): void {
    if (edge === this.targets.length) {
      this.targets = withRoom(this.targets, edge + 1);
      this.chances = withRoom(this.chances, edge + 1);
    }
    this.targets[edge] = target;
    this.chances[edge] = chance;
  }
}
