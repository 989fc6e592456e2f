import { grouped } from "../../../../core/text.js";
import { problemWithFaces } from "../../../cells/dice.js";
import { LIMITS } from "../../../limits.js";
import type { Formula } from "../../../program.js";
import type { FormulaSyntax, Name, SyntaxOf } from "../../syntax/syntax.js";
import type { Scope } from "../scope/scope.js";
import { literalOf } from "../scope/types.js";

/** A number which, where it is written out, must be whole and within bounds. */
export function checkWhole(
  scope: Scope,
  node: FormulaSyntax,
  what: string,
  least: number = -Infinity,
  most: number = Infinity,
): Formula {
  const formula = scope.typed(node, "number");
  const value = literalOf(formula);
  if (value !== null && !(Number.isInteger(value) && value >= least && value <= most)) {
    const from =
      most < Infinity
        ? ` from ${least} to ${grouped(most)}`
        : least > -Infinity
          ? `, ${least} or more`
          : "";
    const found = Number.isFinite(value) ? grouped(value) : "larger";
    scope.checker.book.source.report(
      node.at,
      `${what} must be a whole number${from}, but this is ${found}.`,
    );
  }
  return formula;
}

function checkRoll(
  scope: Scope,
  roll: { readonly at: number },
  count: FormulaSyntax,
  sides: FormulaSyntax,
): { count: Formula; sides: Formula } {
  scope.note("rolls", roll);
  return {
    count: checkWhole(scope, count, "The number of dice", 0, LIMITS.dice),
    sides: checkWhole(scope, sides, "The number of sides", 1, LIMITS.sides),
  };
}

export function checkDice(scope: Scope, node: SyntaxOf<"dice">): Formula {
  const { keep, explodes, faces } = node;
  const problem = faces && problemWithFaces(faces, explodes);
  if (problem) {
    scope.refuse(node, `This cannot be rolled: ${problem}.`);
  }
  const { count, sides } = checkRoll(scope, node, node.count, node.sides);
  const rolled = literalOf(count) ?? LIMITS.dice;
  if (keep && (keep.count < 1 || keep.count > rolled)) {
    scope.refuse(
      node,
      "A roll keeps at least one die, and no more than it rolls: `4d6kh3` rolls four and keeps the highest three.",
    );
  }
  const roll = { count, sides, keep, explodes, ...(faces && { faces }) };
  return { kind: "dice", type: "number", at: scope.position(node), ...roll };
}

export function checkPool(
  scope: Scope,
  [count, sides]: readonly FormulaSyntax[],
  call: Name,
): Formula {
  const roll = checkRoll(scope, call, count, sides);
  return { kind: "pool", type: "pool", at: scope.position(call), ...roll };
}

export function checkBetween(scope: Scope, inputs: readonly FormulaSyntax[], call: Name): Formula {
  scope.note("rolls", call);
  const [low, high] = inputs.map((input) => checkWhole(scope, input, "Each end of `between`"));
  const [from, to] = [low, high].map(literalOf);
  if (from !== null && to !== null && from > to) {
    scope.refuse(call, `The lower end comes first: \`between(${to}, ${from})\`.`);
  }
  if (from !== null && to !== null && to - from >= LIMITS.sides) {
    scope.refuse(call, `\`between\` can pick from at most ${grouped(LIMITS.sides)} numbers.`);
  }
  return { kind: "between", type: "number", at: scope.position(call), low, high };
}

export function checkChance(scope: Scope, [input]: readonly FormulaSyntax[], call: Name): Formula {
  scope.note("rolls", call);
  const probability = scope.typed(input, "number");
  const value = literalOf(probability) ?? 0;
  if (value < 0 || value > 1) {
    const advice =
      value > 1 && value <= 100 ? ` For ${value} times in 100, write \`chance(${value}%)\`.` : "";
    scope.refuse(input, `A chance runs from 0 to 1, which is 0% to 100%.${advice}`);
  }
  return { kind: "chance", type: "boolean", at: scope.position(call), probability };
}

export function checkNth(scope: Scope, inputs: readonly FormulaSyntax[], call: Name): Formula {
  const pool = scope.typed(inputs[0], "pool");
  const rank = checkWhole(scope, inputs[1], "A die's place in its pool");
  return { kind: "nth", type: "number", at: scope.position(call), pool, rank };
}

export function checkHits(
  scope: Scope,
  [dice, ...faces]: readonly FormulaSyntax[],
  call: Name,
): Formula {
  const pool = scope.typed(dice, "pool");
  const [low, high = null] = faces.map((face) => scope.typed(face, "number"));
  checkFaceOrder(scope, call, low, high);
  return { kind: "hits", type: "number", at: scope.position(call), pool, low, high };
}

export function checkReroll(
  scope: Scope,
  [dice, ...faces]: readonly FormulaSyntax[],
  call: Name,
): Formula {
  scope.note("rolls", call);
  const pool = scope.typed(dice, "pool");
  const [low, high] = faces.map((face) => scope.typed(face, "number"));
  checkFaceOrder(scope, call, low, high);
  return { kind: "reroll", type: "pool", at: scope.position(call), pool, low, high };
}

export function checkExplode(scope: Scope, inputs: readonly FormulaSyntax[], call: Name): Formula {
  scope.note("rolls", call);
  const pool = scope.typed(inputs[0], "pool");
  const low = scope.typed(inputs[1], "number");
  if ((literalOf(low) ?? 2) <= 1) {
    scope.refuse(
      inputs[1],
      "Every die would explode. Give the lowest face that earns another die, as in `explode(pool(5, 10), 10)`.",
    );
  }
  return { kind: "explode", type: "pool", at: scope.position(call), pool, low };
}

function checkFaceOrder(scope: Scope, call: Name, low: Formula, high: Formula | null): void {
  const [from, to] = [literalOf(low), high && literalOf(high)];
  if (from !== null && to !== null && from > to) {
    scope.refuse(call, `The lower face comes first: \`${call.name}(dice, ${to}, ${from})\`.`);
  }
}
