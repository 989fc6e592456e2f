import { type Position, WhoWinsError } from "../../core/error.js";
import { quote } from "../../core/text.js";
import { formulasOf } from "../build-rules.js";
import type { FighterClass, Rulebook, Var } from "../model.js";
import { everyPart, everyPartOf } from "../parts.js";
import type { Formula, ValueType } from "../program.js";
import { checkEvents, checkUncalledEvents } from "./check/event-scripts.js";
import { checkDerivedHealth, checkHealth, derivedHealthField } from "./check/formulas/health.js";
import { quotedWords } from "./check/formulas/operators.js";
import { checkPile } from "./check/functions/cards.js";
import { checkReadings, describeReadings } from "./check/measures.js";
import { RulebookChecker } from "./check/rulebook-checker.js";
import type { Declarations, DeclaredClass, NamedFormula } from "./check/scope/declarations.js";
import {
  changesNothing,
  choosesNothing,
  IN_EVENT_ORDER,
  IN_FRONT,
  inOut,
  inVars,
  type Restriction,
} from "./check/scope/effects.js";
import { Inferences } from "./check/scope/inferences.js";
import { firstValue } from "./check/scope/row-values.js";
import { typeName, UNKNOWN } from "./check/scope/types.js";
import { checkScript } from "./check/statements.js";
import { findUncountedLists } from "./lints/counts.js";
import { LINTS } from "./lints/lints.js";
import type { FormulaSyntax } from "./syntax/syntax.js";

type CheckedScripts = Pick<
  Rulebook,
  | "fields"
  | "measures"
  | "aim"
  | "classes"
  | "health"
  | "namedRows"
  | "summonable"
  | "changingLists"
  | "cardLists"
  | "pileStarts"
  | "events"
  | "eventOrder"
  | "endings"
  | "hasChoices"
  | "gauge"
  | "uncountedLists"
  | "shared"
  | "builds"
>;

/** Checks the builds' formulas, which may read whatever the classes have. */
type BuildsCheck = (
  checked: Pick<Rulebook, "classes" | "health"> & { readonly checker: RulebookChecker },
) => Rulebook["builds"];

const FIRST_CALL = { levels: 1, calls: 1 } as const;

/** Checks every script for every class, and then lints them. Problems go to the rulebook's source. */
export function checkScripts(
  book: Declarations,
  isEachLeftOut: boolean,
  checkBuilds: BuildsCheck,
): CheckedScripts {
  const inferred = new Inferences();
  for (;;) {
    const known = inferred.size;
    const checker = new RulebookChecker(book, inferred);
    try {
      const checked = book.source.complete(() => checkOnce(checker, checkBuilds));
      if (inferred.size === known) {
        return linted(checker, checked, isEachLeftOut);
      }
    } catch (error) {
      if (!(error instanceof WhoWinsError) || inferred.size === known) {
        throw error;
      }
    }
    // What was reported may have come of not knowing what is now known.
    book.source.forget();
  }
}

function linted(
  { book, origins, called }: RulebookChecker,
  rules: Omit<CheckedScripts, "uncountedLists">,
  isEachLeftOut: boolean,
): CheckedScripts {
  const { source } = book;
  const parts = everyPartOf(rules.classes);
  const report = (at: Position, message: string): void =>
    source.report(source.offsetOf(at), message);
  for (const lint of LINTS) {
    lint({ book, rules, parts, origins, called, isEachLeftOut, report });
  }
  const inBuilds = everyPart(rules.builds.flatMap(formulasOf), true);
  return { ...rules, uncountedLists: findUncountedLists(rules, [...parts, ...inBuilds]) };
}

function checkOnce(
  checker: RulebookChecker,
  checkBuilds: BuildsCheck,
): Omit<CheckedScripts, "uncountedLists"> {
  const { book } = checker;
  // Any script may read any class's vars, so their types come first.
  const shared = checkSharedVars(checker);
  const vars = book.classes.map((declared) =>
    checkVars(
      checker,
      declared,
      [...declared.vars.values()].filter(({ name }) => !book.sharedVars.has(name)),
    ),
  );
  const health = checkHealth(checker);
  const withoutEvents = book.classes.map((declared) => checkClass(checker, declared));
  const { events, byClass } = checkEvents(checker);
  const classes = withoutEvents.map((checked, index) => ({
    ...checked,
    vars: vars[index],
    events: byClass[index],
  }));
  const builds = checkBuilds({ checker, classes, health });
  for (const { name } of checker.reached) {
    checker.called.add(name);
  }
  checkUnreached(checker);
  checkUncalledEvents(checker, events.length);
  checker.runLateChecks();
  book.words.reportUndeclared(book.source);
  const fields = [...book.fields].map(([name, field]) => ({
    name,
    type: checker.fieldTypes[field] ?? "number",
  }));
  if (derivedHealthField(book) !== null) {
    fields.push({ name: book.health.name, type: "number" });
  }
  const namedRows = [...checker.namedRows.values()];
  return {
    fields,
    ...describeReadings(book, classes),
    classes,
    health,
    shared,
    builds,
    namedRows,
    summonable: [...checker.summonable.values()],
    changingLists: [...checker.changingLists],
    cardLists: checker.cardLists.finish(checker.fieldTypes),
    pileStarts: checker.cardLists.starts,
    events,
    eventOrder: book.eventOrder && { ties: book.eventOrder.ties },
    endings: checker.endings,
    hasChoices: checker.callsChoose || classes.some(({ abilities }) => abilities.length > 0),
    gauge: gaugeOf(book),
  };
}

