import { readWhole } from "../../games/checks.js";
import { type DodgeballThrow, dodgeball } from "../../games/dodgeball/game.js";
import { COUNT, PLAYERS } from "../../games/dodgeball/limits.js";
import { dodgeballOdds } from "../../games/dodgeball/odds.js";
import { dodgeballWinner } from "../../games/dodgeball/winner.js";
import type { Contents } from "../work/content.js";

export const MOST_DRAWN = { players: 200, throws: 5_000, odds: 1_000 } as const;

export interface DodgeballPlay {
  readonly players: number;
  readonly count: number;
  readonly winner: number;
  /** Each is null where there is too much of it to draw. */
  readonly throws: readonly DodgeballThrow[] | null;
  readonly odds: readonly number[] | null;
}

export function playDodgeball(work: Contents["dodgeball"]): DodgeballPlay {
  const players = readWhole(work.players, PLAYERS);
  const count = readWhole(work.count, COUNT);
  const options = work.full ? { catch: work.catch, hit: work.hit, seed: work.seed } : {};
  const odds = players <= MOST_DRAWN.odds ? dodgeballOdds(players, count, options).odds : null;
  if (!work.full && players > MOST_DRAWN.players) {
    return { players, count, winner: dodgeballWinner(players, count), throws: null, odds };
  }
  const throws: DodgeballThrow[] = [];
  let winner = 1;
  for (const thrown of dodgeball(players, count, options)) {
    winner = thrown.next;
    if (throws.length <= MOST_DRAWN.throws) {
      throws.push(thrown);
    }
  }
  const isDrawn = players <= MOST_DRAWN.players && throws.length <= MOST_DRAWN.throws;
  return { players, count, winner, throws: isDrawn ? throws : null, odds };
}
