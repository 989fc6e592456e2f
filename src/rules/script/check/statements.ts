import { quote } from "../../../core/text.js";
import type { Block, Formula, Local, Statement, ValueType } from "../../program.js";
import type {
  FormulaSyntax,
  Name,
  ScriptSyntax,
  StatementSyntax,
  SyntaxOf,
} from "../syntax/syntax.js";
import { checkAssignment } from "./assignment.js";
import { checkEventCall } from "./event-calls.js";
import { checkAction } from "./formulas/calls.js";
import { checkChooseBoth } from "./functions/choices.js";
import { checkWhole } from "./functions/dice.js";
import { checkFunction, isFunction } from "./functions/functions.js";
import { checkSelection } from "./functions/lists.js";
import type { CheckedRoutine } from "./scope/checker.js";
import type { Definition } from "./scope/declarations.js";
import { FOR_EACH_MEMBER, IN_SAY } from "./scope/effects.js";
import { firstValue } from "./scope/row-values.js";
import type { Scope } from "./scope/scope.js";
import { known, typeName, UNKNOWN } from "./scope/types.js";

/** The `return` statements met so far in one script, which is declared at `from`. */
interface Returns {
  readonly from: number;
  readonly met: { readonly at: number; readonly value: Formula | null }[];
}

const CARD_VERBS: readonly string[] = ["draw", "roll", "move", "moveAll"];

/** Checks a turn, an ability or an event, none of which returns a value. */
export function checkScript(scope: Scope, script: ScriptSyntax, what: string): Block {
  const returns: Returns["met"] = [];
  const body = checkBlock(scope, script, { from: -1, met: returns });
  for (const { at } of returns.filter(({ value }) => value)) {
    scope.checker.book.source.report(
      at,
      `${what} has nothing to return a value to. Write \`return\` on its own.`,
    );
  }
  return body;
}

export function checkRoutine(
  scope: Scope,
  { name, at: from, parameters: names, body: script }: Definition,
  inputs: readonly (ValueType | null)[],
): CheckedRoutine {
  const parameters = bindParameters(scope, names, inputs);
  const returns: Returns["met"] = [];
  const body = checkBlock(scope, script, { from, met: returns });
  const typed = returns.flatMap(({ at, value }) =>
    value && value !== UNKNOWN ? [{ at, type: value.type }] : [],
  );
  const odd = typed.find(({ type }) => type !== typed[0].type);
  if (odd) {
    scope.checker.book.source.report(
      odd.at,
      `${quote(name)} returns ${typeName(odd.type)} here, but ${typeName(typed[0].type)} on line ${scope.position(typed[0]).line}. Make them agree.`,
    );
  }
  const givesValue = alwaysReturns(script) && returns.every(({ value }) => value);
  const type = givesValue && !odd ? (typed[0]?.type ?? null) : null;
  const routine = { parameters, body, returns: type };
  for (const value of returns.flatMap(({ value }) => value ?? [])) {
    scope.checker.origins.add(routine, value);
  }
  return { routine, summary: scope.summary, isUncertain: givesValue && !type };
}

/** Binds the parameters, and gives those whose type is known. */
export function bindParameters(
  scope: Scope,
  names: readonly Name[],
  inputs: readonly (ValueType | null)[],
): Local[] {
  const locals = inputs.map(
    (type, index) => type && { name: names[index].name, type, reassigned: false },
  );
  for (const [index, local] of locals.entries()) {
    scope.bind(names[index], { local, isLoopName: false });
  }
  return locals.filter((local) => local !== null);
}

function alwaysReturns(script: ScriptSyntax): boolean {
  return script.some(
    (line) =>
      line.kind === "return" ||
      (line.kind === "if" && alwaysReturns(line.yes) && alwaysReturns(line.no)),
  );
}

function checkBlock(scope: Scope, script: ScriptSyntax, returns: Returns): Block {
  return scope.block(() =>
    script.flatMap((line) => {
      // A call counts itself.
      scope.summary.steps += line.kind === "formula" ? 0 : 1;
      return scope.descend(line.at, () => checkStatement(scope, line, returns)) ?? [];
    }),
  );
}

