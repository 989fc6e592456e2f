import type { Components } from "../markov/components.js";
import { withRoom } from "../support/vectors.js";
import type { ChoiceChain, PickTable, Player } from "./choice-chain.js";

/** What is known of the states that have been solved. */
export interface KnownValues {
  /** From -1, a sure loss for the first player, to 1. */
  readonly values: Float64Array;
  /** How far each value may be from the truth. */
  readonly errors: Float32Array;
}

const NO_CHOICE: PickTable = { counts: [1, 1], preferred: [0, 0] };

/**
 * One component as a small game of its own, in which every way out pays its known value. Its states
 * are nodes, numbered so that most edges lead to a lower number. It is loaded with each component in turn.
 */
export class Subgame {
  size: number = 0;
  hasChoice: boolean = false;
  hasSecretPicks: boolean = false;
  /** The largest error of any value that a way out pays. */
  inheritedError: number = 0;
  states: Int32Array = new Int32Array(16);
  readonly tables: PickTable[] = [];
  /** By node: -1 where only the second player picks, 0 where both do, and otherwise 1. */
  signs: Int8Array = new Int8Array(16);
  /** The nodes that an edge leads back to. A sweep's results depend on no other node's old value. */
  readonly heads: number[] = [];
  private isHead: Uint8Array = new Uint8Array(16);
  /** By node, with one more entry for the end: where its pairs begin, and its weights in a `mixes` array. */
  firstPair: Int32Array = new Int32Array(16);
  firstWeight: Int32Array = new Int32Array(16);
  /** By pair: its edges that stay inside, its chance of leaving, and what leaving pays in all. */
  firstEdge: Int32Array = new Int32Array(16);
  exits: Float64Array = new Float64Array(16);
  payoffs: Float64Array = new Float64Array(16);
  targets: Int32Array = new Int32Array(16);
  chances: Float64Array = new Float64Array(16);
  /** What `worthsAt` last gave. */
  private worths: Float64Array = new Float64Array(16);
  private readonly game: ChoiceChain;
  private readonly components: Components;
  private readonly known: KnownValues;
  /** By state, while its component is being loaded: its node plus 1. */
  private readonly nodes: Int32Array;

  constructor(game: ChoiceChain, components: Components, known: KnownValues) {
    this.game = game;
    this.components = components;
    this.known = known;
    this.nodes = new Int32Array(game.size);
  }

  get edgeCount(): number {
    return this.firstEdge[this.firstPair[this.size]];
  }

  /** About how many multiplications one visit to every node takes. */
  get sweepCost(): number {
    return this.edgeCount + (this.hasSecretPicks ? 8 : 2) * this.firstPair[this.size];
  }

  /** Loads the component that lies from `from` up to `end` among the components' states. */
  load(from: number, end: number): void {
    const size = end - from;
    if (size >= this.states.length) {
      this.states = withRoom(this.states, size + 1);
      this.firstPair = withRoom(this.firstPair, size + 1);
      this.firstWeight = withRoom(this.firstWeight, size + 1);
      this.signs = withRoom(this.signs, size + 1);
      this.isHead = withRoom(this.isHead, size + 1);
    }
    this.size = size;
    this.hasChoice = false;
    this.hasSecretPicks = false;
    this.inheritedError = 0;
    this.heads.length = 0;
    for (let node = 0; node < size; node++) {
      this.states[node] = this.components.states[end - 1 - node];
      this.nodes[this.states[node]] = node + 1;
      this.isHead[node] = 0;
    }
    for (let node = 0; node < size; node++) {
      this.loadNode(node);
    }
    for (let node = 0; node < size; node++) {
      this.nodes[this.states[node]] = 0;
    }
  }

  worthOf(pair: number, values: Float64Array): number {
    const { targets, chances } = this;
    let worth = this.payoffs[pair];
    for (let edge = this.firstEdge[pair], last = this.firstEdge[pair + 1]; edge < last; edge++) {
      worth += chances[edge] * values[targets[edge]];
    }
    return worth;
  }

  /** The node's table of worths, row by row, until the next call. */
  worthsAt(node: number, values: Float64Array): Float64Array {
    for (let first = this.firstPair[node], pair = first; pair < this.firstPair[node + 1]; pair++) {
      this.worths[pair - first] = this.worthOf(pair, values);
    }
    return this.worths;
  }

  /** The pair in which the player takes this option, and the other player that reply. */
  pairOf(node: number, player: Player, option: number, reply: number): number {
    const columns = this.tables[node].counts[1];
    const offset = player === 0 ? option * columns + reply : reply * columns + option;
    return this.firstPair[node] + offset;
  }

  /** Where the player's weights begin in a `mixes` array. */
  mixAt(node: number, player: Player): number {
    return this.firstWeight[node] + player * this.tables[node].counts[0];
  }

  makePure(mixes: Float64Array, node: number, player: Player, option: number): void {
    const first = this.mixAt(node, player);
    for (let each = 0; each < this.tables[node].counts[player]; each++) {
      mixes[first + each] = Number(each === option);
    }
  }

  private loadNode(node: number): void {
    const { game, known } = this;
    const state = this.states[node];
    const table = game.tableAt(state) ?? NO_CHOICE;
    const { counts } = table;
    const pairs = counts[0] * counts[1];
    const first = this.firstPair[node];
    const last = game.lastEdge[state];
    let edge = game.firstEdge[state];
    let edges = this.firstEdge[first];
    this.makeRoom(first + pairs, edges + last - edge, pairs);
    this.tables[node] = table;
    this.firstPair[node + 1] = first + pairs;
    this.firstWeight[node + 1] = this.firstWeight[node] + counts[0] + counts[1];
    this.hasChoice ||= pairs > 1;
    this.signs[node] = counts[1] === 1 ? 1 : counts[0] === 1 ? -1 : 0;
    this.hasSecretPicks ||= this.signs[node] === 0;
    const { targets, chances, pairs: pairOfEdge } = game;
    const { values, errors } = known;
    let error = this.inheritedError;
    for (let pair = 0; pair < pairs; pair++) {
      let exit = 0;
      let payoff = 0;
      for (; edge < last && (pairs === 1 || pairOfEdge[edge] === pair); edge++) {
        const target = targets[edge];
        const inner = this.nodes[target] - 1;
        if (inner < 0) {
          exit += chances[edge];
          payoff += chances[edge] * values[target];
          error = Math.max(errors[target], error);
          continue;
        }
        this.targets[edges] = inner;
        this.chances[edges++] = chances[edge];
        if (inner >= node && !this.isHead[inner]) {
          this.isHead[inner] = 1;
          this.heads.push(inner);
        }
      }
      this.exits[first + pair] = exit;
      this.payoffs[first + pair] = payoff;
      this.firstEdge[first + pair + 1] = edges;
    }
    this.inheritedError = error;
  }

  private makeRoom(pairs: number, edges: number, widest: number): void {
    if (pairs >= this.firstEdge.length) {
      this.firstEdge = withRoom(this.firstEdge, pairs + 1);
      this.exits = withRoom(this.exits, pairs + 1);
      this.payoffs = withRoom(this.payoffs, pairs + 1);
    }
    if (edges > this.targets.length) {
      this.targets = withRoom(this.targets, edges);
      this.chances = withRoom(this.chances, edges);
    }
    if (widest > this.worths.length) {
      this.worths = withRoom(this.worths, widest);
    }
  }
}

export function opponentOf(player: Player): Player {
  return player === 0 ? 1 : 0;
}

/** Turns a value into what the player gains by it. */
export function signOf(player: Player): number {
  return 1 - 2 * player;
}
