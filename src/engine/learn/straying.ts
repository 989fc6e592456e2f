import type { Roller } from "../dice/roller.js";

/** How often a side sets out to stray. */
const STARTS = 0.12;

/**
 * Picks at random now and then, so that every pair of a table is met. It may keep to that kind of
 * pick for long, as a stubborn foe would: one run in ten lasts ten picks or more.
 */
export class Straying {
  /** The pick's rank by the habit, which tells "always switch" better than its place in the list does. */
  private rank: number = 0;
  private run: number = 0;

  /** An index into the options, of which these are the habit's scores. Null where it keeps to its mix. */
  pick(habits: readonly number[], roller: Roller): number | null {
    const count = habits.length;
    if (this.run > 0 && this.rank < count && roller.chance(this.run / (this.run + 1))) {
      this.run++;
    } else if (roller.chance(STARTS)) {
      this.run = 1;
      this.rank = roller.pick(count);
    } else {
      this.run = 0;
      return null;
    }
    return [...habits.keys()].sort((a, b) => habits[b] - habits[a] || a - b)[this.rank];
  }

  endFight(): void {
    this.run = 0;
  }
}