function checkStatement(scope: Scope, line: StatementSyntax, returns: Returns): Statement {
  const at = scope.position(line);
  switch (line.kind) {
    case "let": {
      const value = firstValue(scope.checker, line.name.at, scope.held(line.value));
      const local = { name: line.name.name, type: value.type, reassigned: false };
      scope.bind(line.name, { local: value === UNKNOWN ? null : local, isLoopName: false });
      scope.checker.origins.add(local, value);
      return { kind: "let", at, local, value };
    }
    case "letBoth":
      return checkChooseBoth(scope, line);
    case "assign":
      return checkAssignment(scope, line);
    case "if": {
      const test = scope.typed(line.test, "boolean");
      const yes = checkBlock(scope, line.yes, returns);
      return { kind: "if", at, test, yes, no: checkBlock(scope, line.no, returns) };
    }
    case "repeat": {
      const count = checkWhole(scope, line.count, "The number of times to repeat", 0);
      return { kind: "repeat", at, count, body: checkBlock(scope, line.body, returns) };
    }
    case "for":
      return scope.block(() => {
        const from = checkSelection(scope, line.from);
        const order = line.by;
        const by = order && scope.restricted(FOR_EACH_MEMBER, () => scope.typed(order, "number"));
        return { kind: "for", at, from, by, body: checkBlock(scope, line.body, returns) };
      });
    case "say":
      return {
        kind: "say",
        at,
        parts: line.parts.map((part) => (typeof part === "string" ? part : checkSaid(scope, part))),
      };
    case "return": {
      const value = line.value && firstValue(scope.checker, returns.from, scope.held(line.value));
      returns.met.push({ at: line.at, value });
      return { kind: "return", at, value };
    }
    case "formula":
      return checkAlone(scope, line);
  }
}

function checkSaid(scope: Scope, node: FormulaSyntax): Formula {
  const formula = scope.restricted(IN_SAY, () => scope.formula(node));
  if (formula.type === "numbers") {
    scope.refuse(node, "A range cannot be said. Say its ends.");
  }
  return formula.type === "pool"
    ? scope.refuse(node, "A pool of dice cannot be said. Say `nth(dice, 1)` or `hits(dice, 5)`.")
    : formula;
}

/** A formula on a line of its own, which only a call that does something may be. */
function checkAlone(scope: Scope, line: SyntaxOf<"formula">): Statement {
  const { value } = line;
  if (value.kind === "call" && !isFunction(scope, value)) {
    const statement = checkEventCall(scope, value);
    if (statement) {
      return statement;
    }
    const checked = checkAction(scope, value);
    return { ...("call" in checked ? checked.call : checked), at: scope.position(value) };
  }
  const isMove = value.kind === "call" && CARD_VERBS.includes(value.name);
  const formula = known((isMove && checkFunction(scope, value)) || scope.formula(value));
  if (formula.kind === "cards" && (formula.verb !== "roll" || formula.to)) {
    return formula;
  }
  if (formula.kind === "summon") {
    const local = { name: null, type: formula.type, reassigned: false };
    return { kind: "let", at: formula.at, local, value: formula };
  }
  if (value.kind === "call" && (value.name === "reroll" || value.name === "explode")) {
    const [pool] = value.inputs;
    const call = `${value.name}(${value.inputs.map(({ text }) => text.trim()).join(", ")})`;
    const kept = pool.value.kind === "name" ? pool.value.name : "let dice";
    scope.refuse(
      line,
      `\`${value.name}\` gives a new pool, and leaves the old one as it is. Keep the new one: \`${kept} = ${call}\`.`,
    );
  }
  const operator = value.kind === "binary" ? value.operator : "";
  const advice =
    operator === "=="
      ? "== compares. To store a value, write one =."
      : /[-+*]/.test(operator)
        ? `To change a stat, write ${operator}= instead of ${operator}, as in \`hp ${operator}= 3\`.`
        : "Store it, as in `hp -= 3` or `let roll = d6`, or hand it back from an action with `return`.";
  return scope.refuse(line, `This works out a value and does nothing with it. ${advice}`);
}
