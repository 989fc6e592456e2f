import { parseRoster, parseRulebook, type WhoWinsError } from "../../src/lab.js";
import { checkWholeRoster } from "../../src/rules/fighter-names.js";

export function rulesWith(stats: string, rest = "") {
  return parseRulebook(`format: 1\nstats:\n${stats}\nhealth: hp\nturn: foe.hp -= 1\n${rest}`, {
    file: "rules.yaml",
  });
}

/** A whole number that every roster must give, and a fraction that it may. */
export const SIMPLE = rulesWith(
  "  hp: { min: 1, aliases: [hit points] }\n  crit: { type: number, default: 0 }",
  "constants:\n  power: 20\n",
);

/** Each fighter as its name and then its stats. It throws if any row is bad. */
export function read(source: string | Uint8Array, rules = SIMPLE, sheet?: string) {
  const roster = parseRoster(source, rules, { file: "r.csv", sheet });
  checkWholeRoster(roster);
  return roster.fighters.map(({ name, stats }) => [name, ...stats]);
}

export function refusal(source: string | Uint8Array, rules = SIMPLE, sheet?: string) {
  try {
    read(source, rules, sheet);
  } catch (error) {
    return error as WhoWinsError;
  }
  throw new Error("The roster was accepted.");
}

/** Under these, Newt (10, 4) beats Toad (9, 3) in 3 rounds, with 4 hp left. */
export function pond(roster = "") {
  const text = `format: 1\n${roster}\nstats:\n  hp: { min: 1 }\n  hit: { default: 3 }\nhealth: hp\nturn: foe.hp -= hit`;
  return parseRulebook(text);
}

export const POND = pond();

export const NEWT_AND_TOAD = [
  ["Newt", 10, 4],
  ["Toad", 9, 3],
];

export function noticesOf(source: string | Uint8Array, rules = POND) {
  return parseRoster(source, rules).notices.join("\n");
}
