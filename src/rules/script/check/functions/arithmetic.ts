import type { Formula, Operator } from "../../../program.js";
import type { FormulaSyntax, SyntaxOf } from "../../syntax/syntax.js";
import type { Scope } from "../scope/scope.js";
import { literalOf } from "../scope/types.js";

export function checkArithmetic(
  scope: Scope,
  inputs: readonly FormulaSyntax[],
  call: SyntaxOf<"call">,
): Formula {
  const operator = call.name as Operator;
  const operands = inputs.map((input) => scope.typed(input, "number"));
  const [first, second, third] = operands.map(literalOf);
  if (operator === "mod") {
    refuseZeroDivisor(scope, call, operands[1]);
  }
  if (operator === "sqrt" && first !== null && first < 0) {
    scope.refuse(call, "A negative number has no square root.");
  }
  if (operator === "clamp" && second !== null && third !== null && second > third) {
    scope.refuse(call, `The lower bound comes first: \`clamp(x, ${third}, ${second})\`.`);
  }
  return { kind: "operation", type: "number", at: scope.position(call), operator, operands };
}

export function refuseZeroDivisor(scope: Scope, division: FormulaSyntax, divisor: Formula): void {
  if (literalOf(divisor) === 0) {
    scope.refuse(division, "This divides by zero, which has no answer.");
  }
}
