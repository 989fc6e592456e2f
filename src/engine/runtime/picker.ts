import type { Pool } from "../dice/roller.js";
import { OPERATIONS } from "../plan/operations.js";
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

/** The first of the highest scores, as `highest` finds it. */
export function habitsPick(scores: readonly number[]): number {
  let best = 0;
  for (let at = 1; at < scores.length; at++) {
    best = scores[at] > scores[best] && OPERATIONS[">"](scores[at], scores[best]) ? at : best;
  }
  return best;
}

/** Collects what printed code offers, and has the picks made. */
export class Picker {
  /** How many fights have begun, by which whoever picks can tell one from the next. */
  fights: number = 0;
  /** What the picks of this fight have taken, in the units of `Simulator.effort`. */
  effort: number = 0;
  /** How many picks a person has made in this fight. */
  madeByHand: number = 0;
  /** How many scripts that can change the fighters have begun in it. */
  scripts: number = 0;
  private readonly decide: (choice: OpenChoice) => readonly number[];
  private offered: { fighter: number; options: number[]; habits: number[] }[] = [];

  constructor(decide: (choice: OpenChoice) => readonly number[]) {
    this.decide = decide;
  }

  beginFight(): void {
    this.fights++;
    this.effort = this.madeByHand = this.scripts = 0;
    this.offered = [];
  }

  offer(seat: number, option: number, habit: number): void {
    this.offered[seat] ??= { fighter: 0, options: [], habits: [] };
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
    const pickers = this.offered;
    this.offered = [];
    for (let seat = 0; seat < fighters.length; seat++) {
      pickers[seat].fighter = fighters[seat];
    }
    const [pick, otherPick] = this.decide({ step, pickers, locals, registers });
    const option = pickers[0].options[pick];
    return pickers.length === 1 ? [option] : [option, pickers[1].options[otherPick]];
  }
}
