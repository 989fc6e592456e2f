import { addressOf } from "../plan/addresses.js";
import type { Plan } from "../plan/plan.js";
import type { FightState } from "../runtime/fight-state.js";

/** A fight at the end of a round. If a later round ends the same way, it repeats for ever. */
export class Snapshot {
  round: number = 0;
  private rolls: number = 0;
  private picksByHand: number = 0;
  private readonly plan: Plan;
  private readonly watched: Int32Array;
  private readonly values: Float64Array;

  constructor(plan: Plan) {
    this.plan = plan;
    this.watched = Int32Array.from(
      plan.changing.flatMap((fields, fighter) =>
        fields.map((field) => addressOf(plan, fighter, field)),
      ),
    );
    this.values = new Float64Array(this.watched.length);
  }

  take(state: FightState): void {
    for (let index = 0; index < this.watched.length; index++) {
      this.values[index] = state.memory[this.watched[index]];
    }
    this.round = state.round;
    this.rolls = state.roller.rolls;
    this.picksByHand = state.picker.madeByHand;
  }

  repeatsIn(state: FightState): boolean {
    // A die may fall differently next time, and a person may pick differently.
    const mayDiffer =
      state.roller.rolls !== this.rolls || state.picker.madeByHand !== this.picksByHand;
    if (mayDiffer || this.round + 1 < this.plan.lastDistinctRound) {
      return false;
    }
    for (let index = 0; index < this.watched.length; index++) {
      if (this.values[index] !== state.memory[this.watched[index]]) {
        return false;
      }
    }
    return true;
  }
}
