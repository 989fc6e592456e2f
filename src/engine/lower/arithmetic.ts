import type { Position } from "../../core/error.js";
import type { Formula } from "../../rules/program.js";
import { apply, known, number } from "../plan/expressions.js";
import { COMPARISONS } from "../plan/operations.js";
import type { Expression } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import type { ScriptContext } from "./context.js";

type OperationFormula = Extract<Formula, { kind: "operation" }>;

// Past this, a power of anything but a number near 1 is too large or too small for a double.
const LONGEST_PRODUCT = 1100;

export function lowerOperation(context: ScriptContext, formula: OperationFormula): Expression {
  const { build } = context;
  const { operator, at } = formula;
  const operands = roundComparison(build, formula) ?? context.values(formula.operands);
  const [a, b] = operands;
  switch (operator) {
    case "has":
      return { op: "has", operands };
    case "min":
    case "max":
      return extreme(operator, operands);
    case "clamp":
      return apply("min", apply("max", a, b), operands[2]);
    case "*":
      return finite(build, apply("*", a, b), at);
    case "/":
    case "mod":
      return divide(build, operator, a, b, at);
    case "^":
      return finite(build, power(build, a, b), at);
    case "sqrt": {
      const square = build.pin(a);
      const explain = ([found]: readonly number[]): string =>
        `${found} has no square root, since it is below 0.`;
      build.require(apply(">=", square, number(0)), at, "sqrt", explain, square);
      return apply("sqrt", square);
    }
    default:
      return apply(operator, a, b);
  }
}

export function finite(build: Builder, value: Expression, at: Position): Expression {
  const result = build.pin(value);
  build.require(apply("isFinite", result), at, "finite", explainNotFinite, result);
  return result;
}

export function explainNotFinite([found]: readonly number[]): string {
  return Number.isNaN(found)
    ? "The result here is not a number."
    : "The result here is too large to be a finite number. Hold it down with min(...) or clamp(...).";
}

/** `roundNumber <= 3` tells no two rounds after the third apart, so a fight can still repeat itself. */
function roundComparison(
  build: Builder,
  { operator, operands }: OperationFormula,
): Expression[] | null {
  const literal = operands.find((operand) => operand.kind === "literal");
  if (
    !literal ||
    !COMPARISONS.has(operator) ||
    !operands.some(({ kind }) => kind === "roundNumber")
  ) {
    return null;
  }
  build.lastDistinctRound = Math.max(build.lastDistinctRound, Math.round(literal.value) + 1);
  return operands.map((operand) =>
    operand === literal ? number(literal.value) : { op: "roundNumber" },
  );
}

function divide(
  build: Builder,
  operator: "/" | "mod",
  a: Expression,
  b: Expression,
  at: Position,
): Expression {
  if (Math.abs(known(b) ?? 0) >= 1) {
    return apply(operator, a, b);
  }
  const divisor = build.pin(b);
  const result = build.pin(apply(operator, a, divisor));
  const explain = ([found, by]: readonly number[]): string =>
    by === 0
      ? "This divides by zero. Guard the divisor, as in max(1, ...)."
      : explainNotFinite([found]);
  build.require(apply("isFinite", result), at, "divide", explain, result, divisor);
  return result;
}

function power(build: Builder, a: Expression, b: Expression): Expression {
  const exponent = known(b) ?? NaN;
  const factors = Math.abs(exponent);
  if (!Number.isInteger(exponent) || factors === 0 || factors > LONGEST_PRODUCT) {
    return apply("power", a, b);
  }
  const base = build.pin(a);
  const product = build.register();
  build.set(product, base);
  for (let factor = 1; factor < factors; factor++) {
    build.set(product, apply("*", product, base));
  }
  return exponent > 0 ? product : apply("/", number(1), product);
}

/** Each is held against a fixed bound first: the solver can then forget how two large values compare. */
function extreme(operator: "min" | "max", operands: readonly Expression[]): Expression {
  const join = (a: Expression, b: Expression): Expression => apply(operator, a, b);
  const bound = operands.find(({ op }) => op === "number" || op === "constant");
  const rest = operands.filter((operand) => operand !== bound);
  const held = bound && rest.length > 1 ? rest.map((operand) => join(bound, operand)) : operands;
  return balanced(held, join);
}

/** Joins by halves, so that a long list makes a shallow expression. */
function balanced(
  items: readonly Expression[],
  join: (a: Expression, b: Expression) => Expression,
): Expression {
  const half = items.length >> 1;
  return half === 0
    ? items[0]
    : join(balanced(items.slice(0, half), join), balanced(items.slice(half), join));
}
