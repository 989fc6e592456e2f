import { refusal } from "../../core/arguments.js";
import { WhoWinsError } from "../../core/error.js";
import { didYouMean, fold } from "../../core/names.js";
import { quote } from "../../core/text.js";

/** Something that `why` can try. */
export interface Named {
  /** Each way to write it as a target, the usual one first. */
  readonly names: readonly string[];
  /** Set where it is tried only if a pattern has this in it, and not for a mere `*`. */
  readonly onlyWith?: string;
}

const MOST_COMMAS_IN_PATTERN = 4;
const LONGEST_ONLY = 10_000;

/** Those that `only` names, as in `*.hp, Ogre.*`. Each of its patterns must name one. */
export function pickedBy<Item extends Named>(
  only: string | readonly string[] | undefined,
  items: readonly Item[],
): Set<Item> {
  if ((only ?? null) === null) {
    return new Set(items.filter(({ onlyWith }) => onlyWith === undefined));
  }
  const text = Array.isArray(only) ? only.join() : only;
  if (typeof text !== "string" || !/[^\s,]/.test(text) || text.length > LONGEST_ONLY) {
    throw refusal("What to try", 'some targets, as in "*.hp, Ogre.*"', only);
  }
  const picked = new Set<Item>();
  const pieces = text.split(",").filter((piece) => piece.trim() !== "");
  while (pieces.length > 0) {
    // A name may hold a comma, so a piece that names nothing is joined to the next.
    const runs = pieces.slice(0, MOST_COMMAS_IN_PATTERN + 1).map((_, last) => {
      const pattern = fold(pieces.slice(0, last + 1).join());
      return items.filter((item) => isNamedBy(pattern, item));
    });
    const last = runs.findIndex((named) => named.length > 0);
    if (last < 0) {
      throw namesNothing(pieces[0].trim(), items);
    }
    for (const item of runs[last]) {
      picked.add(item);
    }
    pieces.splice(0, last + 1);
  }
  return picked;
}

/** `Ogre` names all that `Ogre.*` does. */
function isNamedBy(pattern: string, { names, onlyWith = "" }: Named): boolean {
  return (
    pattern.includes(fold(onlyWith)) &&
    names.some((name) => fits(pattern, fold(name)) || fits(`${pattern}.*`, fold(name)))
  );
}

/** Each `*` stands for any text. */
function fits(pattern: string, name: string): boolean {
  const [start, ...parts] = pattern.split("*");
  const end = parts.pop();
  if (end === undefined || !name.startsWith(start)) {
    return name === pattern;
  }
  let at = start.length;
  for (const part of parts) {
    const found = name.indexOf(part, at);
    at = found < 0 ? Infinity : found + part.length;
  }
  return name.endsWith(end) && name.length - end.length >= at;
}

function namesNothing(pattern: string, items: readonly Named[]): WhoWinsError {
  const names = items.map(({ names: [usual] }) => usual);
  const forAll = names.map((name) => `*${name.slice(name.lastIndexOf("."))}`);
  const forOne = names.map((name) => `${name.slice(0, name.lastIndexOf("."))}.*`);
  const usual =
    names.length > 0
      ? `, such as ${quote(names[0])}, ${quote(forAll[0])} or ${quote(forOne[0])}`
      : "";
  const hint =
    didYouMean(pattern, [...new Set([...names, ...forAll, ...forOne])]) ||
    (forAll.some((name) => fold(name) === fold(`*.${pattern}`))
      ? ` For everyone's, write ${quote(`*.${pattern}`)}.`
      : ` It tries the numbers and abilities of those who fight, and of their rows${usual}. For a constant or a number of copies, use odds with --vary.`);
  return new WhoWinsError(
    "input",
    `${quote(pattern)} names nothing that "why" can try in this match.${hint}`,
  );
}
