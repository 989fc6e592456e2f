import { checkSeed } from "../../core/arguments.js";
import { WhoWinsError } from "../../core/error.js";
import { newSeed, Random } from "../../core/random.js";
import { grouped } from "../../core/text.js";
import {
  type DodgeballChances,
  readChances,
  type ThrowChances,
  type ThrowOutcome,
} from "./chances.js";
import { Circle } from "./circle.js";
import { checkCircle, checkSize, DODGEBALL_LIMITS } from "./limits.js";

export interface DodgeballOptions extends DodgeballChances {
  readonly seed?: string | null;
}

/** Players are known by their seats, from 1. */
export interface DodgeballThrow {
  readonly thrower: number;
  readonly target: number;
  readonly outcome: ThrowOutcome;
  /** The thrower after a catch, the target after a hit, and nobody after a miss. */
  readonly out: number | null;
  /** Who has the ball now. After the last throw, the winner. */
  readonly next: number;
}

/** Its throws are made as they are asked for, and are the same each time that it is iterated. */
export interface DodgeballGame extends Iterable<DodgeballThrow> {
  /** Null in the simple game, which rolls no dice. */
  readonly seed: string | null;
}

/** Player 1 starts, and each thrower aims at the `count`-th player to the right. */
export function dodgeball(
  players: number,
  count: number,
  options: DodgeballOptions = {},
): DodgeballGame {
  checkCircle(players, count);
  const chances = readChances(options);
  checkSeed(options.seed);
  checkSize(players, DODGEBALL_LIMITS.playersInPlay, "Playing the game");
  checkEnds(players, chances);
  const seed = chances.hit + chances.miss > 0 ? (options.seed ?? newSeed()) : null;
  return {
    seed,
    [Symbol.iterator]: () =>
      throws(players, count, chances, seed === null ? null : new Random(seed)),
  };
}

function* throws(
  players: number,
  count: number,
  chances: ThrowChances,
  random: Random | null,
): Generator<DodgeballThrow> {
  const circle = new Circle(players);
  // A place counts the players in lower seats who are still in.
  let place = 0;
  let thrower = 1;
  for (let left = players; left > 1; ) {
    // Throwers never count themselves, so a lap is one player short.
    const targetPlace = (place + 1 + ((count - 1) % (left - 1))) % left;
    const target = circle.seatAt(targetPlace);
    const outcome = random ? pickOutcome(chances, random) : "catch";
    const out = outcome === "catch" ? thrower : outcome === "hit" ? target : null;
    if (out !== null) {
      circle.remove(out);
      left--;
    }
    let next = target;
    if (random && outcome !== "catch") {
      place = random.below(left);
      next = circle.seatAt(place);
    } else {
      place = targetPlace > place ? targetPlace - 1 : targetPlace;
    }
    yield { thrower, target, outcome, out, next };
    thrower = next;
  }
}

function pickOutcome(chances: ThrowChances, random: Random): ThrowOutcome {
  const draw = random.fraction();
  return draw < chances.miss ? "miss" : draw < chances.miss + chances.hit ? "hit" : "catch";
}

function checkEnds(players: number, chances: ThrowChances): void {
  const decisive = chances.catch + chances.hit;
  if (players > 1 && decisive === 0) {
    throw new WhoWinsError(
      "input",
      "With a miss chance of 1 nobody is ever out, and the game never ends: make it less than 1.",
    );
  }
  if (players - 1 > DODGEBALL_LIMITS.expectedThrows * decisive) {
    throw new WhoWinsError(
      "limit",
      `With a miss chance of ${chances.miss} the game would take over ` +
        `${grouped(DODGEBALL_LIMITS.expectedThrows)} throws. Make it less. To get the odds instead, add --odds.`,
    );
  }
}
