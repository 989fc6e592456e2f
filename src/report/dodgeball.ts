import type { DodgeballThrow } from "../games/dodgeball/game.js";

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
