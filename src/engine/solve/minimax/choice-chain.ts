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
    const place = this.firstWeight[state] + player * counts[0] + option;
    return counts[player] === 1 ? 1 : this.weights[place];
  }
}

/** The game that is left when these players' picks are made by the weights. With both, it is a plain chain. */
export function withPicksMade(
  game: ChoiceChain,
  weights: Weights,
  players: readonly Player[],
): ChoiceChain {
  const { size, kinds } = game;
  const isMade = PLAYERS.map((player) => players.includes(player));
  const room = game.lastEdge.subarray(0, size).reduce((most, edge) => Math.max(most, edge), 0);
  const [firstEdge, targets] = [new Int32Array(size + 1), new Int32Array(room)];
  const [chances, cells] = [new Float64Array(room), new Uint16Array(players.length < 2 ? room : 0)];
  const tableAt = (state: number): PickTable | null => {
    const table = players.length < 2 ? game.tableAt(state) : null;
    return table && table.counts[players[0]] > 1 ? leftOf(table, players[0]) : table;
  };
  let count = 0;
  for (let state = 0; state < size; state++) {
    const table = game.tableAt(state);
    // A cell's edges must lie together, and a column's are apart until its rows are joined.
    const passes = table && table.counts[0] > 1 && !isMade[1] ? table.counts[1] : 1;
    for (let pass = 0; pass < passes; pass++) {
      for (let edge = game.firstEdge[state]; edge < game.lastEdge[state]; edge++) {
        let chance = game.chances[edge];
        if (table) {
          const row = Math.floor(game.cells[edge] / table.counts[1]);
          const column = game.cells[edge] % table.counts[1];
          chance *= isMade[0] ? weights.weightOf(state, table, 0, row) : 1;
          chance *= isMade[1] ? weights.weightOf(state, table, 1, column) : 1;
          chance *= Number(passes === 1 || column === pass);
          if (chance > 0 && players.length < 2) {
            cells[count] = isMade[0] ? column : row;
          }
        }
        if (chance > 0) {
          targets[count] = game.targets[edge];
          chances[count++] = chance;
        }
      }
    }
    firstEdge[state + 1] = count;
  }
  return {
    size,
    kinds,
    firstEdge,
    lastEdge: firstEdge.subarray(1),
    targets,
    chances,
    cells,
    tableAt,
  };
}

/** The table once this player has picked. */
function leftOf({ counts, preferred }: PickTable, player: Player): PickTable {
  return player === 0
    ? { counts: [1, counts[1]], preferred: [0, preferred[1]] }
    : { counts: [counts[0], 1], preferred: [preferred[0], 0] };
}
