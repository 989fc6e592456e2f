import { WhoWinsError } from "../../core/error.js";
import { didYouMean, fold } from "../../core/names.js";
import { quote, shortList } from "../../core/text.js";
import type { Question } from "./question.js";

/** Picks are written with commas or spaces between them. */
export function wordsIn(text: string): string[] {
  return text.match(/[^\s,]+/g) ?? [];
}

/** How many of these words the next answer takes: an option's whole name, as `Goblin 2`, or else one. */
export function wordsInPick({ options }: Question, words: readonly string[]): number {
  const spelt = options
    .map(({ name }) => wordsIn(name))
    .filter((name) => name.every((word, at) => fold(word) === fold(words[at] ?? "")));
  return spelt.reduce((most, { length }) => Math.max(most, length), 1);
}

/**
 * The index of the option that an answer means: by its key, its name, or the start of one name.
 * `place` opens the message for a wrong one.
 */
export function readPick({ options }: Question, answer: string, place: string = ""): number {
  const plain = (text: string): string => fold(text.replaceAll(",", ""));
  const typed = fold(answer);
  const keyed = options.findIndex(({ key }) => key === typed);
  if (keyed >= 0) {
    return keyed;
  }
  // A number is only ever taken whole, so that 1 does not mean 10, nor "1,0" either.
  const named = options.filter(({ key, name }) => key !== name);
  const same = named.filter(({ name }) => plain(name) === plain(answer));
  const begun = named.filter(({ name }) => /^\p{L}/u.test(typed) && fold(name).startsWith(typed));
  const meant = same.length > 0 ? same : begun;
  if (meant.length === 1) {
    return options.indexOf(meant[0]);
  }
  const shown = (meant.length > 1 ? meant : options).map(({ key, name }) =>
    key === name ? key : `${key} for ${quote(name)}`,
  );
  const names = named.map(({ name }) => name);
  throw new WhoWinsError(
    "input",
    meant.length > 1
      ? `${place}${quote(answer)} could mean several options. Pick ${shortList(shown)}.`
      : `${place}Pick ${shortList(shown)}, not ${quote(answer)}.${didYouMean(answer, names)}`,
  );
}

/**
 * A pick as the page stores it: the option's name in double quotes, which still means the same once
 * the options are in another order. Where two have one name, it is the key.
 */
export function storedPick({ options }: Question, option: number): string {
  const { key, name } = options[option];
  return options.some((it, at) => at !== option && it.name === name) ? key : `"${name}"`;
}

/** The index of the option that a stored pick means, or -1 if none does. */
export function optionStoredAs({ options }: Question, pick: string | undefined): number {
  return options.findIndex(({ key, name }) => pick === `"${name}"` || pick === key);
}
