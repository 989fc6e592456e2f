import { WhoWinsError } from "../core/error.js";
import { grouped, quote } from "../core/text.js";
import { LIMITS } from "./limits.js";
import type { Game, Roster, Rulebook } from "./model.js";

export interface GameOptions {
  /** Replaces the rulebook's cap. Null is no cap. */
  readonly rounds?: number | null;
}

/** Joins a rulebook to a roster that was read with it. */
export function createGame(
  rulebook: Rulebook,
  { fighters, leftOut }: Roster,
  { rounds = rulebook.rounds }: GameOptions = {},
): Game {
  if (rounds !== null && !(Number.isInteger(rounds) && rounds >= 1 && rounds <= LIMITS.rounds)) {
    throw new WhoWinsError(
      "input",
      `The cap on rounds is a whole number from 1 to ${grouped(LIMITS.rounds)}, not ${quote(String(rounds))}.`,
    );
  }
  if (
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
  return { rulebook, fighters, leftOut, constants, rounds };
}
