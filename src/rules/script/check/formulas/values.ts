import { didYouMean } from "../../../../core/names.js";
import { listed, quote } from "../../../../core/text.js";
import { type Formula, NOBODY } from "../../../program.js";
import { abandon } from "../../../yaml/source.js";
import type { FormulaSyntax, Name, SyntaxOf } from "../../syntax/syntax.js";
import { isFighterList, isOwnName } from "../functions/lists.js";
import type { DeclaredClass } from "../scope/declarations.js";
import { hintForSheet } from "../scope/row-values.js";
import type { Scope } from "../scope/scope.js";
import { asFighter, callOn, classesOf, requireInAll, resultOf } from "./calls.js";
import { checkCell, rowBefore } from "./cells.js";
import { hintForForeignValue } from "./foreign-names.js";
import { derivedHealthField } from "./health.js";

const BUILT_IN_NAMES = [
  "me",
  "foe",
  "foes",
  "allies",
  "fallen",
  "nobody",
  "roundNumber",
  "true",
  "false",
];

/** What every fighter has, besides what its rulebook gives it. */
const OF_A_FIGHTER = ["class", "standing", "side", "listed"];

export function isBuiltInName(name: string): boolean {
  return BUILT_IN_NAMES.includes(name) || name === "start" || name === "side";
}

export function checkName(scope: Scope, node: Name): Formula {
  const { name } = node;
  const at = scope.position(node);
  const binding = scope.locals.get(name);
  if (binding) {
    const local = binding.local ?? abandon();
    return { kind: "local", type: local.type, at, local };
  }
  if (name === "foe") {
    scope.requireFoe(node);
  }
  switch (name) {
    case "true":
    case "false":
      return { kind: "literal", type: "boolean", at, value: Number(name === "true") };
    case "nobody":
      return { kind: "literal", type: "fighter", at, value: NOBODY };
    case "me":
      return { kind: name, type: "fighter", at };
    case "foe":
    case "roundNumber":
      scope.note("outside", node);
      return { kind: name, type: name === "foe" ? "fighter" : "number", at };
    case "start":
      return scope.refuse(node, "`start` goes before a stat or var, as in `start.hp`.");
  }
  if (isFighterList(scope, name)) {
    scope.refuse(
      node,
      `\`${name}\` is a list. Pick from it, as in \`first(${name})\` or \`count(${name})\`, or go through it with \`for each in ${name} { ... }\`.`,
    );
  }
  const meaning = scope.meaningOf(name);
  if (meaning === "a table") {
    scope.refuse(
      node,
      `${quote(name)} is a table. Look a number up in it, as in \`${name}[key]\`.`,
    );
  }
  const index = scope.checker.constants.get(name);
  if (index !== undefined) {
    return { kind: "constant", type: "number", at, index };
  }
  return meaning || (OF_A_FIGHTER.includes(name) && !isOwnName(scope, name))
    ? readOf(scope, { kind: "me", type: "fighter", at }, node, false)
    : scope.refuse(node, explainUnknown(scope, node));
}

export function checkMember(scope: Scope, node: SyntaxOf<"member">): Formula {
  const { owner, start } = splitStart(node.of);
  const before = scope.formula(owner);
  const row = rowBefore(scope, before, node);
  if (row && start) {
    scope.refuse(node.of, "A sheet's cells never change, so they have no `start`. Leave it out.");
  }
  if (row) {
    return checkCell(scope, row, node);
  }
  const fighter = asFighter(scope, owner, before);
  if (fighter !== before && scope.checker.book.sheets.length > 0) {
    // A row may have been meant, so nothing can be said of the name after the dot.
    abandon();
  }
  return readOf(scope, fighter, node, start);
}

/** What comes before a dot or a bracket, less any `start` at its end. */
export function splitStart(node: FormulaSyntax): { owner: FormulaSyntax; start: boolean } {
  if ((node.kind !== "name" && node.kind !== "member") || node.name !== "start") {
    return { owner: node, start: false };
  }
  const me: FormulaSyntax = { kind: "name", name: "me", at: node.at };
  return { owner: node.kind === "member" ? node.of : me, start: true };
}

