import type { Chain } from "../markov/chain.js";
import { withRoom } from "../support/vectors.js";

/** The first side wants a high value, and the second a low one. */
export type Player = 0 | 1;

export const PLAYERS: readonly Player[] = [0, 1];

/** What is open at one state, by player. One who has no say has a single option. */
export interface PickTable {
  readonly counts: readonly [number, number];
  /** The option to take among those of equal worth. */
  readonly preferred: readonly [number, number];
}

/**
 * A chain in which the players pick before chance does. Each pair of picks is a cell, numbered row
 * by row with the first player's options as rows. A cell's edges lie together, and sum to 1.
 */
export interface ChoiceChain extends Chain {
  /** By edge. Read only where there is a choice. */
  readonly cells: Uint16Array;
  /** Null where only chance moves. */
  tableAt(state: number): PickTable | null;
}

export const MOST_CELLS = 2 ** 16;

/** How likely the players are to pick each option, at each state that has a choice. */
export interface Weights {
  weightOf(state: number, table: PickTable, player: Player, option: number): number;
}

/** Weights kept in a table. */
export class Policy implements Weights {
  /** By state: where the first player's weights begin. The second's follow. */
  private readonly firstWeight: Int32Array;
  private weights: Float64Array = new Float64Array(64);
  private used: number = 0;

  constructor(states: number) {
    this.firstWeight = new Int32Array(states);
  }

  /** Takes both players' weights, which lie from `from` up to `to`. */
  set(state: number, weights: ArrayLike<number>, from: number, to: number): void {
    this.weights = withRoom(this.weights, this.used + to - from);
    this.firstWeight[state] = this.used;
    for (let index = from; index < to; index++) {
      this.weights[this.used++] = weights[index];
    }
  }

  weightOf(state: number, { counts }: PickTable, player: Player, option: number): number {
    return this.weights[this.firstWeight[state] + player * counts[0] + option];
  }
}

/** The plain chain that is left when every choice is made by the policy. */
export function chainUnder(game: ChoiceChain, policy: Weights): Chain {
  const { size, kinds } = game;
  const firstEdge = new Int32Array(size + 1);
  let targets = new Int32Array(size);
  let chances = new Float64Array(size);
  let count = 0;
  for (let state = 0; state < size; state++) {
    const table = game.tableAt(state);
    for (let edge = game.firstEdge[state]; edge < game.lastEdge[state]; edge++) {
      let chance = game.chances[edge];
      if (table) {
        const [cell, columns] = [game.cells[edge], table.counts[1]];
        chance *= policy.weightOf(state, table, 0, Math.floor(cell / columns));
        chance *= policy.weightOf(state, table, 1, cell % columns);
      }
      if (chance > 0) {
        targets = withRoom(targets, count + 1);
        chances = withRoom(chances, count + 1);
        targets[count] = game.targets[edge];
        chances[count++] = chance;
      }
    }
    firstEdge[state + 1] = count;
  }
  return { size, kinds, firstEdge, lastEdge: firstEdge.subarray(1), targets, chances };
}
