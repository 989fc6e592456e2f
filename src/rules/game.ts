import { WhoWinsError } from "../core/error.js";
import { grouped, quote } from "../core/text.js";
import { LIMITS } from "./limits.js";
import type { Game, Roster, Rulebook, SheetRules } from "./model.js";
import { linkSheets } from "./roster/link.js";

export interface GameOptions {
  /** Replaces the rulebook's cap. Null is no cap. */
  readonly rounds?: number | null;
}

/** Joins a rulebook to a roster that was read with it. */
export function createGame(
  rulebook: Rulebook,
  { fighters, leftOut, sheets = [], readWith }: Roster,
  { rounds = rulebook.rounds }: GameOptions = {},
): Game {
  if (rounds !== null && !(Number.isInteger(rounds) && rounds >= 1 && rounds <= LIMITS.rounds)) {
    throw new WhoWinsError(
      "input",
      `The cap on rounds is a whole number from 1 to ${grouped(LIMITS.rounds)}, not ${quote(String(rounds))}.`,
    );
  }
  if (
    columnsOfSheets(readWith?.sheets ?? []) !== columnsOfSheets(rulebook.sheets) ||
    fighters.some(
      (fighter) =>
        fighter.stats.length !== rulebook.stats.length || fighter.class >= rulebook.classes.length,
    )
  ) {
    throw new WhoWinsError(
      "input",
      "This roster was read with other rules. Read it again with these.",
    );
  }
  const constants = rulebook.constants.map(({ value }) => value);
  return { rulebook: linkSheets(rulebook, sheets), fighters, leftOut, sheets, constants, rounds };
}

function columnsOfSheets(sheets: readonly SheetRules[]): string {
  return JSON.stringify(
    sheets.map(({ name, stats }) => [
      name,
      stats.map((stat) => [stat.name, stat.type, stat.words]),
    ]),
  );
}
