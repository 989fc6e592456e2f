import { readFileSync } from "node:fs";
import { createGame, parseRoster, parseRulebook } from "../../src/lab.js";

export function caseText(game: string, file: string): string {
  return readFileSync(new URL(`../cases/${game}/${file}`, import.meta.url), "utf8");
}

export function gameFrom(rules: string, roster: string, sheets: Record<string, string> = {}) {
  const rulebook = parseRulebook(rules);
  return createGame(rulebook, parseRoster(roster, rulebook, { sheets }));
}

export function caseGame(game: string) {
  return gameFrom(caseText(game, "whowins.yaml"), caseText(game, "roster.csv"));
}
