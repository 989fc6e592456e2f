import { hasEnded, type Outcome } from "../outcome.js";
import type { Simulator } from "../play/simulator.js";
import type { SideIndex } from "./network/policy.js";
import type { Spread } from "./spread.js";

/** What a match's fights are played for: the first side's score or aim, which the second plays against. */
export class Stakes {
  /** A reward is a result's distance from the middle, in units. */
  readonly middle: number;
  readonly unit: number;
  /** Whether a wider margin is the best guide to a better result, as it is not under an aim that varies. */
  readonly followsMargin: boolean;
  private readonly hasAim: boolean;
  private readonly seen: Spread;

  /** `seen` has the results of some fights, and is given those of the later ones. */
  constructor({ lineup }: Simulator, seen: Spread) {
    this.hasAim = lineup.rulebook.aim !== null;
    this.seen = seen;
    this.followsMargin = !(this.hasAim && seen.high > seen.low);
    this.middle = this.hasAim ? seen.mean : 0.5;
    this.unit = this.followsMargin ? 0.5 : Math.max(seen.deviation, (seen.high - seen.low) / 8);
  }

  /** A fight that was cut short has no aim to read, and counts as the worst yet for the learner. */
  resultOf(simulator: Simulator, outcome: Outcome, fight: number, learner: SideIndex): number {
    const { seen } = this;
    if (hasEnded(outcome)) {
      const result = simulator.readAim(outcome, fight);
      seen.add(result);
      return result;
    }
    if (!this.hasAim || seen.count === 0) {
      return this.middle;
    }
    return learner === 0 ? seen.low : seen.high;
  }

  /** Mostly from -1 to 1. */
  rewardOf(result: number): number {
    return (result - this.middle) / this.unit;
  }
}
