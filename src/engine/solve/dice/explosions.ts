import { LIMITS } from "../../../rules/limits.js";
import type { Budget } from "../support/budget.js";

/** One way that some exploding dice can go: how many new dice are high enough to explode, and not. */
export interface ExtraDice {
  readonly chance: number;
  readonly high: number;
  readonly low: number;
}

/** Far under what the solver follows, and under the rounding of any sum of chances. */
const NEGLIGIBLE = 1e-24;

/**
 * The dice that explosions add, when a new die explodes with chance p. One explosion adds j high
 * dice and a low one with chance p^j (1 - p), for j under the limit L, or else L high dice with
 * chance p^L. That for k explosions is the k-fold convolution.
 */
export class Explosions {
  private readonly budget: Budget;
  private readonly one: readonly ExtraDice[];
  private readonly byCount: (readonly ExtraDice[])[] = [[{ chance: 1, high: 0, low: 0 }]];

  constructor(budget: Budget, explodes: number) {
    this.budget = budget;
    this.one = Array.from({ length: LIMITS.explosions + 1 }, (_, high) => {
      const low = Number(high < LIMITS.explosions);
      return { chance: explodes ** high * (low ? 1 - explodes : 1), high, low };
    }).filter(({ chance }) => chance > 0);
  }

  of(count: number): readonly ExtraDice[] {
    while (this.byCount.length <= count) {
      this.byCount.push(this.withOneMore(this.byCount[this.byCount.length - 1]));
    }
    return this.byCount[count];
  }

  /** The negligible ways are counted as one of them, so that their chance is still accounted for. */
  private withOneMore(ways: readonly ExtraDice[]): ExtraDice[] {
    this.budget.spendSteps(ways.length * this.one.length);
    const sums = new Map<number, ExtraDice>();
    for (const before of ways) {
      for (const added of this.one) {
        const [high, low] = [before.high + added.high, before.low + added.low];
        const key = high * (LIMITS.dice + 1) + low;
        const chance = (sums.get(key)?.chance ?? 0) + before.chance * added.chance;
        sums.set(key, { chance, high, low });
      }
    }
    const all = [...sums.values()];
    const faint = all.filter(({ chance }) => chance < NEGLIGIBLE);
    const lost = faint.reduce((sum, { chance }) => sum + chance, 0);
    const kept = all.filter(({ chance }) => chance >= NEGLIGIBLE);
    return lost > 0 ? [...kept, { ...faint[0], chance: lost }] : kept;
  }
}
