import type { Aim, AimFormula, FighterClass, Measure } from "../../model.js";
import { everyPart } from "../../parts.js";
import type { Formula, Local, ValueType } from "../../program.js";
import { problemWithName } from "../syntax/names.js";
import type { Declarations, NamedFormula } from "./scope/declarations.js";
import { onlyReads } from "./scope/effects.js";
import type { Scope } from "./scope/scope.js";
import { typeName, UNKNOWN } from "./scope/types.js";

/** The formulas of the measures and the aim, with a fighter of the scope's class as `me`. */
export function checkReadings(scope: Scope): Pick<FighterClass, "measures" | "aim"> {
  const { book } = scope.checker;
  const measures = book.measures.map((measure) => checkReading(scope, measure, "A measure"));
  return { measures, aim: book.aim && checkAim(scope, book.aim, measures) };
}

export function describeReadings(
  { measures, aim, source }: Declarations,
  classes: readonly FighterClass[],
): { measures: Measure[]; aim: Aim | null } {
  return {
    measures: measures.map(({ name, at }, index) => ({
      name,
      type: classes.every((it) => it.measures[index].type === "boolean") ? "boolean" : "number",
      at: source.position(at),
    })),
    aim: aim && { formula: aim.name, at: source.position(aim.at) },
  };
}

function checkReading(scope: Scope, { value }: NamedFormula, what: string): Formula {
  const advice = "Roll in the fight, keep the result in a var, and measure that.";
  const formula = scope.restricted(onlyReads(what, advice), () => scope.formula(value));
  if (formula !== UNKNOWN && formula.type !== "number" && formula.type !== "boolean") {
    scope.checker.book.source.report(
      value.at,
      `${what} is a number or a yes-or-no, but this is ${typeName(formula.type)}. Count or compare it, as in \`x == y\`.`,
    );
  }
  return formula;
}

/** A measure's name hides a stat or var that has the same. */
function checkAim(scope: Scope, aim: NamedFormula, measures: readonly Formula[]): AimFormula {
  const { book } = scope.checker;
  const isMeasure = book.measures.some(({ name }) => name === "score");
  const taken = isMeasure ? "a measure" : scope.meaningOf("score");
  if (taken) {
    book.source.report(
      aim.at,
      `In an aim, \`score\` is 1 for a win and 0 for a loss, but the rulebook gives that name to ${taken}. Rename that one.`,
    );
  }
  const bind = (name: string, type: ValueType): Local => {
    const local = { name, type, reassigned: false };
    scope.locals.set(name, { local: type === "unknown" ? null : local, isLoopName: false, at: 0 });
    return local;
  };
  const named = book.measures.flatMap(({ name }, index) =>
    problemWithName(name)
      ? []
      : { local: bind(name, measures[index].type), value: measures[index] },
  );
  const score = bind("score", "number");
  const value = checkReading(scope, aim, "An aim");
  const read = everyPart([value], false).map((part) => part.kind === "local" && part.local);
  return { value, score, measures: named.filter(({ local }) => read.includes(local)) };
}
