import { didYouMean } from "../../../../core/names.js";
import { quote } from "../../../../core/text.js";
import type { Formula } from "../../../program.js";
import type { Checker } from "../scope/checker.js";
import type { Declarations } from "../scope/declarations.js";
import { inHealth } from "../scope/effects.js";
import type { Scope } from "../scope/scope.js";
import { typeName } from "../scope/types.js";

/** Where the health is a derived value, the field that keeps it for reports. It follows the vars. */
export function derivedHealthField({ fields, classes, health }: Declarations): number | null {
  const isDerived = !fields.has(health.name) && classes.some((it) => it.derived.has(health.name));
  return isDerived ? fields.size : null;
}

/** Gives the health's field. */
export function checkHealth(checker: Checker): number {
  const { book } = checker;
  const { fields, classes, source, health } = book;
  const { name, at } = health;
  const derivedField = derivedHealthField(book);
  const field = derivedField ?? fields.get(name) ?? -1;
  const stat = checker.statNamed(name);
  const [kind, what] =
    derivedField === null ? (["vars", "var"] as const) : (["derived", "derived value"] as const);
  const without = classes.find((it) => !stat && !it[kind].has(name));
  const type = checker.fieldTypes[field] ?? "number";
  if (field < 0) {
    const names = [...fields.keys(), ...classes.flatMap(({ derived }) => [...derived.keys()])];
    source.report(
      at,
      `\`health\` names one stat, var or derived value, and none is called ${quote(name)}.${didYouMean(name, names)}`,
    );
  } else if (book.sharedVars.has(name)) {
    source.report(at, `Each fighter has its own health, but a whole side shares ${quote(name)}.`);
  } else if (without) {
    source.report(
      at,
      `Every fighter needs its health, but the class ${quote(without.name ?? "")} has no ${what} called ${quote(name)}.`,
    );
  } else if (stat?.type === "dice" || type !== "number") {
    const found = stat?.type === "dice" ? "dice, which are rolled at each read" : typeName(type);
    source.report(at, `Health is a number that can go down, but ${quote(name)} holds ${found}.`);
  }
  return field;
}

export function checkDerivedHealth(scope: Scope): Formula | null {
  const { book } = scope.checker;
  const field = derivedHealthField(book);
  return field === null
    ? null
    : scope.restricted(inHealth(field), () =>
        scope.typed({ kind: "name", ...book.health }, "number"),
      );
}
