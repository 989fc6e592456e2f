import { FORGIVING, OPERATIONS, type Operation } from "./operations.js";
import type { Expression } from "./plan.js";

// Constructors that work out at once whatever is already known.

export function number(value: number): Expression {
  return { op: "number", value };
}

export const TRUE: Expression = number(1);
export const FALSE: Expression = number(0);

export function known(expression: Expression): number | undefined {
  return expression.op === "number" ? expression.value : undefined;
}

export function apply(op: Operation, a: Expression, b?: Expression): Expression {
  const left = known(a);
  const right = b ? known(b) : 0;
  if (left !== undefined && right !== undefined) {
    return number(OPERATIONS[op](left, right));
  }
  if (op === "not" && a.op === "not") {
    return a.operands[0];
  }
  // Nothing but 0 is near 0, so there is no error to forgive.
  const strict = (left === 0 || right === 0) && FORGIVING.has(op);
  return { op, operands: b ? [a, b] : [a], strict };
}

/** `apply` for fighters, counts and whatever else is sure to be whole, and so has no error to forgive. */
export function onWholes(op: Operation, a: Expression, b: Expression): Expression {
  const result = apply(op, a, b);
  return result.op === "number" ? result : { op, operands: [a, b], strict: true };
}

export function either(test: Expression, yes: Expression, no: Expression): Expression {
  const answer = known(test);
  if (answer !== undefined) {
    return answer ? yes : no;
  }
  return known(yes) === 1 && known(no) === 0 ? test : { op: "if", operands: [test, yes, no] };
}

export function both(a: Expression, b: Expression): Expression {
  return either(a, b, FALSE);
}

export function anyOf(tests: readonly Expression[]): Expression {
  return tests.reduce((rest, test) => either(test, TRUE, rest), FALSE);
}

export function within(value: Expression, low: number, high: number): Expression {
  return both(apply(">=", value, number(low)), apply("<=", value, number(high)));
}
