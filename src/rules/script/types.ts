import type { Formula, ValueType } from "../program.js";
import { abandon } from "../yaml/source.js";

/**
 * Stands for a formula whose type cannot be known: one that was refused, or a parameter of an
 * action that nothing calls. It passes for any type, so that one mistake makes one message, and it
 * is never part of a rulebook that loads.
 */
export const UNKNOWN: Formula = {
  kind: "me",
  type: "fighter",
  at: { file: "", line: 0, column: 0 },
};

/** Gives up on a formula that needs the type of a part, where that is unknown. */
export function known(formula: Formula): Formula {
  return formula === UNKNOWN ? abandon() : formula;
}

export const TYPE_NAMES: Readonly<Record<ValueType, string>> = {
  number: "a number",
  boolean: "a yes-or-no value",
  word: "a word",
  words: "a list of words",
  fighter: "a fighter",
  pool: "a pool of dice",
};

/** Says that `shown`, a name or null for a longer formula, has the wrong type, and what to write. */
export function explainMismatch(wanted: ValueType, found: ValueType, shown: string | null): string {
  const subject = shown ? `\`${shown}\`` : "this";
  const advice = adviceFor(wanted, found, shown ?? "x");
  return `This place needs ${TYPE_NAMES[wanted]}, but ${subject} is ${TYPE_NAMES[found]}.${advice}`;
}

function adviceFor(wanted: ValueType, found: ValueType, shown: string): string {
  if (found === "words") {
    return ` Ask what is in it, as in \`${shown} has "slow"\`.`;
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
