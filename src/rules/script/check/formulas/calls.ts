import { didYouMean } from "../../../../core/names.js";
import { counted, quote } from "../../../../core/text.js";
import { type Call, type Formula, isBuiltInEvent } from "../../../program.js";
import { abandon } from "../../../yaml/source.js";
import type { FormulaSyntax, Heading, Name, SyntaxOf } from "../../syntax/syntax.js";
import { FUNCTION_NAMES, plainInputs } from "../functions/functions.js";
import type { CheckedRoutine } from "../scope/checker.js";
import type { DeclaredClass, Definition } from "../scope/declarations.js";
import { inputValue } from "../scope/row-values.js";
import type { Scope } from "../scope/scope.js";
import { typeName, UNKNOWN } from "../scope/types.js";
import { hintForForeignFunction } from "./foreign-names.js";

interface CheckedCall {
  readonly call: Call;
  readonly callees: readonly CheckedRoutine[];
}

/** What stands before a dot. One of unknown type still has the name after the dot checked. */
export function asFighter(scope: Scope, node: FormulaSyntax, formula: Formula): Formula {
  const of = scope.expect(node, formula, "fighter");
  return of === UNKNOWN ? { kind: "foe", type: "fighter", at: scope.position(node) } : of;
}

/** The classes that a fighter may turn out to have. */
export function classesOf(scope: Scope, of: Formula, use: Name): readonly DeclaredClass[] {
  if (of.kind === "me") {
    return [scope.class];
  }
  const { classes } = scope.checker.book;
  scope.note("outside", use);
  scope.checker.spend(use.at, classes.length);
  return classes;
}

export function requireInAll<T>(
  scope: Scope,
  classes: readonly DeclaredClass[],
  use: Name,
  what: string,
  find: (fighterClass: DeclaredClass) => T | undefined,
): T[] {
  return classes.map(
    (fighterClass) =>
      find(fighterClass) ??
      scope.refuse(
        use,
        `This fighter could be of any class, and ${quote(fighterClass.name ?? "")} has no ${what} called ${quote(use.name)}. Declare a shared one, outside \`classes\`, which a class can replace.`,
      ),
  );
}

/** A call whose value is wanted. */
export function checkCall(scope: Scope, node: SyntaxOf<"call">): Formula {
  const checked = checkAction(scope, node);
  return "call" in checked
    ? resultOf(scope, checked, node)
    : { ...checked, type: "boolean", at: scope.position(node) };
}

export function checkAction(
  scope: Scope,
  node: SyntaxOf<"call">,
): CheckedCall | { readonly kind: "useAbility"; readonly of: Formula } {
  const { name } = node;
  if (name === "endFight" && !scope.checker.book.classes.some(({ actions }) => actions.has(name))) {
    scope.refuse(
      node,
      '`endFight` stands on a line of its own, with nothing before it: `endFight("retreat")`, or for a win, `endFight("captured", me)`.',
    );
  }
  const inputs = plainInputs(scope, node).map((input) => scope.held(input));
  const of = calleeOf(scope, node);
  const classes = classesOf(scope, of, node);
  if (name === "useAbility") {
    if (inputs.length > 0) {
      scope.refuse(
        node,
        "`useAbility()` takes nothing in its brackets. It runs the first ability whose `when` holds.",
      );
    }
    scope.note("changes", node);
    const summaries = classes.map(
      (it) => scope.checker.abilities(it, node, scope.calleeDepth()).summary,
    );
    scope.addCall(node, summaries, of);
    return { kind: name, of };
  }
  if (!classes.some(({ actions }) => actions.has(name))) {
    scope.refuse(node, explainUnknownAction(scope, classes, node));
  }
  const definitions = requireInAll(scope, classes, node, "action", ({ actions }) =>
    actions.get(name),
  );
  for (const definition of definitions) {
    requireInputs(scope, node, definition);
  }
  return callOn(scope, of, node, definitions, inputs);
}

export function calleeOf(scope: Scope, node: SyntaxOf<"call">): Formula {
  const owner = node.of ?? { kind: "name", name: "me", at: node.at };
  return asFighter(scope, owner, scope.formula(owner));
}

