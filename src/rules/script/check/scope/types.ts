import { quote } from "../../../../core/text.js";
import type { Stat } from "../../../model.js";
import { type Formula, isRow, isRowList, sheetNameOf, type ValueType } from "../../../program.js";
import { abandon } from "../../../yaml/source.js";

/**
 * Stands for a formula whose type cannot be known: one that was refused, or a parameter of an
 * action that nothing calls. It passes for any type, so that one mistake makes one message, and it
 * is never part of a rulebook that loads.
 */
export const UNKNOWN: Formula = {
  kind: "unknown",
  type: "unknown",
  at: { file: "", line: 0, column: 0 },
};

/** Gives up on a formula that needs the type of a part, where that is unknown. */
export function known(formula: Formula): Formula {
  return formula === UNKNOWN ? abandon() : formula;
}

const TYPE_NAMES: Readonly<Partial<Record<ValueType, string>>> = {
  number: "a number",
  boolean: "a yes-or-no value",
  word: "a word",
  words: "a list of words",
  numbers: "a list of numbers",
  fighter: "a fighter",
  pool: "a pool of dice",
};

export function typeName(type: ValueType): string {
  return (
    TYPE_NAMES[type] ?? `a ${isRow(type) ? "row" : "list of rows"} of ${quote(sheetNameOf(type))}`
  );
}

export function isList(type: ValueType): boolean {
  return type === "words" || type === "numbers" || isRowList(type);
}

export function typeOfMember(list: ValueType): ValueType {
  if (isRowList(list)) {
    return `row of ${sheetNameOf(list)}`;
  }
  return list === "words" ? "word" : "number";
}

/** What a script gets when it reads a stat or a sheet's column. */
export function typeOfStat({ type, sheet }: Stat): ValueType {
  switch (type) {
    case "integer":
    case "number":
    case "dice":
      return "number";
    case "boolean":
      return type;
    case "oneOf":
      return "word";
    case "anyOf":
    case "abilities":
      return "words";
    case "row":
    case "rows":
      return `${type} of ${sheet?.name}`;
  }
}

/** A sentence on what can be done with a list. */
export function adviceForList(type: ValueType, shown: string): string {
  if (type === "numbers") {
    return "Go through it where it is written, as in `for n in range(1, 3) { ... }` or `sum(n in range(1, 3), n)`. For a random number, write `between(1, 3)`.";
  }
  return type === "words"
    ? `Ask what is in it, as in \`${shown} has "slow"\`.`
    : `Pick a row, as in \`first(${shown})\`, or go through them with \`for each in ${shown} { ... }\`.`;
}

/** Says that `shown`, a name or null for a longer formula, has the wrong type, and what to write. */
export function explainMismatch(wanted: ValueType, found: ValueType, shown: string | null): string {
  const subject = shown ? `\`${shown}\`` : "this";
  const advice = adviceFor(wanted, found, shown ?? "x");
  return `This place needs ${typeName(wanted)}, but ${subject} is ${typeName(found)}.${advice}`;
}

function adviceFor(wanted: ValueType, found: ValueType, shown: string): string {
  if (isList(found)) {
    return ` ${adviceForList(found, shown)}`;
  }
  if (isRow(found)) {
    const advice: Partial<Record<ValueType, string>> = {
      number: ` Put a dot and one of its columns after \`${shown}\`.`,
      boolean: ` Compare it, as in \`${shown} != nobody\`.`,
      words: " For a single row, use ==.",
    };
    return advice[wanted] ?? "";
  }
  if (found === "pool") {
    return ` Read it with \`nth(${shown}, 1)\` or \`hits(${shown}, 5)\`.`;
  }
  const advice: Partial<Record<`${ValueType} as ${ValueType}`, string>> = {
    "number as boolean": ` Compare it, as in \`${shown} > 0\`, or write true or false.`,
    "word as boolean": ` Compare it, as in \`${shown} == "fire"\`.`,
    "fighter as boolean": ` Compare it, as in \`${shown} != nobody\`.`,
    "boolean as number": ` To count yes as 1, write \`if(${shown}, 1, 0)\`.`,
    "word as number": " A table can give each word a number.",
    "fighter as number": ` Name one of its stats, as in \`${shown}.hp\`.`,
    "word as words": ` For a single word, use ==, as in \`${shown} == "fire"\`.`,
    "number as pool": " Roll one with `pool(3, 6)`.",
  };
  return advice[`${found} as ${wanted}`] ?? "";
}

/** The value of a number that is written out, or null for one that only a fight can tell. */
export function literalOf(formula: Formula): number | null {
  if (formula.kind === "operation" && formula.operator === "negate") {
    const value = literalOf(formula.operands[0]);
    return value === null ? null : -value;
  }
  return formula.kind === "literal" ? formula.value : null;
}