export function readOf(scope: Scope, of: Formula, node: Name, start: boolean): Formula {
  const { name } = node;
  const { book, fieldTypes } = scope.checker;
  const at = scope.position(node);
  if (of.kind === "literal") {
    scope.refuse(
      node,
      "`nobody` has no stats to read. It can only be compared, as in `x != nobody`.",
    );
  }
  const classes = classesOf(scope, of, node);
  const stat = scope.checker.statNamed(name);
  const field = book.fields.get(name);
  if (field !== undefined && (stat || classes.some(({ vars }) => vars.has(name)))) {
    if (start && name === book.gauge?.key.text) {
      scope.refuse(
        node,
        "A `wait` has no `start` value. To keep the first one, store it in a var in the `start` event.",
      );
    }
    if (book.sharedVars.has(name)) {
      scope.note("sharedVar", node);
    } else if (!stat) {
      requireInAll(scope, classes, node, "var", ({ vars }) => vars.get(name));
      scope.note(of.kind === "me" ? field : "theirVar", node);
    } else if (stat.type === "dice") {
      scope.note("rolls", node);
    }
    // A var without a type is not set yet, which its effect will report, or was itself refused.
    return { kind: "field", type: fieldTypes[field] ?? abandon(), at, of, field, start };
  }
  const isDerived = classes.some(({ derived }) => derived.has(name));
  const healthField = start && name === book.health.name ? derivedHealthField(book) : null;
  if (healthField !== null) {
    scope.note(of.kind === "me" ? healthField : "theirVar", node);
    return { kind: "field", type: "number", at, of, field: healthField, start };
  }
  if (start && (isDerived || OF_A_FIGHTER.includes(name))) {
    scope.refuse(
      node,
      `Only stats and vars have a \`start\` value, and ${quote(name)} is neither. A var can keep it.`,
    );
  }
  if (isDerived) {
    const definitions = requireInAll(scope, classes, node, "derived value", ({ derived }) =>
      derived.get(name),
    );
    return resultOf(scope, callOn(scope, of, node, definitions, []), node);
  }
  if (name === "standing") {
    scope.note("standing", node);
    return { kind: name, type: "boolean", at, of };
  }
  if (name === "side" || name === "listed") {
    scope.note("outside", node);
    return { kind: name, type: "number", at, of };
  }
  if (name === "class") {
    return book.classes[0].name === null
      ? scope.refuse(node, "This rulebook has no `classes`, so its fighters have no class.")
      : { kind: name, type: "word", at, of };
  }
  return scope.refuse(node, explainUnknownMember(scope, classes, name));
}

function namesIn(scope: Scope, classes: readonly DeclaredClass[]): string[] {
  const own = classes.flatMap(({ vars, derived }) => [...vars.keys(), ...derived.keys()]);
  return [...scope.checker.book.stats.map(({ name }) => name), ...own, ...OF_A_FIGHTER];
}

function explainUnknownMember(
  scope: Scope,
  classes: readonly DeclaredClass[],
  name: string,
): string {
  if (
    scope.checker.constants.has(name) ||
    scope.locals.has(name) ||
    BUILT_IN_NAMES.includes(name)
  ) {
    return `${quote(name)} does not belong to a fighter. Write it on its own, without the dot.`;
  }
  const hint = hintFor(scope, classes, name) || didYouMean(name, namesIn(scope, classes));
  return `A fighter has no stat, var or derived value called ${quote(name)}.${hint}`;
}

function explainUnknown(scope: Scope, { name, at }: Name): string {
  const { book, constants } = scope.checker;
  if (book.source.text[at - 1] === '"' && book.source.text[at + name.length] === '"') {
    return `YAML drops these quotes, which leaves the unknown name ${name}. For the word, write '"${name}"'.`;
  }
  const owners = book.classes.filter(({ vars, derived }) => vars.has(name) || derived.has(name));
  if (owners.length > 0) {
    const some = listed(
      owners.slice(0, 3).map((owner) => quote(owner.name ?? "")),
      "and",
    );
    return `The class ${quote(scope.class.name ?? "")} runs this too, but ${quote(name)} belongs to ${some}. Declare it for every class, or move this into the class that has it.`;
  }
  const known = [
    ...scope.locals.keys(),
    ...namesIn(scope, [scope.class]),
    ...constants.keys(),
    ...book.tables.keys(),
    ...BUILT_IN_NAMES,
    "everyone",
  ];
  const hint =
    hintForSheet(book, name) ||
    hintFor(scope, [scope.class], name) ||
    didYouMean(name, known) ||
    ` To name a value for the lines below it in the same { }, first write \`let ${name} = ...\`. To keep one for the whole fight, declare it under \`stats\`, \`vars\` or \`constants\`.`;
  return `Nothing is called ${quote(name)} here.${hint}`;
}

/** For a name that the rulebook or the language knows as something else. */
function hintFor(scope: Scope, classes: readonly DeclaredClass[], name: string): string {
  const { stats, sheets, words } = scope.checker.book;
  if (name === "useAbility" || classes.some(({ actions }) => actions.has(name))) {
    return ` To run the action, write \`${name}()\`.`;
  }
  if (name === "break" || name === "continue") {
    return " To leave a loop early, `return`, which ends the whole turn or action. To go on after the loop, give it an action of its own.";
  }
  const stat = stats.find(({ aliases }) => aliases.includes(name));
  if (stat) {
    return ` An alias is only for the roster's headings: in scripts, write ${stat.name}.`;
  }
  const sheet = sheets.find((it) => it.stats.some((column) => column.name === name));
  if (sheet) {
    const row = stats.find((it) => it.type === "row" && it.sheet === sheet)?.name ?? "row";
    return ` It is a column of ${quote(sheet.name)}, so say of which row, as in \`${row}.${name}\`.`;
  }
  if (words.spellings.includes(name)) {
    return ` For the word, write "${name}" in quotes.`;
  }
  return hintForForeignValue(
    name,
    stats.map((it) => it.name),
  );
}
