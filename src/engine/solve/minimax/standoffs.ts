import type { Work } from "../../work.js";
import type { Budget } from "../support/budget.js";
import type { BestPicks } from "./best-picks.js";
import { PLAYERS, type Player } from "./choice-chain.js";
import { LEAST_GAIN, Replies } from "./replies.js";
import { type Subgame, signOf } from "./subgame.js";

/** Mixes for both players, with the values that they prove. */
export interface ProvedPlay {
  readonly mixes: Float64Array;
  readonly values: Float64Array;
  /** By node: how far its true value may be from its estimate. */
  readonly errors: Float64Array;
  /** The largest of `errors`. */
  readonly error: number;
}

const DISCOUNTS: readonly number[] = [1e-3, 1e-6, 1e-9, 1e-12, 1e-14];
/** A reply could wait for a rarer pick than this, and gain too little at each step to be seen. */
const SLIGHTEST = 1e-9;
const CLOSE_ENOUGH = { open: 1e-12, secret: 1e-10 };
/** Newton's method is quick but can cycle, so after so many steps a sure method takes over. */
const STEPS = { newton: 40, all: 100 };

/**
 * Solves a subgame in which a player can wait, for free or nearly so, where interval iteration fails.
 *
 * It guesses mixes, and then proves them: what each player's assure against the best reply is a
 * bound on the values. So a poor guess can only cost time. The guesses come from the game in which
 * each step has a small chance of ending it as a draw. That game has one solution, in which whoever
 * is ahead presses on and whoever is behind waits, and its values tend to the true ones.
 */
export class Standoffs {
  private readonly subgame: Subgame;
  private readonly picks: BestPicks;
  private readonly replies: Replies;

  constructor(subgame: Subgame, picks: BestPicks, budget: Budget) {
    this.subgame = subgame;
    this.picks = picks;
    this.replies = new Replies(subgame, picks, budget);
  }

  *solve(estimate: Float64Array): Work<Omit<ProvedPlay, "error">> {
    const { subgame, replies } = this;
    const mixes = this.picksFor(estimate);
    if (!subgame.hasChoice) {
      const errors = new Float64Array(subgame.size);
      return { mixes, values: yield* replies.valuesOf(mixes, 0), errors };
    }
    const enough = subgame.hasSecretPicks ? CLOSE_ENOUGH.secret : CLOSE_ENOUGH.open;
    const first = yield* this.prove(mixes);
    let best = first;
    for (const discount of DISCOUNTS) {
      if (best.error > enough) {
        const values = yield* this.solveDiscounted(mixes, discount);
        const next = yield* this.prove(this.withoutSlips(mixes, values, discount));
        best = next.error < best.error ? next : best;
      }
    }
    if (best !== first) {
      // A discount breaks ties by haste. The preferred options should, if they do as well.
      const preferred = yield* this.prove(this.picksFor(best.values));
      best = preferred.error <= Math.max(enough, best.error) ? preferred : best;
    }
    // A gain too small to see may be had at every step.
    const stays = yield* replies.staysUnder(best.mixes);
    return { ...best, errors: best.errors.map((error, node) => error + LEAST_GAIN * stays[node]) };
  }

  private picksFor(values: Float64Array): Float64Array {
    const mixes = new Float64Array(this.subgame.firstWeight[this.subgame.size]);
    this.picks.choose(values, mixes, false);
    return mixes;
  }

  private *prove(guess: Float64Array): Work<ProvedPlay> {
    const mixes = this.without(guess, () => SLIGHTEST);
    const lower = yield* this.replies.assuredBy(0, mixes, 0);
    const upper = yield* this.replies.assuredBy(1, mixes, 0);
    const values = lower.map((low, node) => (low + upper[node]) / 2);
    const errors = lower.map((low, node) => Math.abs(upper[node] - low) / 2);
    return { mixes, values, errors, error: farthestApart(lower, upper) / 2 };
  }

  /** Improves the mixes in place: by the method of Pollatschek and Avi-Itzhak, then of Hoffman and Karp. */
  private *solveDiscounted(mixes: Float64Array, discount: number): Work<Float64Array> {
    const { subgame, picks, replies } = this;
    let values = yield* replies.valuesOf(mixes, discount);
    for (let step = 0; step < STEPS.all; step++) {
      const before = values;
      for (let node = 0; node < subgame.size; node++) {
        picks.solveNode(node, values, mixes);
      }
      values = yield* step < STEPS.newton
        ? replies.valuesOf(mixes, discount)
        : replies.assuredBy(0, mixes, discount);
      if (farthestApart(before, values) < LEAST_GAIN) {
        break;
      }
    }
    return values;
  }

  /**
   * Under a discount, one who is not ahead can afford a rare risk, since time runs out before it
   * tells. Without one, the other would wait for it. Such risks shrink at least as the discount's root.
   */
  private withoutSlips(mixes: Float64Array, values: Float64Array, discount: number): Float64Array {
    const slight = 3 * Math.sqrt(discount);
    return this.without(mixes, (node, player) =>
      signOf(player) * values[node] < slight ? slight : 0,
    );
  }

  /** The mixes without the picks that are rarer than `leastAt` allows. */
  private without(
    mixes: Float64Array,
    leastAt: (node: number, player: Player) => number,
  ): Float64Array {
    const { subgame } = this;
    const cleaned = mixes.slice();
    for (let node = 0; node < subgame.size; node++) {
      for (const player of PLAYERS) {
        const first = subgame.mixAt(node, player);
        const mix = cleaned.subarray(first, first + subgame.tables[node].counts[player]);
        const least = Math.min(leastAt(node, player), 0.5 / mix.length);
        const kept = mix.map((weight) => (weight < least ? 0 : weight));
        const total = kept.reduce((sum, weight) => sum + weight);
        mix.set(kept.map((weight) => weight / total));
      }
    }
    return cleaned;
  }
}

function farthestApart(a: Float64Array, b: Float64Array): number {
  return a.reduce((most, value, node) => Math.max(most, Math.abs(value - b[node])), 0);
}
