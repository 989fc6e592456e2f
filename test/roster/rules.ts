import { parseRoster, parseRulebook, type WhoWinsError } from "../../src/lab.js";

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

/** Each fighter as its name and then its stats. */
export function read(source: string | Uint8Array, rules = SIMPLE, sheet?: string) {
  const { fighters } = parseRoster(source, rules, { file: "r.csv", sheet });
  return fighters.map(({ name, stats }) => [name, ...stats]);
}

export function refusal(source: string | Uint8Array, rules = SIMPLE, sheet?: string) {
  try {
    read(source, rules, sheet);
  } catch (error) {
    return error as WhoWinsError;
  }
  throw new Error("The roster was accepted.");
}
