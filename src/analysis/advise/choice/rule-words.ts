import type { ChoiceSite } from "../../../engine/plan/plan.js";
import { abilitiesOffered, type Positions } from "./positions.js";
import { DEFAULT_MEMBER } from "./preferences.js";
import { type Condition, opposite, type Rule } from "./rule-fit.js";
import type { Reach } from "./sharing.js";

/** A rule of thumb, for people and for the rulebook. */
export interface RuleWords {
  /** "Hold when pot is 21 or more". */
  readonly text: string;
  /**
   * What to write in place of the choice. For an ability, a condition to add to its `when`. Null
   * where nothing that can be written would leave the other side's play as it is.
   */
  readonly paste: string | null;
  /** The ability that the rule is for, or null. */
  readonly ability: string | null;
  /** Whether the paste tests `side`, since the other side reads the same text. */
  readonly forOneSide: boolean;
  /** Whether no rule was found that does better than the habit. The paste then changes nothing. */
  readonly keepsHabit: boolean;
}

interface Phrase {
  readonly formula: string;
  readonly words: string;
}

export function ruleWords(site: ChoiceSite, rule: Rule, reach: Reach): RuleWords {
  const isList = site.kind === "list" || site.kind === "secret";
  const { formula, words: text } = isList ? pickPhrase(rule) : answerPhrase(site, rule);
  const ability = site.kind === "ability" ? rule.met.words : null;
  const words = { text, ability, forOneSide: false, keepsHabit: false };
  if (!reach.isShared(ability)) {
    const isLoose = ability !== null && rule.conditions.length > 1;
    return { ...words, paste: isLoose ? `(${formula})` : writeChoice(site, formula) };
  }
  const paste = reach.canTestSide ? sidedChoice(site, formula, reach.side) : null;
  return { ...words, paste, forOneSide: paste !== null };
}

export function habitWords(positions: Positions): RuleWords {
  const { site } = positions;
  const [ability = null] = abilitiesOffered(positions);
  const paste = writeChoice(site, ability === null ? site.habit : "true");
  return { text: "Keep the habit", paste, ability, forOneSide: false, keepsHabit: true };
}

export function randomWords(site: ChoiceSite): RuleWords {
  const paste = writeChoice(site, null);
  return { text: "Pick at random", paste, ability: null, forOneSide: false, keepsHabit: false };
}

/** The choice with this habit, or with none. An ability's habit is a condition, and stands alone. */
function writeChoice({ kind, subject, member, orNone }: ChoiceSite, habit: string | null): string {
  if (kind === "ability") {
    return habit ?? "true";
  }
  const list = member === null && habit !== null ? `${DEFAULT_MEMBER} in ${subject}` : subject;
  const inputs = [kind === "yesOrNo" ? `"${subject}"` : list, ...(habit === null ? [] : [habit])];
  return `${kind === "secret" ? "chooseBoth" : orNone ? "chooseOrNone" : "choose"}(${inputs.join(", ")})`;
}

/** No habit can say "at random" for one side, so that takes two choices, which a secret pick cannot be. */
function sidedChoice(site: ChoiceSite, habit: string, side: 1 | 2): string | null {
  if (site.kind === "ability") {
    return habit === "false" ? `side != ${side}` : `(side != ${side} or ${habit})`;
  }
  if (site.habit !== null) {
    return writeChoice(site, `if(side == ${side}, ${habit}, ${site.habit})`);
  }
  return site.kind === "secret"
    ? null
    : `if(side == ${side}, ${writeChoice(site, habit)}, ${writeChoice(site, null)})`;
}

function pickPhrase({ conditions, met, unmet }: Rule): Phrase {
  const { formula, words } = joined(conditions, "and");
  return conditions.length === 0
    ? { formula: met.formula, words: `Pick ${met.words}` }
    : {
        formula: `if(${formula}, ${met.formula}, ${unmet.formula})`,
        words: `Pick ${met.words} when ${words}, and otherwise ${unmet.words}`,
      };
}

function answerPhrase({ kind, subject }: ChoiceSite, { conditions, met }: Rule): Phrase {
  const isYes = met.formula === "true";
  const { formula, words } =
    conditions.length === 0
      ? { formula: met.formula, words: "" }
      : joined(isYes ? conditions : conditions.map(opposite), isYes ? "and" : "or");
  if (kind === "ability") {
    const plain = `${isYes ? "Always" : "Never"} use ${met.words}`;
    return { formula, words: words ? `Use ${met.words} only when ${words}` : plain };
  }
  const label = subject.replace(/[?.!:\s]+$/, "");
  return {
    formula,
    words: words ? `${label} when ${words}` : `${label}: ${isYes ? "always" : "never"}`,
  };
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
