import { NOBODY } from "../../../rules/program.js";
import type { CompiledLineup } from "../../compile/compiled-lineup.js";
import { addressOf } from "../../plan/addresses.js";
import type { NamedValue, Plan } from "../../plan/plan.js";
import type { FightState } from "../../runtime/fight-state.js";
import type { OpenChoice } from "../../runtime/picker.js";
import type { SideIndex } from "./policy.js";
import { DICE_SEEN, Fact, Senses } from "./senses.js";

/** The value of a sense that does not apply. */
export const UNSEEN = Infinity;

/** Positions are told apart by a weighted sum, and the weights grow by this much. */
const GROWTH = 1.0123456789;

/** Takes one more value into the number that stands for a position. */
export function fold(position: number, value: number): number {
  return position * GROWTH + (value === UNSEEN ? -1 : value);
}

/** What one side's senses show of a fight, at a choice. */
export class View {
  readonly senses: Senses;
  /** One array, since that is the quickest to search for what has changed. */
  readonly values: Float64Array;
  private readonly state: FightState;
  /** The places of the senses that are read, but for the round. */
  private readonly placesRead: readonly number[];
  private readonly standingAt: number;
  private readonly healthAt: number;
  private latestChoice: OpenChoice | null = null;
  private latestFight: number = -1;
  private latestMoment: number = -1;

  /** It spares itself the work of some senses that are not read. */
  constructor(
    lineup: CompiledLineup,
    state: FightState,
    side: SideIndex,
    isRead: (name: string) => boolean = () => true,
  ) {
    const { plan } = lineup;
    this.state = state;
    this.senses = new Senses(lineup, state, side, isRead);
    this.standingAt = this.senses.memoryAt + addressOf(plan, 0, plan.standingField);
    this.healthAt = this.senses.memoryAt + addressOf(plan, 0, plan.healthField);
    this.placesRead = this.senses.shared.flatMap(({ name, at }) =>
      isRead(name) && at !== Fact.round ? at : [],
    );
    this.values = new Float64Array(this.senses.size).fill(UNSEEN);
  }

  /** How many picks the side had already made in this turn, at the choice last looked at. */
  get picks(): number {
    return this.values[Fact.picks];
  }

  /** The round, as far as rounds differ. */
  get round(): number {
    return this.values[Fact.round];
  }

  /** One number that stands for all that is read of the latest look, but for the round. */
  get position(): number {
    return this.placesRead.reduce((sum, at) => fold(sum, this.values[at]), 0);
  }

  /** It must look at each of the side's choices, and may look again. */
  lookAt(choice: OpenChoice, seat: number): void {
    const { step, pickers, locals } = choice;
    const { values, state } = this;
    const { copies } = this.senses;
    const { plan, memory } = state;
    values.set(memory, this.senses.memoryAt);
    values[Fact.picker] = pickers[seat].fighter;
    values[Fact.rival] = pickers[pickers.length - 1 - seat].fighter;
    for (let index = 0; index < copies.length; index++) {
      const { fighter, from, to } = copies[index];
      values[to] = memory[from + (values[fighter] | 0)];
    }
    values[Fact.round] = Math.min(
      state.round,
      state.cap < Infinity ? state.cap : plan.lastDistinctRound,
    );
    if (choice !== this.latestChoice) {
      this.latestChoice = choice;
      this.noteNewChoice();
    }
    this.lookAtSide(0, 0, plan.firstCount);
    this.lookAtSide(1, plan.firstCount, plan.fighterCount);
    this.lookAtLocals(step.locals, locals);
  }

  lookAtOption(option: number, isHabit: boolean): void {
    this.values[Fact.option] = option;
    this.values[Fact.isHabit] = isHabit ? 1 : 0;
  }

  /** Counts it, and looks at what can change only from turn to turn. */
  private noteNewChoice(): void {
    const { values, state } = this;
    const moment = state.turns + state.round;
    if (state.picker.fights === this.latestFight && moment === this.latestMoment) {
      values[Fact.picks]++;
      return;
    }
    if (state.picker.fights !== this.latestFight) {
      // A cell may be edited between fights.
      for (const [column, at] of this.senses.columnsAt) {
        values.set(column, at);
      }
    }
    this.latestFight = state.picker.fights;
    this.latestMoment = moment;
    values[Fact.picks] = 0;
    for (let at = Fact.places; at < this.senses.memoryAt; at++) {
      values[at] = UNSEEN;
    }
    // Before the first turn, the order may still be that of the fight before.
    const { fighters, count } = state.order;
    for (let place = state.turns > 0 ? 0 : count; place < count; place++) {
      values[Fact.places + fighters[place]] = place;
    }
  }

  /** At the latest look. */
  healthOf(fighter: number): number {
    return this.values[this.healthAt + fighter];
  }

  private lookAtSide(side: SideIndex, from: number, to: number): void {
    const { values, standingAt, healthAt } = this;
    let standing = 0;
    let health = 0;
    for (let fighter = from; fighter < to; fighter++) {
      if (values[standingAt + fighter] === 1) {
        standing++;
        health += values[healthAt + fighter];
      }
    }
    values[Fact.standing + side] = standing;
    values[Fact.health + side] = health;
  }

  private lookAtLocals(named: readonly NamedValue[], locals: OpenChoice["locals"]): void {
    const { values } = this;
    for (let index = 0; index < this.senses.locals.length; index++) {
      values[this.senses.locals[index].at] = UNSEEN;
    }
    const localsAt = this.senses.localsAt.get(named) ?? [];
    for (let index = 0; index < localsAt.length; index++) {
      const at = localsAt[index];
      if (at < 0) {
        continue;
      }
      const value = locals[index];
      if (typeof value !== "number") {
        values[at] = value.count;
        for (let rank = 1; rank <= DICE_SEEN; rank++) {
          values[at + rank] = value.nth(rank);
        }
        continue;
      }
      values[at] = value;
      if (named[index].type === "fighter" && value !== NOBODY) {
        values[at + 1] = this.healthOf(value);
      }
    }
  }
}

/** Whether a side has cards that the other cannot see. */
export function hidesCards({ countedLists }: Plan): boolean {
  return countedLists.some(({ cards }) => cards?.isHidden);
}
