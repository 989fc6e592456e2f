import { LIMITS } from "../../rules/limits.js";
import { known } from "../plan/expressions.js";
import type { Expression, Plan } from "../plan/plan.js";
import { cellOf } from "../runtime/fight-state.js";
import {
  ANYTHING,
  exactly,
  FINITE,
  overlap,
  type Range,
  rangeOfOperation,
  truthOf,
  union,
  wholes,
} from "./ranges.js";

type Variable = Extract<Expression, { op: "register" | "constant" | "field" }>;
type Inequality = "<" | "<=" | ">" | ">=";

const OPPOSITE: Readonly<Record<Inequality, Inequality>> = {
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
};

/** What is known of a duel's variables at one point in its code. A variable not listed may be anything. */
export class Facts {
  private readonly plan: Plan;
  private readonly ranges: Map<string, Range>;

  constructor(plan: Plan, ranges: Iterable<readonly [string, Range]> = []) {
    this.plan = plan;
    this.ranges = new Map(ranges);
  }

  /** What holds whichever of these ways was taken. Null stands for a way that cannot be. */
  static join(ways: readonly (Facts | null)[]): Facts | null {
    const [first, ...others] = ways.filter((way) => way !== null);
    if (!first) {
      return null;
    }
    const joined = first.copy();
    for (const other of others) {
      first.ranges.forEach((_, name) => {
        joined.set(name, union(joined.of(name), other.of(name)));
      });
    }
    return joined;
  }

  copy(): Facts {
    return new Facts(this.plan, this.ranges);
  }

  of(variable: string): Range {
    return this.ranges.get(variable) ?? ANYTHING;
  }

  set(variable: string, range: Range): this {
    this.ranges.set(variable, range);
    return this;
  }

  /** Its name in the code. */
  variableOf(variable: Variable): string {
    if (variable.op === "field") {
      const { fighter, field, start } = variable;
      return `c${cellOf(this.plan, known(fighter) ?? -1, field, start)}`;
    }
    return (variable.op === "register" ? "r" : "k") + variable.index;
  }

  rangeOf(expression: Expression): Range {
    switch (expression.op) {
      case "number":
        return exactly(expression.value);
      case "roundNumber":
        return wholes(1, LIMITS.rounds);
      case "register":
      case "constant":
      case "field":
        return this.of(this.variableOf(expression));
      case "lookup":
      case "has":
      case "listLength":
      case "listItem":
        return ANYTHING;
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
        return !truth || known(c) !== 0 || (this.learn(a, true) && this.learn(b, true));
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

  private learnOrder(lower: Expression, higher: Expression, strict: boolean): boolean {
    const [below, above] = [this.rangeOf(lower), this.rangeOf(higher)];
    if (below === ANYTHING || above === ANYTHING) {
      return true;
    }
    const gap = Number(strict && below.whole && above.whole);
    return (
      this.narrow(lower, { ...FINITE, high: above.high - gap }) &&
      this.narrow(higher, { ...FINITE, low: below.low + gap })
    );
  }

  private narrow(expression: Expression, to: Range): boolean {
    const range = overlap(this.rangeOf(expression), to);
    if (range && ("index" in expression || expression.op === "field")) {
      this.set(this.variableOf(expression), range);
    }
    return range !== null;
  }
}
