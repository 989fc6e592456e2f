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

/** The key of the one range that all the fields in runs share. */
const IN_RUNS = -1;

const OPPOSITE: Readonly<Record<Inequality, Inequality>> = {
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
};

/**
 * What is known of the registers and memory at one point in a plan. Unless the plan is direct, all
 * fighters share one range for each field. A variable that is not listed has no value yet.
 */
export class Facts {
  private readonly plan: Plan;
  /** The ranges of the stats, the constants and the sheets' columns, in that order. */
  private readonly inputs: readonly Range[];
  private readonly ranges: Map<number, Range>;

  constructor(plan: Plan, inputs: readonly Range[], ranges?: Map<number, Range>) {
    this.plan = plan;
    this.inputs = inputs;
    this.ranges = new Map(ranges);
  }

  /** What holds whichever of these ways was taken. Null stands for a way that cannot be. */
  static join(ways: readonly (Facts | null)[]): Facts | null {
    const [first, ...others] = ways.filter((way) => way !== null);
    const joined = first?.copy() ?? null;
    for (const other of others) {
      joined?.include(other, (range) => range);
    }
    return joined;
  }

  copy(): Facts {
    return new Facts(this.plan, this.inputs, this.ranges);
  }

  /** Makes room for what the other facts allow, and gives whether that took any. */
  include(other: Facts, widen: (range: Range) => Range = widened): boolean {
    let grew = false;
    for (const [key, theirs] of other.ranges) {
      const ours = this.ranges.get(key);
      if (!ours) {
        this.ranges.set(key, theirs);
      } else if (!isWithin(theirs, ours)) {
        this.ranges.set(key, widen(union(ours, theirs)));
        grew = true;
      }
    }
    return grew;
  }

  set(variable: Variable, range: Range): void {
    const key = this.keyOf(variable);
    const others = this.isShared(variable) ? this.ranges.get(key) : undefined;
    this.ranges.set(key, others ? union(others, range) : range);
  }

  /** Drops the registers from this one on, which no later step reads. */
  forgetFrom(register: number): void {
    for (let key = register; key < this.plan.registerCount; key++) {
      this.ranges.delete(key);
    }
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
        return this.ranges.get(this.keyOf(expression)) ?? ANYTHING;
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
        const [test, yes, no] = expression.operands.map((operand) => this.rangeOf(operand));
        const truth = truthOf(test);
        return truth === undefined ? union(yes, no) : truth ? yes : no;
      }
      default: {
        const [a, b] = expression.operands.map((operand) => this.rangeOf(operand));
        return rangeOfOperation(expression.op, a, b);
      }
    }
  }

  /** The facts where the test comes out this way, or null if it cannot. */
  given(test: Expression, truth: boolean): Facts | null {
    const facts = this.copy();
    return facts.learn(test, truth) ? facts : null;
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
    if (this.plan.fieldsInRuns.has(variable.field)) {
      return IN_RUNS;
    }
    const fighter = this.isShared(variable) ? 0 : (known(variable.fighter) ?? 0);
    return this.plan.registerCount + addressOf(this.plan, fighter, variable.field, variable.start);
  }
}
