import { grouped, shortList } from "../../core/text.js";
import type { DodgeballThrow } from "../../games/dodgeball/game.js";

export function tellThrow({ thrower, target, outcome, next }: DodgeballThrow): string {
  const ending = {
    catch: `caught! Player ${thrower} is out.`,
    hit: `a hit! Player ${target} is out, and ${next} picks up the ball.`,
    miss: `a miss. Player ${next} picks up the ball.`,
  }[outcome];
  return `Player ${thrower} throws at ${target}: ${ending}`;
}

export function tellWinner(seat: number): string {
  return `Player ${seat} wins!`;
}

/** `seats` are those that share the best `chance`. */
export function tellBestSeats(seats: readonly number[], players: number, chance: string): string {
  if (seats.length === 1) {
    return `Seat ${grouped(seats[0])} has the best chance, ${chance}.`;
  }
  return seats.length === players
    ? `Every seat has the same chance, ${chance}.`
    : `Seats ${shortList(seats.map(grouped), "and")} share the best chance, ${chance}.`;
}
