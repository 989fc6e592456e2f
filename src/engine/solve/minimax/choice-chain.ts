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
 * A chain in which the players pick before chance does. Each pair of picks is numbered row
 * by row with the first player's options as rows. A pair's edges lie together, and sum to 1.
 */
export interface ChoiceChain extends Chain {
  /** By edge: the pair of picks that it follows. Read only where there is a choice. */
  readonly pairs: Readonly<Uint16Array>;
  /** Null where only chance moves. */
  tableAt(state: number): PickTable | null;
}

export const MOST_PAIRS = 2 ** 16;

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
    if (this.used + to - from > this.weights.length) {
      this.weights = withRoom(this.weights, this.used + to - from);
    }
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

/**
 * The game that is left when these players' picks are made by the weights. With both, it is a plain
 * chain. A state that the start no longer leads to has no edges. With one player, the
 * states for which `isLeftOpen` holds keep their choices.
 */
export function withPicksMade(
  game: ChoiceChain,
  weights: Weights,
  players: readonly Player[],
  isLeftOpen: (state: number) => boolean = () => false,
): ChoiceChain {
  const { size, kinds } = game;
  const [hasFirst, hasSecond] = PLAYERS.map((player) => players.includes(player));
  const isOpen = players.length < 2;
  let room = 0;
  for (let state = 0; state < size; state++) {
    room += game.lastEdge[state] - game.firstEdge[state];
  }
  const [firstEdge, lastEdge] = [new Int32Array(size), new Int32Array(size)];
  const [targets, chances] = [new Int32Array(room), new Float64Array(room)];
  const pairs = new Uint16Array(isOpen ? room : 0);
  const isFound = new Uint8Array(size).fill(1, 0, 1);
  // States are taken in order where they can be, so that a later pass finds their edges in order.
  const passedOver: number[] = [];
  let [count, furthest] = [0, 0];
  for (let state = 0; state >= 0; ) {
    const table = game.tableAt(state);
    const isMade = !isLeftOpen(state);
    const [firstMade, secondMade] = [hasFirst && isMade, hasSecond && isMade];
    const columns = table ? table.counts[1] : 1;
    // A pair's edges must lie together, and a column's are apart until its rows are joined.
    const passes = table && table.counts[0] > 1 && firstMade && !secondMade ? columns : 1;
    const last = game.lastEdge[state];
    firstEdge[state] = count;
    for (let pass = 0; pass < passes; pass++) {
      let [pair, left, weight] = [-1, 0, 1];
      for (let edge = game.firstEdge[state]; edge < last; edge++) {
        if (table && game.pairs[edge] !== pair) {
          pair = game.pairs[edge];
          const [row, column] = [Math.floor(pair / columns), pair % columns];
          weight = passes === 1 || column === pass ? 1 : 0;
          weight *= firstMade ? weights.weightOf(state, table, 0, row) : 1;
          weight *= secondMade ? weights.weightOf(state, table, 1, column) : 1;
          left = firstMade ? column : secondMade ? row : pair;
        }
        const chance = weight * game.chances[edge];
        if (chance > 0) {
          const target = game.targets[edge];
          if (isOpen) {
            pairs[count] = left;
          }
          targets[count] = target;
          chances[count++] = chance;
          if (!isFound[target]) {
            isFound[target] = 1;
            if (target < furthest) {
              passedOver.push(target);
            }
          }
        }
      }
    }
    lastEdge[state] = count;
    state = passedOver.pop() ?? isFound.indexOf(1, furthest + 1);
    furthest = Math.max(furthest, state);
  }
  const tableAt = (state: number): PickTable | null => {
    const table = isOpen ? game.tableAt(state) : null;
    return table && table.counts[players[0]] > 1 && !isLeftOpen(state)
      ? leftOf(table, players[0])
      : table;
  };
  return { size, kinds, firstEdge, lastEdge, targets, chances, pairs, tableAt };
}

/** The table once this player has picked. */
function leftOf({ counts, preferred }: PickTable, player: Player): PickTable {
  return player === 0
    ? { counts: [1, counts[1]], preferred: [0, preferred[1]] }
    : { counts: [counts[0], 1], preferred: [preferred[0], 0] };
}
