import { cellCount, cellOf } from "../../plan/cells.js";
import type { Plan } from "../../plan/plan.js";

/**
 * Where the solver keeps what can change. The first slots are a state: each fighter's changing
 * fields, then the round. A world adds the marks of `for` loops, its choice, and then the registers.
 */
export class Layout {
  /** Fighter `f` has the slots from `firstSlot[f]` up to `firstSlot[f + 1]`. */
  readonly firstSlot: number[] = [0];
  /** -1 for a cell that never changes. */
  readonly slotOfCell: Int32Array;
  readonly roundSlot: number;
  readonly markSlots: number[] = [];
  /** Holds the options offered so far, and in a world that has stopped at a choice, its pause. */
  readonly choiceSlot: number;
  readonly firstRegister: number;
  readonly width: number;
  private readonly compared: Map<readonly number[], number[]> = new Map();

  constructor(plan: Plan) {
    this.slotOfCell = new Int32Array(cellCount(plan)).fill(-1);
    let slot = 0;
    plan.changing.forEach((fields, fighter) => {
      for (const field of fields) {
        this.slotOfCell[cellOf(plan, fighter, field)] = slot++;
      }
      this.firstSlot.push(slot);
    });
    this.roundSlot = slot++;
    for (let fighter = 0; fighter < plan.fighterCount; fighter++) {
      for (let mark = plan.standingField + 1; mark < plan.fieldCount; mark++) {
        this.markSlots.push(slot);
        this.slotOfCell[cellOf(plan, fighter, mark)] = slot++;
      }
    }
    this.choiceSlot = slot++;
    this.firstRegister = slot;
    this.width = slot + plan.registerCount;
  }

  /** The slots that tell worlds apart while these registers are live. */
  slotsWith(live: readonly number[]): readonly number[] {
    let slots = this.compared.get(live);
    if (!slots) {
      slots = [...Array(this.firstRegister).keys(), ...live.map((at) => this.firstRegister + at)];
      this.compared.set(live, slots);
    }
    return slots;
  }
}
