import type { ChoiceSite } from "../../engine/plan/plan.js";
import { DEFAULT_MEMBER } from "./preferences.js";
import { type Condition, opposite, type Rule } from "./rule-fit.js";

/** A rule of thumb, for people and for the rulebook. */
export interface RuleWords {
  /** "Hold when pot is 21 or more". */
  readonly text: string;
  /** What to write in place of the choice. For an ability, a condition to add to its `when`. */
  readonly paste: string;
  /** That ability, or null. */
  readonly ability: string | null;
}

interface Phrase {
  readonly formula: string;
  readonly words: string;
}

export function ruleWords(site: ChoiceSite, rule: Rule): RuleWords {
  if (site.kind === "yesOrNo" || site.kind === "ability") {
    return answerWords(site, rule);
  }
  const { conditions, met, unmet } = rule;
  const { formula, words } = joined(conditions, "and");
  const isPlain = conditions.length === 0;
  const habit = isPlain ? met.formula : `if(${formula}, ${met.formula}, ${unmet.formula})`;
  const list = site.member === null ? `${DEFAULT_MEMBER} in ${site.subject}` : site.subject;
  return {
    text: `Pick ${met.words}${isPlain ? "" : ` when ${words}, and otherwise ${unmet.words}`}`,
    paste: `${site.kind === "secret" ? "chooseBoth" : "choose"}(${list}, ${habit})`,
    ability: null,
  };
}

function answerWords({ kind, subject }: ChoiceSite, { conditions, met }: Rule): RuleWords {
  const isYes = met.formula === "true";
  const { formula, words } =
    conditions.length === 0
      ? { formula: met.formula, words: "" }
      : joined(isYes ? conditions : conditions.map(opposite), isYes ? "and" : "or");
  if (kind === "ability") {
    const plain = isYes ? "Use an ability whenever one applies" : `Never use ${met.words}`;
    const text = words ? `Use ${met.words} only when ${words}` : plain;
    return { text, paste: formula, ability: met.words };
  }
  const label = subject.replace(/[?.!:\s]+$/, "");
  const text = words ? `${label} when ${words}` : `${label}: ${isYes ? "always" : "never"}`;
  return { text, paste: `choose("${subject}", ${formula})`, ability: null };
}

function joined(conditions: readonly Condition[], joiner: "and" | "or"): Phrase {
  const phrases = conditions.map(phraseOf);
  return {
    formula: phrases.map(({ formula }) => formula).join(` ${joiner} `),
    words: phrases.map(({ words }) => words).join(` ${joiner} `),
  };
}

function phraseOf({ quantity, sign, value, below }: Condition): Phrase {
  const { name, type } = quantity;
  if (sign === ">=") {
    const least = between(below, value, value);
    return { formula: `${name} >= ${least}`, words: `${name} is ${least} or more` };
  }
  if (sign === "<") {
    const most = between(below, value, below);
    return { formula: `${name} <= ${most}`, words: `${name} is ${most} or less` };
  }
  if (type === "boolean") {
    const formula = (value === 1) === (sign === "==") ? name : `not ${name}`;
    return { formula, words: formula };
  }
  const word = quantity.show(value);
  return {
    formula: `${name} ${sign} ${value < 0 ? "nobody" : `"${word}"`}`,
    words: `${name} is ${sign === "==" ? "" : "not "}${word}`,
  };
}

/** The wanted end of the gap if it is short to write, and otherwise the shortest number inside it. */
function between(low: number, high: number, wanted: number): number {
  const middles = Array.from({ length: 17 }, (_, digits) =>
    Number(((low + high) / 2).toPrecision(digits + 1)),
  );
  const isShort = Number(wanted.toFixed(4)) === wanted;
  return isShort ? wanted : (middles.find((middle) => low < middle && middle < high) ?? wanted);
}