export function requireInputs(
  scope: Scope,
  node: SyntaxOf<"call">,
  { name, parameters, at }: Heading,
): void {
  if (parameters.length !== node.inputs.length) {
    const heading = `${name}(${parameters.map((parameter) => parameter.name).join(", ")})`;
    scope.refuse(
      node,
      `\`${heading}\` on line ${scope.position({ at }).line} takes ${counted(parameters.length, "value")}, but is given ${node.inputs.length} here.`,
    );
  }
}

/** `definitions` has one entry for each of the classes that `of` may have. */
export function callOn(
  scope: Scope,
  of: Formula,
  call: Name,
  definitions: readonly Definition[],
  given: readonly Formula[],
): CheckedCall {
  const inputs = given.map((input, index) =>
    inputValue(scope.checker, definitions[0].parameters[index].at, input),
  );
  const all = scope.checker.book.classes;
  const classes = of.kind === "me" ? [scope.class] : all;
  const types = inputs.map((input) => (input === UNKNOWN ? null : input.type));
  const callees = classes.map((fighterClass, index) =>
    scope.checker.routine(fighterClass, definitions[index], types, call, scope.calleeDepth()),
  );
  scope.addCall(
    call,
    callees.map(({ summary }) => summary),
    of,
  );
  const typed = inputs.filter((input) => input !== UNKNOWN);
  for (const { routine } of callees) {
    for (const [index, parameter] of routine.parameters.entries()) {
      scope.checker.origins.add(parameter, typed[index]);
    }
  }
  // Filling this list costs little for each class, but there may be very many lists.
  scope.checker.spend(call.at, all.length / 16);
  const routines =
    of.kind === "me"
      ? all.map((it) => (it === scope.class ? callees[0].routine : null))
      : callees.map(({ routine }) => routine);
  return { call: { kind: "call", of, routines, inputs }, callees };
}

export function resultOf(scope: Scope, { call, callees }: CheckedCall, use: Name): Formula {
  const [type, ...others] = callees.map(
    ({ routine, isUncertain }) =>
      routine.returns ??
      (isUncertain
        ? abandon()
        : scope.refuse(
            use,
            `The value of ${quote(use.name)} is used here, but that action can end without one. End every way through it with \`return\` and a value.`,
          )),
  );
  const other = others.find((it) => it !== type);
  if (other) {
    scope.refuse(
      use,
      `${quote(use.name)} gives ${typeName(type)} in one class and ${typeName(other)} in another. Make them agree.`,
    );
  }
  return { ...call, type, at: scope.position(use) };
}

function explainUnknownAction(
  scope: Scope,
  classes: readonly DeclaredClass[],
  { name, of }: SyntaxOf<"call">,
): string {
  const meaning = scope.locals.has(name) ? "a local" : scope.meaningOf(name);
  if (meaning) {
    const advice =
      meaning === "a table"
        ? `Look it up with square brackets: \`${name}[key]\`.`
        : "Write it without the brackets, or put * before them to multiply.";
    return `${quote(name)} is ${meaning}, not an action. ${advice}`;
  }
  if (isBuiltInEvent(name)) {
    return `\`${name}\` is a built-in event, which only the fight itself can queue. Move what it does into an action, and call that from both places.`;
  }
  if (scope.class.events.has(name)) {
    return `${quote(name)} is an event. It waits until this script has ended, so it has no value. Call it on a line of its own, or make it an action.`;
  }
  const owner = scope.checker.book.classes.find(({ actions }) => actions.has(name));
  if (owner) {
    return `The class ${quote(scope.class.name ?? "")} runs this too, but has no action called ${quote(name)}. Give it one as ${quote(owner.name ?? "")} has, or declare a shared one.`;
  }
  const actions = classes.flatMap((fighterClass) => [...fighterClass.actions.keys()]);
  const events = [...scope.class.events.keys()].filter((event) => !isBuiltInEvent(event));
  const hint =
    (!of && didYouMean(name, actions) === "" && hintForForeignFunction(name)) ||
    didYouMean(name, [
      ...actions,
      ...events,
      "useAbility",
      ...(of ? [] : [...FUNCTION_NAMES, "endFight"]),
    ]);
  return `There is no action${of ? "" : " or function"} called ${quote(name)}.${hint || " Declare it under `actions`."}`;
}
