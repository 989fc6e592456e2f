import { WhoWinsError } from "../../core/error.js";
import { grouped } from "../../core/text.js";
import { checkCircle, DODGEBALL_LIMITS } from "./limits.js";

/**
 * The winner of the simple game, without playing it, in O(min(n, d log n)). Each target is the
 * next to go out and is never counted again, so this is the Josephus problem on seats 2 to n.
 */
export function dodgeballWinner(players: number, count: number): number {
  checkCircle(players, count);
  if (players === 1 || count === 1) {
    return players;
  }
  const steps = players <= count ? players : count * (1 + Math.log(players / count));
  if (steps > DODGEBALL_LIMITS.winnerSteps) {
    throw new WhoWinsError(
      "limit",
      `${grouped(players)} players and a count of ${grouped(count)} are too large together. ` +
        "Any count works for up to 1,000,000,000 players, and any number of players for a count " +
        "of up to 40,000,000.",
    );
  }
  return 2 + survivor(players - 1, count);
}

/**
 * Grows the circle from one player, and follows the survivor's place, which moves on by `count`
 * with each player added: J(1) = 0, and J(n) = (J(n − 1) + count) mod n. No value here passes 2^53,
 * so all of it is exact.
 */
function survivor(players: number, count: number): number {
  let place = 0;
  for (let size = 1; size < players; ) {
    if (size - place >= count) {
      // As many players as can be added before the place wraps round, all at once.
      const added = Math.min(players - size, Math.floor((size - place - 1) / (count - 1)));
      place += added * count;
      size += added;
    } else {
      size++;
      // On doubles, dividing is several times as fast as `%`.
      const stepBack = size - (count - Math.floor(count / size) * size);
      place += place < stepBack ? size - stepBack : -stepBack;
    }
  }
  return place;
}
