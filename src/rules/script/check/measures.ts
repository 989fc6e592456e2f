import type { FighterClass, Measure } from "../../model.js";
import type { Formula } from "../../program.js";
import type { Declarations } from "./scope/declarations.js";
import { IN_MEASURE } from "./scope/effects.js";
import type { Scope } from "./scope/scope.js";
import { typeName, UNKNOWN } from "./scope/types.js";

/** Each measure's formula, with a fighter of the scope's class as `me`. */
export function checkMeasures(scope: Scope): Formula[] {
  const { measures, source } = scope.checker.book;
  return measures.map(({ value }) => {
    const formula = scope.restricted(IN_MEASURE, () => scope.formula(value));
    if (formula !== UNKNOWN && formula.type !== "number" && formula.type !== "boolean") {
      source.report(
        value.at,
        `A measure is a number or a yes-or-no, but this is ${typeName(formula.type)}. Count or compare it, as in \`x == y\`.`,
      );
    }
    return formula;
  });
}

export function describeMeasures(book: Declarations, classes: readonly FighterClass[]): Measure[] {
  return book.measures.map(({ name, at }, index) => ({
    name,
    type: classes.every((it) => it.measures[index].type === "boolean") ? "boolean" : "number",
    at: book.source.position(at),
  }));
}
