import { builtinGame, createGame, parseRoster, parseRulebook } from "../src/lab.js";

/** A game of a built-in's rules, or of these lines after `format` and `health: hp`. */
export function gameOf(rules: string, roster: string, rounds?: number | null, sheets = {}) {
  const stats = /^stats:/m.test(rules) ? "" : "stats:\n  hp:\n";
  const rulebook = rules.includes(":")
    ? parseRulebook(`format: 1\nhealth: hp\n${stats}${rules}`)
    : builtinGame(rules).rulebook;
  return createGame(rulebook, parseRoster(roster, rulebook, { sheets }), { rounds });
}

/** A roster of these objects, whose keys are its columns. */
export function rosterOf(fighters: readonly Record<string, unknown>[]) {
  const columns = [...new Set(fighters.flatMap(Object.keys))];
  const rows = fighters.map((fighter) => columns.map((column) => `"${fighter[column] ?? ""}"`));
  return [columns, ...rows].join("\n");
}

/** A and B with these hit points. */
export function pair(first: number, second: number) {
  return `name,hp\nA,${first}\nB,${second}`;
}
