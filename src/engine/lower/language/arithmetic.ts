import type { Position } from "../../../core/error.js";
import type { Formula } from "../../../rules/program.js";
import { apply, known, number } from "../../plan/expressions.js";
import type { Expression } from "../../plan/plan.js";
import type { ScriptContext } from "../emit/context.js";
import type { PlanWriter } from "../emit/plan-writer.js";

type OperationFormula = Extract<Formula, { kind: "operation" }>;

// Past this, a power of anything but a number near 1 is too large or too small for a double.
const LONGEST_PRODUCT = 1100;

export function lowerOperation(context: ScriptContext, formula: OperationFormula): Expression {
  const { writer } = context;
  const { operator, at } = formula;
  const operands = context.values(formula.operands);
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
      return finite(writer, apply("*", a, b), at);
    case "/":
    case "mod":
      return divide(writer, operator, a, b, at);
    case "^":
      return finite(writer, power(writer, a, b), at);
    case "sqrt": {
      const square = writer.pin(a);
      const explain = ([found]: readonly number[]): string =>
        `${found} has no square root, since it is below 0.`;
      writer.require(apply(">=", square, number(0)), at, "sqrt", explain, square);
      return apply("sqrt", square);
    }
    default:
      return apply(operator, a, b);
  }
}

export function finite(writer: PlanWriter, value: Expression, at: Position): Expression {
  const result = writer.pin(value);
  writer.require(apply("isFinite", result), at, "finite", explainNotFinite, result);
  return result;
}

export function explainNotFinite([found]: readonly number[]): string {
  return Number.isNaN(found)
    ? "The result here is not a number."
    : "The result here is too large to be a finite number. Hold it down with min(...) or clamp(...).";
}

function divide(
  writer: PlanWriter,
  operator: "/" | "mod",
  a: Expression,
  b: Expression,
  at: Position,
): Expression {
  if (Math.abs(known(b) ?? 0) >= 1) {
    return apply(operator, a, b);
  }
  const divisor = writer.pin(b);
  const result = writer.pin(apply(operator, a, divisor));
  const explain = ([found, by]: readonly number[]): string =>
    by === 0
      ? "This divides by zero. Guard the divisor, as in max(1, ...)."
      : explainNotFinite([found]);
  writer.require(apply("isFinite", result), at, "divide", explain, result, divisor);
  return result;
}

function power(writer: PlanWriter, a: Expression, b: Expression): Expression {
  const exponent = known(b) ?? NaN;
  const factors = Math.abs(exponent);
  if (!Number.isInteger(exponent) || factors === 0 || factors > LONGEST_PRODUCT) {
    return apply("power", a, b);
  }
  const base = writer.pin(a);
  const product = writer.variable(base);
  for (let factor = 1; factor < factors; factor++) {
    writer.set(product, apply("*", product, base));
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
