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
  /** How many rolls it had had after the latest picks, and whether the game has rolled since. */
  rolls: number = 0;
  hasRolled: boolean = false;
  /** How many picks a person has made in this fight. */
  madeByHand: number = 0;
  /** How many scripts that can change the fighters have begun in it. */
  scripts: number = 0;
  /** By picker: the option that it took at the latest choice. */
  readonly taken: number[] = [0, 0];
  private readonly decide: (choice: OpenChoice) => readonly number[];
  private readonly offered: readonly OfferList[] = [new OfferList(), new OfferList()];

  constructor(decide: (choice: OpenChoice) => readonly number[]) {
    this.decide = decide;
  }

  beginFight(): void {
    this.fights++;
    this.effort = this.rolls = this.madeByHand = this.scripts = 0;
    this.offered[0].count = this.offered[1].count = 0;
  }

  offer(seat: number, option: number, habit: number): void {
    const list = this.offered[seat];
    list.options[list.count] = option;
    list.habits[list.count++] = habit;
  }

  choose(
    step: ChooseStep,
    locals: (number | Pool)[],
    registers: (number | Pool)[],
    fighter: number,
    otherFighter?: number,
  ): void {
    const first = this.offered[0].close(fighter);
    const pickers =
      otherFighter === undefined ? [first] : [first, this.offered[1].close(otherFighter)];
    const picks = this.decide({ step, pickers, locals, registers });
    for (let seat = 0; seat < pickers.length; seat++) {
      this.taken[seat] = pickers[seat].options[picks[seat]];
    }
  }
}

/** Keeps its room from one choice to the next, since an array is slow to grow. */
class OfferList {
  readonly options: number[] = [];
  readonly habits: number[] = [];
  count: number = 0;

  close(fighter: number): Offers {
    const { count } = this;
    const options = new Array<number>(count);
    const habits = new Array<number>(count);
    for (let index = 0; index < count; index++) {
      options[index] = this.options[index];
      habits[index] = this.habits[index];
    }
    this.count = 0;
    return { fighter, options, habits };
  }
}
