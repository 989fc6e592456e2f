import { COMPARISONS, isNear, lookUp, OPERATIONS, type Operation } from "../../plan/operations.js";
import { cellOf, type Expression, type FieldAt, type Plan } from "../../plan/plan.js";
import type { FightState } from "../../runtime/fight-state.js";
import type { Layout } from "./layout.js";
import { FIXED, type World } from "./worlds.js";

/** Whole numbers up to here add without rounding, however a turn shifts them. */
const SHIFTABLE = 2 ** 40;

export function isShiftable(value: number): boolean {
  return Number.isInteger(value) && Math.abs(value) <= SHIFTABLE;
}

/** A comparison takes a fraction that is near a whole number for that number. */
function asCompared(value: number): number {
  const whole = Math.round(value);
  return whole === value || isNear(value, whole) ? whole : value;
}

/** For each slot, the starting values from which a turn goes the same way. */
export interface Box {
  readonly low: number[];
  readonly high: number[];
}

export function boundless(slots: number): Box {
  return { low: Array(slots).fill(-Infinity), high: Array(slots).fill(Infinity) };
}

/**
 * Evaluates expressions in a turn that began in one state, and finds the box of states that it
 * stands for. `hp - 7` says nothing about hp, `hp - 7 > 0` keeps it above 7, and `hp / 2` pins it.
 * So one run of a turn serves most of a fight's states.
 */
export class Reader {
  readonly box: Box;
  /** The source of the value that `read` last gave. */
  source: number = FIXED;
  private readonly plan: Plan;
  private readonly state: FightState;
  private readonly layout: Layout;
  private readonly start: Float64Array;

  constructor(plan: Plan, state: FightState, layout: Layout, start: Float64Array) {
    this.plan = plan;
    this.state = state;
    this.layout = layout;
    this.start = start;
    this.box = boundless(start.length);
  }

  /** The value, on the understanding that what follows depends on exactly what it is. */
  exact(expression: Expression, world: World): number {
    const value = this.read(expression, world);
    this.pin(this.source);
    this.source = FIXED;
    return value;
  }

  cell({ fighter, field, start }: FieldAt, world: World): number {
    return cellOf(this.plan, this.exact(fighter, world), field, start);
  }

  read(expression: Expression, world: World): number {
    switch (expression.op) {
      case "number":
        return this.fixed(expression.value);
      case "constant":
        return this.fixed(this.state.constants[expression.index]);
      case "register":
        return this.held(this.layout.firstRegister + expression.index, world);
      case "roundNumber":
        return this.held(this.layout.roundSlot, world);
      case "field": {
        const cell = this.cell(expression, world);
        const slot = this.layout.slotOfCell[cell];
        return slot < 0 ? this.fixed(this.state.cells[cell]) : this.held(slot, world);
      }
      case "rosterStat":
        throw new TypeError("Only the setup reads the roster.");
      case "if":
        return this.read(
          expression.operands[this.exact(expression.operands[0], world) ? 1 : 2],
          world,
        );
      case "lookup":
        return Number(
          expression.operands.reduce<ReturnType<typeof lookUp>>(
            (table, key) => lookUp(table, this.exact(key, world)),
            this.plan.tables[expression.table],
          ),
        );
      case "sheetCell":
        return this.state.columns[expression.column][this.exact(expression.operands[0], world) + 1];
      case "has":
      case "listLength":
      case "listCount":
      case "listPosition":
      case "listItem": {
        const [list, item] = expression.operands.map((operand) => this.exact(operand, world));
        return this.state.codec[expression.op](list, item);
      }
      default:
        return this.operate(expression.op, expression.operands, world);
    }
  }

  private operate(op: Operation, operands: readonly Expression[], world: World): number {
    const a = this.read(operands[0], world);
    const aSource = this.source;
    const b = operands.length > 1 ? this.read(operands[1], world) : this.fixed(0);
    const bSource = this.source;
    const isFixed = aSource === FIXED && bSource === FIXED;
    this.source = isFixed ? FIXED : this.follow(op, a, aSource, b, bSource);
    return OPERATIONS[op](a, b);
  }

  /** Narrows the box as far as the operation needs, and gives the source of its result. */
  private follow(op: Operation, x: number, aSource: number, y: number, bSource: number): number {
    const [a, b] = COMPARISONS.has(op) ? [asCompared(x), asCompared(y)] : [x, y];
    switch (op) {
      case "+":
        return aSource === FIXED
          ? this.shift(b, bSource, a, aSource)
          : this.shift(a, aSource, b, bSource);
      case "-":
        return this.shift(a, aSource, -b, bSource);
      case "<":
      case ">=":
        this.keepOrder(a, aSource, b, bSource);
        return FIXED;
      case ">":
      case "<=":
        this.keepOrder(b, bSource, a, aSource);
        return FIXED;
      case "==":
      case "!=":
        if (a <= b) {
          this.keepOrder(a, aSource, b, bSource);
        }
        if (b <= a) {
          this.keepOrder(b, bSource, a, aSource);
        }
        return FIXED;
      case "min":
      case "max":
        this.keepOrder(a, aSource, b, bSource);
        return a < b === (op === "min") ? aSource : bSource;
      case "isFinite":
      case "isWhole":
        return FIXED;
      default:
        this.pin(aSource);
        this.pin(bSource);
        return FIXED;
    }
  }

  private shift(value: number, source: number, by: number, bySource: number): number {
    this.pin(bySource);
    if (isShiftable(by) && isShiftable(value + by)) {
      return source;
    }
    this.pin(source);
    return FIXED;
  }

  /** Keeps the answer to `a < b` as it is. */
  private keepOrder(a: number, aSource: number, b: number, bSource: number): void {
    if (aSource === bSource) {
      return;
    }
    if (aSource === FIXED) {
      this.keep(
        bSource,
        a < b ? Math.floor(a) + 1 - b : -Infinity,
        a < b ? Infinity : Math.floor(a) - b,
      );
      return;
    }
    this.keep(
      aSource,
      a < b ? -Infinity : Math.ceil(b) - a,
      a < b ? Math.ceil(b) - 1 - a : Infinity,
    );
    if (bSource !== FIXED) {
      this.keep(bSource, a < b ? 0 : -Infinity, a < b ? Infinity : 0);
    }
  }

  /** Lets the slot start only this far below and above where it did. */
  private keep(slot: number, below: number, above: number): void {
    const { low, high } = this.box;
    low[slot] = Math.max(low[slot], this.start[slot] + below);
    high[slot] = Math.min(high[slot], this.start[slot] + above);
  }

  private pin(source: number): void {
    if (source !== FIXED) {
      this.keep(source, 0, 0);
    }
  }

  private fixed(value: number): number {
    this.source = FIXED;
    return value;
  }

  private held(index: number, { values, sources }: World): number {
    this.source = sources[index];
    if (this.source !== FIXED && !isShiftable(values[index])) {
      this.pin(this.source);
      this.source = FIXED;
    }
    return values[index];
  }
}
