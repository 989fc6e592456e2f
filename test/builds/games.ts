import { createGame, odds, parseRoster, parseRulebook } from "../../src/lab.js";
import { readCaseFile } from "../cases.js";
import { gameOf } from "../lab.js";

export function caseGame(name: string) {
  const rulebook = parseRulebook(readCaseFile(`${name}/whowins.yaml`));
  const sheets = Object.fromEntries(
    rulebook.sheets.map((sheet) => [sheet.name, readCaseFile(`${name}/${sheet.name}.csv`)]),
  );
  return createGame(
    rulebook,
    parseRoster(readCaseFile(`${name}/roster.csv`), rulebook, { sheets }),
  );
}

/** One roll, which a side wins by its share of the two sides' `might`, a formula over `side`'s list. */
export function contest(
  might: (side: string) => string,
  rest: string,
  roster: string,
  sheets = {},
) {
  const exchange = `exchange: |
  let ours = ${might("allies")}
  let theirs = ${might("foes")}
  if chance(ours / (ours + theirs)) { for f in foes { f.hp = 0 } } else { for a in allies { a.hp = 0 } }`;
  return gameOf(`${exchange}\n${rest}`, roster, undefined, sheets);
}

/** What `odds` gives a side against each of some others, in both orders. */
export async function scoreByOdds(game, side: string, against: readonly string[]) {
  let total = 0;
  for (const other of against) {
    const { score, swapped } = await odds(game, side, other);
    total += swapped ? (score + 1 - swapped.score) / 2 : score;
  }
  return total / against.length;
}

/** Every way to take one from each list. */
export function product(lists: readonly (readonly unknown[])[]) {
  return lists.reduce((ways, list) => ways.flatMap((way) => list.map((it) => [...way, it])), [[]]);
}

export const upTo = (most: number, least = 0) =>
  Array.from({ length: most - least + 1 }, (_, at) => least + at);

export const sum = (values: readonly number[]) => values.reduce((all, it) => all + it, 0);
