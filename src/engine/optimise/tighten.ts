import { apply, both, number, within } from "../plan/expressions.js";
import { type Expression, everyStep, registersSetBy, type Step, type Steps } from "../plan/plan.js";
import { Facts } from "./facts.js";
import {
  ANYTHING,
  FINITE,
  INT32,
  isWithin,
  overlap,
  type Range,
  rangeOfDraw,
  SMALL,
  truthOf,
  wholes,
} from "./ranges.js";

type StepOf<Kind> = Extract<Step, { do: Kind }>;

const ARITHMETIC: ReadonlySet<string> = new Set(
  "+ - * negate abs mod floor ceil round trunc".split(" "),
);
const NATURAL: Range = wholes(0, INT32.high);
/** Up to here, no quotient of whole numbers is near enough to the next for `floor` to forgive it. */
const DIVISORS: Range = wholes(1, 1_000_000);

/**
 * Rewrites a duel's steps for what is known of their values. It drops the checks that cannot fail,
 * and marks the arithmetic that stays within 32 bits, which JavaScript engines do much faster.
 */
export class Tightener {
  /** What holds after the steps so far. Null if they never get that far. */
  facts: Facts | null;
  /** Better bounds for the cells that may go negative, or take a fraction, against their own. */
  readonly wider: Map<string, Range> = new Map();
  private readonly bounds: ReadonlyMap<string, Range>;
  private readonly exits: Map<number, Facts[]> = new Map();

  /** A cell that passes its bound is treated as a fault. */
  constructor(facts: Facts, bounds: ReadonlyMap<string, Range>) {
    this.facts = facts.copy();
    this.bounds = bounds;
  }

  steps(steps: Steps): Step[] {
    return steps.flatMap((step) => (this.facts ? this.step(step, this.facts) : []));
  }

  private step(step: Step, facts: Facts): Steps {
    switch (step.do) {
      case "set": {
        const value = tightened(step.value, facts);
        facts.set(`r${step.register}`, facts.rangeOf(step.value));
        return [{ ...step, value }];
      }
      case "draw": {
        const inputs = step.inputs.map((input) => facts.rangeOf(input));
        facts.set(`r${step.register}`, rangeOfDraw(step.draw, inputs));
        return [step];
      }
      case "copyPool":
        facts.set(`r${step.register}`, ANYTHING);
        return [step];
      case "store":
        return this.store(step, facts);
      case "if":
        return this.branch(step, facts);
      case "loop":
        return this.loop(step, facts);
      case "block": {
        const exits: Facts[] = [];
        this.exits.set(step.label, exits);
        const body = this.steps(step.body);
        this.facts = Facts.join([this.facts, ...exits]);
        return [{ ...step, body }];
      }
      case "leave":
        this.exits.get(step.label)?.push(facts);
        this.facts = null;
        return [step];
      case "fault":
        this.facts = null;
        return [step];
      default:
        return [step];
    }
  }

  private store(step: StepOf<"store">, facts: Facts): Steps {
    const { place } = step;
    const cell = facts.variableOf(place);
    const stored = { ...step, value: tightened(step.value, facts) };
    const range = overlap(facts.rangeOf(step.value), FINITE) ?? FINITE;
    const bound = this.bounds.get(cell) ?? FINITE;
    facts.set(cell, range);
    if (isWithin(range, bound)) {
      return [stored];
    }
    if (!range.whole) {
      this.wider.set(cell, FINITE);
    } else if (range.low < 0 && bound.low === 0 && !this.wider.has(cell)) {
      this.wider.set(cell, SMALL);
    }
    const test = both(apply("isWhole", place), within(place, bound.low, bound.high));
    const guard = this.steps([
      { do: "if", test, yes: [], no: [{ do: "fault", site: 0, values: [] }] },
    ]);
    return [stored, ...guard, { ...step, value: apply("int32", place) }];
  }

  private branch(step: StepOf<"if">, facts: Facts): Steps {
    const [ifYes, ifNo] = [facts.given(step.test, true), facts.given(step.test, false)];
    const bothOpen = ifYes !== null && ifNo !== null;
    this.facts = ifYes;
    const yes = this.steps(step.yes);
    const afterYes = this.facts;
    this.facts = ifNo;
    const no = this.steps(step.no);
    this.facts = Facts.join([afterYes, this.facts]);
    return bothOpen ? [{ do: "if", test: tightened(step.test, facts), yes, no }] : [...yes, ...no];
  }

  /** Of what the loop changes, only the bounds are known. */
  private loop(step: StepOf<"loop">, facts: Facts): Steps {
    for (const inner of everyStep([step])) {
      if (inner.do === "store") {
        const cell = facts.variableOf(inner.place);
        facts.set(cell, this.bounds.get(cell) ?? FINITE);
      }
    }
    for (const register of registersSetBy(step)) {
      facts.set(`r${register}`, ANYTHING);
    }
    this.facts = facts.copy();
    const body = this.steps(step.body);
    this.facts = facts;
    return [{ ...step, body }];
  }
}

function tightened(expression: Expression, facts: Facts): Expression {
  const range = facts.rangeOf(expression);
  if (range.low === range.high) {
    return number(range.low);
  }
  if (!("operands" in expression)) {
    return expression;
  }
  const operands = expression.operands.map((operand) => tightened(operand, facts));
  const truth = expression.op === "if" ? truthOf(facts.rangeOf(operands[0])) : undefined;
  if (truth !== undefined) {
    return operands[truth ? 1 : 2];
  }
  const rebuilt = { ...expression, operands };
  if (!ARITHMETIC.has(expression.op) || !isWithin(range, INT32)) {
    return rebuilt;
  }
  return apply("int32", truncates(expression.op, operands[0], facts) ? operands[0] : rebuilt);
}

/** Whether this rounding of the operand just cuts off its fraction. */
function truncates(op: string, operand: Expression, facts: Facts): boolean {
  if (op !== "floor" || operand.op !== "/") {
    return op === "trunc";
  }
  const [dividend, divisor] = operand.operands.map((each) => facts.rangeOf(each));
  return isWithin(dividend, NATURAL) && isWithin(divisor, DIVISORS);
}
