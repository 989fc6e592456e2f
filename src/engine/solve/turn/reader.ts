import { addressOf } from "../../plan/addresses.js";
import { COMPARISONS, isNear, lookUp, OPERATIONS, type Operation } from "../../plan/operations.js";
import type { Expression, FieldAt } from "../../plan/plan.js";
import type { FightState } from "../../runtime/fight-state.js";
import type { Layout } from "../prepare/layout.js";
import type { Bound, Box } from "./boxes.js";
import { FIXED, isShiftable, unread, type World } from "./worlds.js";

/**
 * Evaluates expressions in a script that began in one state, and finds the box of states that it
 * stands for. `hp - 7` says nothing about hp, `hp - 7 > 0` keeps it above 7, and `hp / 2` pins it.
 * So one run of a turn serves most of a fight's states.
 *
 * The solver's soundness rests on this invariant: from every start in the box, each value read so
 * far is the same if it is `FIXED`, and otherwise differs by just as much as its source's start does.
 */
export class Reader {
  /** The source of the value that `read` last gave. */
  source: number = FIXED;
  private readonly state: FightState;
  private readonly layout: Layout;
  private readonly start: readonly number[];
  /** By variable: whether it is better pinned than another, since the script outside has it fixed anyway. */
  private readonly minor: readonly boolean[];
  /** By variable, once it has been read: the starting values that the box allows it. */
  private readonly bounds: (Bound | undefined)[];

  constructor(
    state: FightState,
    layout: Layout,
    start: readonly number[],
    minor: readonly boolean[],
  ) {
    this.minor = minor;
    this.state = state;
    this.layout = layout;
    this.start = start;
    this.bounds = new Array(start.length);
  }

  box(): Box {
    return this.bounds.filter((bound) => bound !== undefined);
  }

  /** By variable: whether the world's value is fixed, or follows a variable that is better pinned. */
  minorIn({ sources }: World): boolean[] {
    return sources.map((source) => source < 0 || this.minor[source] === true);
  }

  /** The value, on the understanding that what follows depends on exactly what it is. */
  exact(expression: Expression, world: World): number {
    const value = this.read(expression, world);
    this.pin(this.source);
    this.source = FIXED;
    return value;
  }

  exactVariable(variable: number, world: World): number {
    const value = this.held(variable, world);
    this.pin(this.source);
    return value;
  }

  address({ fighter, field, start, run }: FieldAt, world: World): number {
    const along = run ? this.exact(run.index, world) : 0;
    return addressOf(this.state.plan, this.exact(fighter, world), field + along, start);
  }

  /** Narrows the box so that the world stays within another box, which holds it now. */
  confine(world: World, box: Box): void {
    for (const { variable, low, high } of box) {
      const value = this.held(variable, world);
      if (this.source !== FIXED) {
        this.keep(this.source, low - value, high - value);
      }
    }
  }

  read(expression: Expression, world: World): number {
    switch (expression.op) {
      case "number":
        return this.fixed(expression.value);
      case "register":
        return this.held(this.layout.firstRegister + expression.index, world);
      case "field": {
        const address = this.address(expression, world);
        const variable = this.layout.variableAt[address];
        return variable < 0 ? this.fixed(this.state.memory[address]) : this.held(variable, world);
      }
      case "constant":
        return this.fixed(this.state.constants[expression.index]);
      case "roundNumber":
        return this.held(this.layout.roundVariable, world);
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
            this.state.plan.tables[expression.table],
          ),
        );
      case "sheetCell":
        return this.state.columns[expression.column][this.exact(expression.operands[0], world) + 1];
      case "diceMean":
      case "has":
      case "listLength":
      case "listCount":
      case "listPosition":
      case "listSize":
      case "listJoined":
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
    let aSource = this.source;
    const b = operands.length > 1 ? this.read(operands[1], world) : this.fixed(0);
    let bSource = this.source;
    if (aSource !== FIXED && bSource !== FIXED && this.minor[aSource] !== this.minor[bSource]) {
      this.pin(this.minor[aSource] ? aSource : bSource);
      [aSource, bSource] = this.minor[aSource] ? [FIXED, bSource] : [aSource, FIXED];
    }
    if (aSource !== FIXED || bSource !== FIXED) {
      this.source = COMPARISONS.has(op)
        ? this.follow(op, asCompared(a), aSource, asCompared(b), bSource)
        : this.follow(op, a, aSource, b, bSource);
    }
    return OPERATIONS[op](a, b);
  }

  /** Narrows the box as far as the operation needs, and gives the source of its result. */
  private follow(op: Operation, a: number, aSource: number, b: number, bSource: number): number {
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

  /**
   * Keeps the answer to `a < b` as it is. Two values with one source move together. A free value may
   * move up to a fixed one, but not across it. If both are free, the box cannot hold all the starts
   * that keep their order, so `a` is kept on its side of where `b` is now, and `b` may only move away.
   */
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

  /** Lets the variable start only this far below and above where it did. */
  private keep(variable: number, below: number, above: number): void {
    const bound = this.boundOf(variable);
    bound.low = Math.max(bound.low, this.start[variable] + below);
    bound.high = Math.min(bound.high, this.start[variable] + above);
  }

  private pin(source: number): void {
    if (source !== FIXED) {
      this.keep(source, 0, 0);
    }
  }

  private boundOf(variable: number): Bound {
    this.bounds[variable] ??= { variable, low: -Infinity, high: Infinity };
    return this.bounds[variable];
  }

  private fixed(value: number): number {
    this.source = FIXED;
    return value;
  }

  private held(variable: number, { values, sources }: World): number {
    const source = sources[variable];
    if (source < FIXED) {
      this.pin(unread(source));
    } else if (source > FIXED) {
      this.boundOf(source);
    }
    this.source = Math.max(source, FIXED);
    return values[variable];
  }
}

/** A comparison takes a fraction that is near a whole number for that number. */
function asCompared(value: number): number {
  const whole = Math.round(value);
  return whole === value || isNear(value, whole) ? whole : value;
}
