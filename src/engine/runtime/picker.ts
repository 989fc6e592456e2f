/** One fighter's part in an open choice. */
export interface Offers {
  readonly fighter: number;
  readonly options: readonly number[];
  /** By option: the habit's score for it. */
  readonly habits: readonly number[];
}

/** A `choose` step that a played fight has reached. */
export interface OpenChoice {
  readonly site: number;
  /** Two where the picks are made at once and in secret. */
  readonly pickers: readonly Offers[];
}

/** Gives each picker's pick, which is one of its options. It may throw, to stop the fight there. */
export type Decide = (choice: OpenChoice) => readonly number[];

/** Collects what printed code offers, and has the picks made. */
export class Picker {
  decide: Decide | null = null;
  private offered: { options: number[]; habits: number[] }[] = [];

  offer(seat: number, option: number, habit: number): void {
    this.offered[seat] ??= { options: [], habits: [] };
    this.offered[seat].options.push(option);
    this.offered[seat].habits.push(habit);
  }

  choose(site: number, fighters: number[]): readonly number[] {
    if (!this.decide) {
      throw new TypeError("A fight with open choices was played with no one to make them.");
    }
    const pickers = fighters.map((fighter, seat) => ({ fighter, ...this.offered[seat] }));
    this.offered = [];
    return this.decide({ site, pickers });
  }
}
