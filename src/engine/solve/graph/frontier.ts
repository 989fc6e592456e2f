import { EXPANDED, FINAL } from "../markov/chain.js";
import { withRoom } from "../support/vectors.js";
import type { Graph } from "./graph.js";

/** A double can halve about this many times before it is 0. */
const RANKS = 1_100;
/**
 * While most of a graph is still to come, weights within this many halvings share a queue. States are then expanded
 * nearly in the order of their numbers, so that every later pass finds their edges in order.
 */
const BLUR = 15;

/** Expands the likeliest states first, judging each by the likeliest path to it found so far. */
export class Frontier {
  private readonly graph: Graph;
  private weights: Float64Array = Float64Array.of(1);
  /** By how many times a weight has halved. A state is queued again when its weight doubles. */
  private queues: number[][] = [[0]];
  private rank: number = 0;
  private head: number = 0;
  private blur: number = 0;

  constructor(graph: Graph) {
    this.graph = graph;
  }

  /** At least this much probability is still waiting; 0 only when no state is. */
  get waiting(): number {
    return this.rank >= this.queues.length ? 0 : Math.max(2 ** -(this.rank + 1), Number.MIN_VALUE);
  }

  /** Expands up to `count` states. False if it stopped in the middle of one. */
  advance(count: number): boolean {
    const { graph } = this;
    for (let left = count; left > 0 && this.rank < this.queues.length; ) {
      const queue = this.queues[this.rank];
      if (!queue || this.head === queue.length) {
        this.queues[this.rank++] = [];
        this.head = 0;
        continue;
      }
      const from = this.head;
      const [edges, expanded] = [graph.edgeCount, graph.expandedCount];
      const done = graph.expand(queue, from, Math.min(queue.length, from + left));
      if (done === 0) {
        return false;
      }
      this.head += done;
      this.weights = withRoom(this.weights, graph.size);
      for (let at = from; at < this.head; at++) {
        // A state may be queued twice, and only new edges are visited.
        if (graph.chain.firstEdge[queue[at]] >= edges) {
          this.visit(queue[at]);
        }
      }
      left -= graph.expandedCount - expanded;
    }
    return true;
  }

  /** Replaces the estimates with the true chance of reaching each waiting state. */
  reweigh(reached: Float64Array, isMostToCome: boolean = false): void {
    this.blur = isMostToCome ? BLUR : 0;
    this.weights = withRoom(this.weights, reached.length);
    this.queues = [];
    this.rank = 0;
    this.head = 0;
    reached.forEach((chance, state) => {
      if (!(this.graph.chain.kinds[state] & (EXPANDED | FINAL))) {
        this.enqueue(state, chance);
      }
    });
  }

  private visit(state: number): void {
    const { graph } = this;
    const { weights } = this;
    const { targets, chances, kinds } = graph.chain;
    const weight = weights[state];
    for (
      let edge = graph.chain.firstEdge[state], last = graph.chain.lastEdge[state];
      edge < last;
      edge++
    ) {
      const target = targets[edge];
      const chance = weight * chances[edge];
      if (
        (chance > 2 * weights[target] || weights[target] === 0) &&
        !(kinds[target] & (EXPANDED | FINAL))
      ) {
        this.enqueue(target, chance);
      }
    }
  }

  private enqueue(state: number, chance: number): void {
    const halvings = Math.min(RANKS, Math.floor(-Math.log2(chance)));
    const rank = Math.min(RANKS, Math.max(this.rank, halvings | this.blur));
    // Far above the denormal numbers, which are slow, and never 0, which means unseen.
    this.weights[state] = Math.max(chance, 1e-280);
    this.queues[rank] ??= [];
    this.queues[rank].push(state);
  }
}
