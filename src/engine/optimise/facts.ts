import { LIMITS } from "../../rules/limits.js";
import { addressOf } from "../plan/addresses.js";
import { known } from "../plan/expressions.js";
import type { Expression, FieldAt, Plan, Register } from "../plan/plan.js";
import {
  ANYTHING,
  exactly,
  FINITE,
  isBounded,
  isWithin,
  overlap,
  type Range,
  rangeOfOperation,
  SMALL,
  truthOf,
  union,
  wholes,
  widened,
} from "./ranges.js";

type Variable = Register | FieldAt;
type Inequality = "<" | "<=" | ">" | ">=";

/** Stands for the addresses of all the fields in runs, which share one range. */
const IN_RUNS = -1;

const OPPOSITE: Readonly<Record<Inequality, Inequality>> = {
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
};

/**
 * What is known of the registers and memory at one point in a plan. Unless the plan is direct, all
 * fighters share one range for each field. A variable without a range has no value yet.
 */
export class Facts {
  private readonly plan: Plan;
  /** The ranges of the stats, the constants and the sheets' columns, in that order. */
  private readonly inputs: readonly Range[];
  /** By address: its key. Facts are copied at every branch, so only the addresses in use have one. */
  private readonly keys: Map<number, number>;
  /** By key. A register's is its index. */
  private readonly ranges: (Range | undefined)[];

  constructor(
    plan: Plan,
    inputs: readonly Range[],
    keys: Map<number, number> = new Map(),
    ranges: (Range | undefined)[] = [],
  ) {
    this.plan = plan;
    this.inputs = inputs;
    this.keys = keys;
    this.ranges = ranges;
  }

  /** What holds whichever of these ways was taken, which it uses up. Null stands for a way that cannot be. */
  static join(ways: readonly (Facts | null)[]): Facts | null {
    let joined: Facts | null = null;
    for (const way of ways) {
      if (joined && way) {
        joined.include(way, false);
      }
      joined ??= way;
    }
    return joined;
  }

  copy(): Facts {
    return new Facts(this.plan, this.inputs, this.keys, this.ranges.slice());
  }

  /** Makes room for what the other facts allow, and gives whether that took any. */
  include(other: Facts, widens: boolean = true): boolean {
    const { ranges } = this;
    let grew = false;
    for (let key = 0; key < other.ranges.length; key++) {
      const ours = ranges[key];
      const theirs = other.ranges[key];
      if (!ours) {
        ranges[key] = theirs;
      } else if (theirs && theirs !== ours && !isWithin(theirs, ours)) {
        ranges[key] = widens ? widened(union(ours, theirs)) : union(ours, theirs);
        grew = true;
      }
    }
    return grew;
  }

  set(variable: Variable, range: Range): void {
    const key = this.keyOf(variable);
    const others = this.isShared(variable) ? this.ranges[key] : undefined;
    this.ranges[key] = others ? union(others, range) : range;
  }

  /** Drops the registers from this one on, which no later step reads. */
  forgetFrom(register: number): void {
    this.ranges.fill(undefined, register, this.plan.registerCount);
  }

  rangeOf(expression: Expression): Range {
    switch (expression.op) {
      case "number":
        return exactly(expression.value);
      case "roundNumber":
        return wholes(1, LIMITS.rounds);
      case "rosterStat":
        return this.inputs[expression.field];
      case "constant":
        return this.inputs[this.plan.statCount + expression.index];
      case "sheetCell":
        return this.inputs[this.plan.statCount + this.plan.constantCount + expression.column];
      case "register":
      case "field":
        return this.ranges[this.keyOf(expression)] ?? ANYTHING;
      case "lookup":
      case "diceMean":
        return ANYTHING;
      case "has":
      case "listLength":
        return wholes(0, SMALL.high);
      case "listItem":
      case "listPosition":
        return wholes(-1, SMALL.high);
      case "listJoined":
        return wholes(0, SMALL.high);
      case "listCount":
      case "listSize":
        return wholes(0, Number.MAX_SAFE_INTEGER);
      case "if": {
        const { operands } = expression;
        const truth = truthOf(this.rangeOf(operands[0]));
        return truth === undefined
          ? union(this.rangeOf(operands[1]), this.rangeOf(operands[2]))
          : this.rangeOf(operands[truth ? 1 : 2]);
      }
      default: {
        const { op, operands } = expression;
        const a = this.rangeOf(operands[0]);
        return rangeOfOperation(op, a, operands.length > 1 ? this.rangeOf(operands[1]) : a);
      }
    }
  }

  /** Narrows these facts to where the test comes out this way. Null if it cannot. */
  given(test: Expression, truth: boolean): Facts | null {
    return this.learn(test, truth) ? this : null;
  }

  private learn(test: Expression, truth: boolean): boolean {
    const settled = truthOf(this.rangeOf(test));
    if (settled !== undefined || !("operands" in test)) {
      return settled !== !truth;
    }
    const [a, b, c] = test.operands;
    switch (test.op) {
      case "not":
        return this.learn(a, !truth);
      case "if":
        // These are `a and b` where it holds, and `a or c` where it does not.
        return (
          known(truth ? c : b) !== Number(!truth) ||
          (this.learn(a, truth) && this.learn(truth ? b : c, truth))
        );
      case "isFinite":
      case "isWhole":
        return !truth || this.narrow(a, { ...FINITE, whole: test.op === "isWhole" });
      case "<":
      case "<=":
      case ">":
      case ">=": {
        const order = truth ? test.op : OPPOSITE[test.op];
        const [lower, higher] = order.startsWith("<") ? [a, b] : [b, a];
        return this.learnOrder(lower, higher, !order.endsWith("="));
      }
      default:
        return true;
    }
  }

  /** Fractions teach nothing, since a comparison of them forgives a small error either way. */
  private learnOrder(lower: Expression, higher: Expression, strict: boolean): boolean {
    const [below, above] = [this.rangeOf(lower), this.rangeOf(higher)];
    if (![below, above].every((range) => range.whole && isBounded(range))) {
      return true;
    }
    return (
      this.narrow(lower, { ...FINITE, high: above.high - Number(strict) }) &&
      this.narrow(higher, { ...FINITE, low: below.low + Number(strict) })
    );
  }

  private narrow(expression: Expression, to: Range): boolean {
    const range = overlap(this.rangeOf(expression), to);
    if (range && (expression.op === "register" || expression.op === "field")) {
      this.set(expression, range);
    }
    return range !== null;
  }

  private isShared(variable: Variable): boolean {
    return (
      variable.op === "field" && (!this.plan.direct || this.plan.fieldsInRuns.has(variable.field))
    );
  }

  private keyOf(variable: Variable): number {
    if (variable.op === "register") {
      return variable.index;
    }
    const { plan, keys } = this;
    const fighter = plan.direct ? (known(variable.fighter) ?? 0) : 0;
    const address = plan.fieldsInRuns.has(variable.field)
      ? IN_RUNS
      : addressOf(plan, fighter, variable.field, variable.start);
    let key = keys.get(address);
    if (key === undefined) {
      key = plan.registerCount + keys.size;
      keys.set(address, key);
    }
    return key;
  }
}
