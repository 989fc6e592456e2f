import { WhoWinsError } from "../../core/error.js";
import { grouped } from "../../core/text.js";
import { checkWhole, type Whole } from "../checks.js";

export const PLAYERS: Whole = {
  name: "The number of players",
  min: 1,
  max: Number.MAX_SAFE_INTEGER,
};
export const COUNT: Whole = { name: "The count", min: 1, max: Number.MAX_SAFE_INTEGER };

/** Each is a few seconds to a minute of work, and at most a few hundred megabytes. */
export const DODGEBALL_LIMITS = {
  playersInPlay: 100_000_000,
  playersWithOdds: 10_000_000,
  expectedThrows: 200_000_000,
  winnerSteps: 1_000_000_000,
} as const;

export function checkCircle(players: number, count: number): void {
  checkWhole(players, PLAYERS);
  checkWhole(count, COUNT);
}

export function checkSize(players: number, most: number, doing: string): void {
  if (players > most) {
    throw new WhoWinsError(
      "limit",
      `${doing} takes at most ${grouped(most)} players, not ${grouped(players)}. ` +
        "The simple game's winner alone (--winner) can be found for far more.",
    );
  }
}
