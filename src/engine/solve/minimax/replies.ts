import type { Work } from "../../work.js";
import type { Chain } from "../markov/chain.js";
import { returnsOf } from "../markov/returns.js";
import { type Budget, OverBudget } from "../support/budget.js";
import type { BestPicks } from "./best-picks.js";
import type { Player } from "./choice-chain.js";
import { opponentOf, type Subgame, signOf } from "./subgame.js";

/** A reply changes only for a gain above this, which rounding cannot fake. */
export const LEAST_GAIN = 1e-14;
const MOST_ROUNDS = 200;

export const UNSETTLED = "the best picks could not be told apart closely enough";

/**
 * Works out what given mixes come to in a subgame. A play that never leaves is worth 0. Under a
 * `discount`, each step also has that chance of ending the play at 0.
 */
export class Replies {
  private readonly subgame: Subgame;
  private readonly picks: BestPicks;
  private readonly budget: Budget;

  constructor(subgame: Subgame, picks: BestPicks, budget: Budget) {
    this.subgame = subgame;
    this.picks = picks;
    this.budget = budget;
  }

  /** Each node's value, where both players keep to the mixes. */
  *valuesOf(mixes: Float64Array, discount: number): Work<Float64Array> {
    const { chain, payoffs } = this.chainOf(mixes, discount);
    return (yield* returnsOf(chain, payoffs, this.budget)).subarray(1, -1);
  }

  /** By node: how many steps the play takes to leave, on average. */
  *staysUnder(mixes: Float64Array): Work<Float64Array> {
    const { chain, payoffs } = this.chainOf(mixes, 0);
    return (yield* returnsOf(chain, payoffs.fill(1), this.budget)).subarray(1, -1);
  }

  /**
   * Each node's value, where the player keeps to its mixes and the other makes its best response: a bound
   * on the true values. This is policy iteration. It stops at values v that no single change improves,
   * and no reply can beat those, provided that v is no worse than 0 wherever the reply could stay
   * for ever. So it starts by staying there, and never gets worse.
   */
  *assuredBy(player: Player, mixes: Float64Array, discount: number): Work<Float64Array> {
    const replied = mixes.slice();
    if (discount === 0) {
      this.stayWherePossible(player, replied);
    }
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const values = yield* this.valuesOf(replied, discount);
      if (!this.improve(opponentOf(player), replied, values, 1 - discount)) {
        return values;
      }
      while (this.improve(opponentOf(player), replied, values, 1 - discount)) {
        yield 0;
      }
    }
    throw new OverBudget(UNSETTLED);
  }

  private stayWherePossible(player: Player, mixes: Float64Array): void {
    const { subgame, picks } = this;
    picks.markLeaving(player, mixes);
    for (let node = 0; node < subgame.size; node++) {
      if (!picks.leaves[node]) {
        let reply = 0;
        while (picks.getsPast(node, player, reply, mixes)) {
          reply++;
        }
        subgame.makePure(mixes, node, opponentOf(player), reply);
      }
    }
  }

  /** One sweep, which passes each gain on to the nodes after it. Gives whether any pick changed. */
  private improve(
    player: Player,
    mixes: Float64Array,
    values: Float64Array,
    goesOn: number,
  ): boolean {
    const { subgame } = this;
    const sign = signOf(player);
    let hasChanged = false;
    this.budget.spendArithmetic(4 * subgame.sweepCost);
    for (let node = 0; node < subgame.size; node++) {
      const own = subgame.mixAt(node, player);
      let [best, mostGain, gainNow] = [0, -Infinity, 0];
      for (let option = 0; option < subgame.tables[node].counts[player]; option++) {
        const gain = sign * goesOn * this.worthAgainst(node, player, option, mixes, values);
        gainNow += mixes[own + option] * gain;
        best = gain > mostGain ? option : best;
        mostGain = Math.max(mostGain, gain);
      }
      if (mostGain > gainNow + LEAST_GAIN) {
        subgame.makePure(mixes, node, player, best);
        gainNow = mostGain;
        hasChanged = true;
      }
      if (gainNow > sign * values[node] + LEAST_GAIN) {
        values[node] = sign * gainNow;
      }
    }
    return hasChanged;
  }

  private worthAgainst(
    node: number,
    player: Player,
    option: number,
    mixes: Float64Array,
    values: Float64Array,
  ): number {
    const { subgame } = this;
    const opponent = opponentOf(player);
    const first = subgame.mixAt(node, opponent);
    let worth = 0;
    for (let reply = 0; reply < subgame.tables[node].counts[opponent]; reply++) {
      const pair = subgame.pairOf(node, player, option, reply);
      worth += mixes[first + reply] * subgame.worthOf(pair, values);
    }
    return worth;
  }

  /** State 0 leads to every node, node n is state n + 1, and every way out leads to the last state. */
  private chainOf(mixes: Float64Array, discount: number): { chain: Chain; payoffs: Float64Array } {
    const { subgame } = this;
    const size = subgame.size + 2;
    const firstEdge = new Int32Array(size + 1);
    const targets = new Int32Array(subgame.edgeCount + 2 * size);
    const chances = new Float64Array(targets.length);
    const payoffs = new Float64Array(size);
    let count = 0;
    const link = (target: number, chance: number): void => {
      targets[count] = target;
      chances[count] = chance;
      count += Number(chance > 0);
    };
    for (let node = 0; node < subgame.size; node++) {
      link(node + 1, 1 / subgame.size);
    }
    for (let node = 0; node < subgame.size; node++) {
      const [rows, columns] = subgame.tables[node].counts;
      const first = subgame.firstWeight[node];
      let exit = discount;
      firstEdge[node + 1] = count;
      for (let offset = 0; offset < rows * columns; offset++) {
        const pair = subgame.firstPair[node] + offset;
        const row = Math.floor(offset / columns);
        const weight =
          (1 - discount) * mixes[first + row] * mixes[first + rows + (offset % columns)];
        exit += weight * subgame.exits[pair];
        payoffs[node + 1] += weight * subgame.payoffs[pair];
        for (let edge = subgame.firstEdge[pair]; edge < subgame.firstEdge[pair + 1]; edge++) {
          link(subgame.targets[edge] + 1, weight * subgame.chances[edge]);
        }
      }
      link(size - 1, exit);
    }
    firstEdge.fill(count, size - 1);
    this.budget.spendArithmetic(10 * subgame.sweepCost + 5_000);
    const lastEdge = firstEdge.subarray(1);
    const chain = { size, kinds: new Uint8Array(size), firstEdge, lastEdge, targets, chances };
    return { chain, payoffs };
  }
}
