import { cellCount, cellOf, type Plan } from "../../plan/plan.js";

/**
 * Where the solver keeps what can change. The first slots are a state: each fighter's changing
 * fields, then the round. A world adds the marks of `for` loops, and then the registers.
 */
export class Layout {
  /** Fighter `f` has the slots from `firstSlot[f]` up to `firstSlot[f + 1]`. */
  readonly firstSlot: readonly number[];
  /** -1 for a cell that never changes. */
  readonly slotOfCell: Int32Array;
  readonly roundSlot: number;
  readonly stateSlots: number;
  readonly firstRegister: number;
  readonly width: number;

  constructor(plan: Plan) {
    const fighters = plan.changing.length;
    const firstSlot = [0];
    let slot = 0;
    this.slotOfCell = new Int32Array(cellCount(plan)).fill(-1);
    plan.changing.forEach((fields, fighter) => {
      for (const field of fields) {
        this.slotOfCell[cellOf(plan, fighter, field)] = slot++;
      }
      firstSlot.push(slot);
    });
    this.firstSlot = firstSlot;
    this.roundSlot = slot++;
    this.stateSlots = slot;
    for (let fighter = 0; fighter < fighters; fighter++) {
      for (let mark = plan.standingField + 1; mark < plan.fieldCount; mark++) {
        this.slotOfCell[cellOf(plan, fighter, mark)] = slot++;
      }
    }
    this.firstRegister = slot;
    this.width = slot + plan.registerCount;
  }
}
