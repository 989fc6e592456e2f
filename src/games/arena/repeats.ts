import type { FightResult } from "../../core/events.js";
import type { FighterInterface } from "./fighter-interface.js";
import { copiesOf, isSameState } from "./own-classes.js";

/**
 * Proves a duel endless. Nothing is random, so fighters who come back to an earlier state repeat
 * the rounds between for ever. Brent's method compares each round with one earlier round, and
 * moves that one up at each power of two.
 */
export class RepeatFinder {
  private readonly fighters: readonly FighterInterface[];
  private earlier: readonly FighterInterface[];
  private earlierRound: number = 0;

  private constructor(fighters: readonly FighterInterface[], copies: readonly FighterInterface[]) {
    this.fighters = fighters;
    this.earlier = copies;
  }

  /** Null where a fighter may have state that we cannot see. */
  static watch(fighters: readonly FighterInterface[]): RepeatFinder | null {
    const copies = copiesOf(fighters);
    return copies && new RepeatFinder(fighters, copies);
  }

  /** Call it after every round. */
  loopAfter(round: number): FightResult["loop"] {
    const { fighters, earlier, earlierRound } = this;
    if (round > earlierRound && fighters.every((each, at) => isSameState(each, earlier[at]))) {
      return { from: earlierRound + 1, to: round };
    }
    if (round >= 2 * earlierRound) {
      this.earlier = copiesOf(fighters) ?? earlier;
      this.earlierRound = round;
    }
    return null;
  }
}
