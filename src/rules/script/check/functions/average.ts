import type { Formula } from "../../../program.js";
import type { FormulaSyntax, Name } from "../../syntax/syntax.js";
import { IN_AVERAGE } from "../scope/effects.js";
import type { Scope } from "../scope/scope.js";
import { known, literalOf } from "../scope/types.js";
import { refuseZeroDivisor } from "./arithmetic.js";

export function checkAverage(scope: Scope, [input]: readonly FormulaSyntax[], call: Name): Formula {
  const rolls: Formula[] = [];
  return scope.restricted(IN_AVERAGE, () => {
    const mean = meanOf(scope, input, rolls);
    return rolls.length > 0 || scope.summary.effects.has("rolls")
      ? mean
      : scope.refuse(
          call,
          "`average` takes dice that are not rolled yet, as in `average(2d6 + 1)` or of a dice stat, but this is a plain number.",
        );
  });
}

/** Each roll is independent of the others, so means add and multiply as the rolls do. */
function meanOf(scope: Scope, node: FormulaSyntax, rolls: Formula[]): Formula {
  const made = { type: "number", at: scope.position(node) } as const;
  const inner = (part: FormulaSyntax): Formula =>
    known(scope.descend(part.at, () => meanOf(scope, part, rolls)) ?? scope.formula(part));
  if (node.kind === "unary" && node.operator === "negate") {
    return { ...made, kind: "operation", operator: "negate", operands: [inner(node.operand)] };
  }
  if (node.kind === "binary") {
    const { operator, left, right } = node;
    if (operator === "+" || operator === "-" || operator === "*") {
      return { ...made, kind: "operation", operator, operands: [inner(left), inner(right)] };
    }
    if (operator === "/") {
      const operands = [inner(left), scope.typed(right, "number")];
      refuseZeroDivisor(scope, node, operands[1]);
      return { ...made, kind: "operation", operator, operands };
    }
  }
  const { at } = node.kind === "index" ? node.keys[node.keys.length - 1] : node;
  const formula = scope.withoutRollAt(at, () => known(scope.typed(node, "number")));
  return averaged(scope, node, formula, rolls);
}

function averaged(scope: Scope, node: FormulaSyntax, roll: Formula, rolls: Formula[]): Formula {
  const { stats, sheets } = scope.checker.book;
  if (roll.kind === "byWord") {
    const cases = roll.cases.map((it) => ({
      ...it,
      value: averaged(scope, node, it.value, rolls),
    }));
    return { ...roll, cases };
  }
  if (roll.kind === "dice" && (roll.keep || roll.explodes)) {
    if (literalOf(roll.count) === null || literalOf(roll.sides) === null) {
      scope.refuse(
        node,
        "To average dice that explode or are kept, write out how many and their sides, as in `4d6kh3`, or put them in a dice stat.",
      );
    }
  }
  if (
    roll.kind === "dice" ||
    roll.kind === "between" ||
    (roll.kind === "field" && stats[roll.field]?.type === "dice") ||
    (roll.kind === "cell" && sheets[roll.sheet].stats[roll.stat].type === "dice")
  ) {
    rolls.push(roll);
    return { kind: "average", type: "number", at: roll.at, roll };
  }
  return roll;
}
