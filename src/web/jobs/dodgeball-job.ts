import { readWhole } from "../../games/checks.js";
import { type DodgeballThrow, dodgeball } from "../../games/dodgeball/game.js";
import { COUNT, PLAYERS } from "../../games/dodgeball/limits.js";
import { dodgeballOdds } from "../../games/dodgeball/odds.js";
import { dodgeballWinner } from "../../games/dodgeball/winner.js";
import type { Contents } from "../saved/content.js";

export const MOST_SHOWN = { players: 200, throws: 5_000, odds: 1_000 } as const;

export interface DodgeballPlay {
  readonly players: number;
  readonly count: number;
  readonly winner: number;
  /** The throws, and each seat's chance. Either is null where there are too many to show. */
  readonly throws: readonly DodgeballThrow[] | null;
  readonly odds: readonly number[] | null;
}

export function playDodgeball(circle: Contents["dodgeball"]): DodgeballPlay {
  const players = readWhole(circle.players, PLAYERS);
  const count = readWhole(circle.count, COUNT);
  const options = circle.full ? { catch: circle.catch, hit: circle.hit, seed: circle.seed } : {};
  const odds = players <= MOST_SHOWN.odds ? dodgeballOdds(players, count, options).odds : null;
  if (!circle.full && players > MOST_SHOWN.players) {
    return { players, count, winner: dodgeballWinner(players, count), throws: null, odds };
  }
  const throws: DodgeballThrow[] = [];
  let winner = 1;
  for (const thrown of dodgeball(players, count, options)) {
    winner = thrown.next;
    if (throws.length <= MOST_SHOWN.throws) {
      throws.push(thrown);
    }
  }
  const isShown = players <= MOST_SHOWN.players && throws.length <= MOST_SHOWN.throws;
  return { players, count, winner, throws: isShown ? throws : null, odds };
}