const WITHOUT_FIGHTERS: readonly string[] = [
  "literal",
  "constant",
  "operation",
  "if",
  "lookup",
  "pile",
];

function checkSharedVars(checker: RulebookChecker): Var[] {
  const { sharedVars, classes, source } = checker.book;
  const declared = [...sharedVars.values()];
  const checked = checkVars(checker, classes[0], declared);
  for (const [index, { value }] of checked.entries()) {
    if (
      value !== UNKNOWN &&
      everyPart([value], false).some(({ kind }) => !WITHOUT_FIGHTERS.includes(kind))
    ) {
      source.report(
        declared[index].value.at,
        "A shared var belongs to no one fighter, so it starts from numbers and constants alone. To have fighters add to it, write that in the `start` event.",
      );
    }
  }
  return checked;
}

function gaugeOf({ gauge, fields, source }: Declarations): Rulebook["gauge"] {
  if (!gauge) {
    return null;
  }
  const { key, round, ties } = gauge;
  return { field: fields.get(key.text) as number, round, ties, at: source.position(key.at) };
}

function checkVars(
  checker: RulebookChecker,
  declared: DeclaredClass,
  vars: readonly NamedFormula[],
): Var[] {
  const { fields, source, words } = checker.book;
  const unset = new Map(vars.map(({ name }) => [fields.get(name) as number, name]));
  unset.set(derivedHealthField(checker.book) ?? -1, `start.${checker.book.health.name}`);
  return vars.map(({ name, value: node }) => {
    const field = fields.get(name) as number;
    const scope = checker.scope(declared);
    const written =
      node.kind === "pile"
        ? (source.attempt(() => checkPile(scope, name, node)) ?? UNKNOWN)
        : scope.restricted(inVars(unset), () => scope.held(node));
    const value = firstValue(checker, name, written);
    unset.delete(field);
    if (value !== UNKNOWN) {
      const type = checker.fieldTypes[field] ?? value.type;
      checker.fieldTypes[field] = type;
      checker.origins.add(field, value);
      if (type !== value.type) {
        source.report(
          node.at,
          `${quote(name)} starts as ${typeName(value.type)} here, but as ${typeName(type)} in another class. Make them agree, or rename one.`,
        );
      }
      for (const { text } of value.type === "word" ? quotedWords(node) : []) {
        words.declare(text);
        checker.openVars.add(field);
      }
    }
    return { field, value };
  });
}

function checkClass(
  checker: RulebookChecker,
  declared: DeclaredClass,
): Omit<FighterClass, "vars" | "events"> {
  const { out, initiative, eventOrder, front } = checker.book;
  const formula = (
    node: FormulaSyntax,
    type: ValueType,
    restriction: Restriction,
    withoutFoe: string | null = null,
  ): Formula => {
    const scope = checker.scope(declared);
    scope.withoutFoe = withoutFoe;
    return scope.restricted(restriction, () => scope.typed(node, type));
  };
  return {
    name: declared.name,
    aliases: declared.aliases,
    turn: checkScript(checker.scope(declared), declared.turn ?? [], "A turn"),
    abilities: checker.abilities(declared, { name: "useAbility", at: 0 }, FIRST_CALL).abilities,
    ...checkReadings(checker.scope(declared)),
    health: checkDerivedHealth(checker.scope(declared)),
    out: formula(out, "boolean", inOut(gaugeOf(checker.book)?.field)),
    initiative: initiative && formula(initiative, "number", choosesNothing("`initiative`")),
    eventOrder: eventOrder && formula(eventOrder.by, "number", IN_EVENT_ORDER, "`eventOrder`"),
    front: front && formula(front, "number", IN_FRONT, "`front`"),
    target: declared.target && formula(declared.target, "fighter", changesNothing("`target`")),
  };
}

/** A script that no class runs yet still has its mistakes found, as far as types allow. */
function checkUnreached(checker: RulebookChecker): void {
  const { shared, classes } = checker.book;
  const all = [...classes, shared];
  // Whichever class comes to run a shared script may bring names of its own.
  const anyClass: DeclaredClass = {
    ...shared,
    vars: new Map(all.flatMap(({ vars }) => [...vars])),
    derived: new Map(all.flatMap(({ derived }) => [...derived])),
    actions: new Map(all.flatMap(({ actions }) => [...actions])),
  };
  for (const declared of [shared, ...classes]) {
    const runner = declared === shared ? anyClass : declared;
    for (const definition of [...declared.derived.values(), ...declared.actions.values()]) {
      if (!checker.reached.has(definition)) {
        const inputs = definition.parameters.map(() => null);
        checker.routine(runner, definition, inputs, definition, FIRST_CALL);
      }
    }
  }
  const scope = checker.scope(anyClass);
  if (shared.turn && classes.every(({ turn }) => turn !== shared.turn)) {
    checkScript(scope, shared.turn, "A turn");
  }
  if (shared.target && classes.every(({ target }) => target !== shared.target)) {
    scope.typed(shared.target, "fighter");
  }
  for (const own of shared.vars.values()) {
    if (own.value.kind !== "pile" && classes.every(({ vars }) => vars.get(own.name) !== own)) {
      scope.formula(own.value);
    }
  }
}
