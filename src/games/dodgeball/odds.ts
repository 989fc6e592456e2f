import { type DodgeballChances, readChances } from "./chances.js";
import { dodgeball } from "./game.js";
import { checkCircle, checkSize, DODGEBALL_LIMITS } from "./limits.js";

export interface DodgeballOdds {
  readonly format: 1;
  readonly players: number;
  readonly count: number;
  /** Each seat's chance of winning, seat 1 first. */
  readonly odds: readonly number[];
  /** The chance that the game never ends: 1 if every throw misses, else 0. */
  readonly endless: number;
}

/**
 * Each seat's exact chance. After a hit or a miss anyone may pick up the ball, and a circle looks
 * the same from every seat, so all who are left are then equally likely to win. That leaves one
 * line of play to follow: the one in which every throw is caught. With m players left, that line is
 * reached with chance c = catchᵏ after k throws. A miss there gives each of them c × miss / m, and
 * a hit gives each but the target c × hit / (m − 1).
 */
export function dodgeballOdds(
  players: number,
  count: number,
  written: DodgeballChances = {},
): DodgeballOdds {
  checkCircle(players, count);
  const chances = readChances(written);
  checkSize(players, DODGEBALL_LIMITS.playersWithOdds, "Listing the odds");
  const odds = new Array<number>(players).fill(0);
  if (players > 1 && chances.catch + chances.hit === 0) {
    return { format: 1, players, count, odds, endless: 1 };
  }

  let allCaught = 1;
  let left = players;
  let holder = 1;
  // The chances won so far by a bystander, and by the holder, who was the last throw's target.
  let bystanderShare = 0;
  let holderShare = 0;
  for (const { thrower, next } of dodgeball(players, count)) {
    const afterMiss = (allCaught * chances.miss) / left;
    const afterHit = (allCaught * chances.hit) / (left - 1);
    odds[thrower - 1] = holderShare + afterMiss + afterHit;
    holderShare = bystanderShare + afterMiss;
    bystanderShare += afterMiss + afterHit;
    allCaught *= chances.catch;
    holder = next;
    left--;
  }
  odds[holder - 1] = holderShare + allCaught;
  return { format: 1, players, count, odds, endless: 0 };
}
