import type { Formula } from "../../../program.js";
import type { FormulaSyntax, SyntaxOf } from "../../syntax/syntax.js";
import { withRowsAlike } from "../scope/row-values.js";
import type { Scope } from "../scope/scope.js";
import { known, typeName } from "../scope/types.js";
import { checkArithmetic } from "./arithmetic.js";
import { checkAverage } from "./average.js";
import { checkCardMove, checkSize } from "./cards.js";
import { CHOICE_FUNCTIONS, checkChoice } from "./choices.js";
import {
  checkBetween,
  checkChance,
  checkExplode,
  checkHits,
  checkNth,
  checkPool,
  checkReroll,
} from "./dice.js";
import { checkListFunction, checkRange, LIST_FUNCTIONS } from "./lists.js";
import { checkSummon } from "./summon.js";

interface FunctionEntry {
  readonly example: string;
  readonly inputs: readonly [least: number, most: number];
  /** For a call with the wrong inputs, what its writer may have meant. */
  readonly advice?: string;
  readonly check: (
    scope: Scope,
    inputs: readonly FormulaSyntax[],
    call: SyntaxOf<"call">,
  ) => Formula;
}

function arithmetic(example: string, least: number, most: number = least): FunctionEntry {
  return { example, inputs: [least, most], check: checkArithmetic };
}

const FUNCTIONS: ReadonlyMap<string, FunctionEntry> = new Map<string, FunctionEntry>([
  ["floor", arithmetic("floor(hp / 2)", 1)],
  ["ceil", arithmetic("ceil(hp / 2)", 1)],
  ["round", arithmetic("round(hp / 2)", 1)],
  ["trunc", arithmetic("trunc(hp / 2)", 1)],
  ["abs", arithmetic("abs(a - b)", 1)],
  ["sqrt", arithmetic("sqrt(level)", 1)],
  ["min", arithmetic("min(a, b)", 2, Infinity)],
  ["max", arithmetic("max(a, b)", 2, Infinity)],
  ["clamp", arithmetic("clamp(x, low, high)", 3)],
  ["mod", arithmetic("mod(roundNumber, 2)", 2)],
  ["if", { example: "if(condition, a, b)", inputs: [3, 3], check: checkIf }],
  ["between", { example: "between(85, 100)", inputs: [2, 2], check: checkBetween }],
  ["chance", { example: "chance(30%)", inputs: [1, 1], check: checkChance }],
  ["pool", { example: "pool(3, 6)", inputs: [2, 2], check: checkPool }],
  ["nth", { example: "nth(dice, 1)", inputs: [2, 2], check: checkNth }],
  ["hits", { example: "hits(dice, 5)", inputs: [2, 3], check: checkHits }],
  ["summon", { example: 'summon("Wolf")', inputs: [1, 1], check: checkSummon }],
  ["reroll", { example: "reroll(dice, 1, 1)", inputs: [3, 3], check: checkReroll }],
  ["explode", { example: "explode(dice, 6)", inputs: [2, 2], check: checkExplode }],
  ["draw", { example: "draw(deck, hand, 5)", inputs: [1, 3], check: checkCardMove }],
  ["roll", { example: "roll(die, rolled, 3)", inputs: [1, 3], check: checkCardMove }],
  ["move", { example: "move(card, hand, discard)", inputs: [2, 3], check: checkCardMove }],
  ["moveAll", { example: "moveAll(hand, discard)", inputs: [1, 2], check: checkCardMove }],
  ["size", { example: "size(hand)", inputs: [1, 1], check: checkSize }],
  ["range", { example: "range(1, 3)", inputs: [2, 2], check: checkRange }],
  [
    "average",
    {
      example: "average(2d6)",
      inputs: [1, 1],
      advice:
        " For the mean of numbers, write `(a + b) / 2`, or `sum(e in foes, e.hp) / count(foes)`.",
      check: checkAverage,
    },
  ],
]);

export const FUNCTION_NAMES: readonly string[] = [
  ...FUNCTIONS.keys(),
  ...LIST_FUNCTIONS,
  ...CHOICE_FUNCTIONS,
];

/** A rulebook's own action or event wins over a built-in of the same name, so new ones break nothing. */
export function isFunction(scope: Scope, { of, name }: SyntaxOf<"call">): boolean {
  const { actions, events } = scope.class;
  return !of && !actions.has(name) && !events.has(name) && FUNCTION_NAMES.includes(name);
}

/** Gives null for a call that is not to a built-in function. */
export function checkFunction(scope: Scope, node: SyntaxOf<"call">): Formula | null {
  if (!isFunction(scope, node)) {
    return null;
  }
  const builtIn = FUNCTIONS.get(node.name);
  if (!builtIn) {
    return (CHOICE_FUNCTIONS.includes(node.name) ? checkChoice : checkListFunction)(scope, node);
  }
  const { advice = "" } = builtIn;
  if (advice && node.inputs.some(({ member }) => member)) {
    scope.refuse(node, `\`${node.name}\` takes no list.${advice}`);
  }
  const inputs = plainInputs(scope, node);
  const [least, most] = builtIn.inputs;
  if (inputs.length < least || inputs.length > most) {
    const upTo = most === Infinity ? " or more" : ` ${most > least + 1 ? "to" : "or"} ${most}`;
    const range = least === most ? "" : upTo;
    scope.refuse(
      node,
      `\`${node.name}\` takes ${least}${range} value${most === 1 ? "" : "s"}, as in \`${builtIn.example}\`, but is given ${inputs.length}.${advice}`,
    );
  }
  return builtIn.check(scope, inputs, node);
}

export function plainInputs(scope: Scope, { inputs }: SyntaxOf<"call">): FormulaSyntax[] {
  return inputs.map(({ member, value, where }) =>
    member || where
      ? scope.refuse(
          member ?? value,
          "`in` and `where` belong in a list function, such as `lowest(e in foes, e.hp)` or `any(e in foes where e.hp < 5)`.",
        )
      : value,
  );
}

function checkIf(scope: Scope, inputs: readonly FormulaSyntax[], call: SyntaxOf<"call">): Formula {
  const test = scope.typed(inputs[0], "boolean");
  const branches = [scope.held(inputs[1]), scope.held(inputs[2])].map(known);
  const [yes, no] = withRowsAlike(scope.checker, branches);
  if (yes.type !== no.type) {
    scope.refuse(
      call,
      `This \`if\` gives ${typeName(yes.type)} one way and ${typeName(no.type)} the other. Make them agree.`,
    );
  }
  return { kind: "if", type: yes.type, at: scope.position(call), test, yes, no };
}
