import type { Pool } from "../dice/roller.js";
import type { ChooseStep } from "../plan/plan.js";

/** One fighter's part in an open choice. */
export interface Offers {
  readonly fighter: number;
  readonly options: readonly number[];
  /** By option: the habit's score for it. */
  readonly habits: readonly number[];
}

/** A `choose` step that a played fight has reached. */
export interface OpenChoice {
  readonly step: ChooseStep;
  /** In the order of the step's. Two where the picks are made at once and in secret. */
  readonly pickers: readonly Offers[];
  /** The value of each of the step's `locals`. */
  readonly locals: readonly (number | Pool)[];
  /** By register, for finding the choice in a solved match. */
  readonly registers: readonly (number | Pool)[];
}

/** Collects what printed code offers, and has the picks made. */
export class Picker {
  /** How many picks a person has made in this fight. */
  madeByHand: number = 0;
  /** How many scripts that can change the fighters have begun in it. */
  scripts: number = 0;
  private readonly decide: (choice: OpenChoice) => readonly number[];
  private offered: { options: number[]; habits: number[] }[] = [];

  constructor(decide: (choice: OpenChoice) => readonly number[]) {
    this.decide = decide;
  }

  offer(seat: number, option: number, habit: number): void {
    this.offered[seat] ??= { options: [], habits: [] };
    this.offered[seat].options.push(option);
    this.offered[seat].habits.push(habit);
  }

  /** Gives the option that each picker takes. */
  choose(
    step: ChooseStep,
    fighters: number[],
    locals: (number | Pool)[],
    registers: (number | Pool)[],
  ): readonly number[] {
    const pickers = fighters.map((fighter, seat) => ({ fighter, ...this.offered[seat] }));
    this.offered = [];
    return this.decide({ step, pickers, locals, registers }).map(
      (pick, seat) => pickers[seat].options[pick],
    );
  }
}
