import type { FighterRecord, FighterState } from "../../core/events.js";
import type { Rulebook } from "../../rules/model.js";
import { NOBODY } from "../../rules/program.js";
import type { Seat } from "../lineup.js";
import type { Sides } from "../plan/plan.js";
import { showField } from "./field-text.js";
import type { FightState } from "./fight-state.js";

/** The fighters of one replay: those whom the sides list, and then each summon as it first arrives. */
export class Cast {
  private readonly names: readonly string[];
  private readonly viewers: Sides;
  private readonly rulebook: Rulebook;
  private readonly seats: readonly Seat[];
  private readonly state: FightState;
  /** The seat of each who has joined. */
  private readonly members: number[];
  /** By seat: how it first entered, and for a summon, how it last left. */
  private readonly starts: Map<number, FighterState> = new Map();
  private readonly ends: Map<number, FighterState> = new Map();

  constructor(
    rulebook: Rulebook,
    seats: readonly Seat[],
    state: FightState,
    names: readonly string[],
    viewers: Sides,
  ) {
    this.viewers = viewers;
    this.rulebook = rulebook;
    this.seats = seats;
    this.state = state;
    this.names = names;
    this.members = [...state.plan.listed];
  }

  /** How the log names the fighter in this seat. */
  indexOf(seat: number): number {
    return seat === NOBODY ? NOBODY : this.members.indexOf(seat);
  }

  /** Notes each fighter who is in the fight, and was not noted before. */
  noteArrivals(seats: Iterable<number> = this.seats.keys()): void {
    for (const seat of seats) {
      if (this.state.isPresent(seat) && !this.starts.has(seat)) {
        if (this.seats[seat].summon) {
          this.members.push(seat);
        }
        this.starts.set(seat, this.stateOf(seat));
      }
    }
  }

  noteGone(seat: number): void {
    this.ends.set(seat, this.fieldsOf(seat, true));
  }

  stateOf(seat: number): FighterState {
    const isPresent = this.state.isPresent(seat);
    return (!isPresent && this.ends.get(seat)) || this.fieldsOf(seat, isPresent);
  }

  /** For each who has joined, in the log's order. */
  map<Value>(read: (seat: number) => Value): Value[] {
    return this.members.map(read);
  }

  records(): FighterRecord[] {
    return this.map((seat) => {
      const { side, wave, class: ofClass } = this.seats[seat];
      return {
        name: this.names[seat],
        class: this.rulebook.classes[ofClass].name,
        side,
        ...(wave > 0 && { wave: wave + 1, entered: this.state.isPresent(seat) }),
        start: this.starts.get(seat) ?? this.stateOf(seat),
        state: this.stateOf(seat),
        standing: this.state.stands(seat),
      };
    });
  }

  /** One who has yet to enter has no vars. */
  private fieldsOf(seat: number, hasVars: boolean): FighterState {
    const { rulebook, state } = this;
    const shared = seat === 0 || seat === state.plan.firstCount ? rulebook.shared : [];
    const vars = hasVars ? [...rulebook.classes[this.seats[seat].class].vars, ...shared] : [];
    const fields = [...rulebook.stats.keys(), ...vars.map(({ field }) => field), rulebook.health];
    return Object.fromEntries(
      fields.map((field) => [
        rulebook.fields[field].name,
        showField(rulebook, state, [seat, field], this.names, this.viewers),
      ]),
    );
  }
}
