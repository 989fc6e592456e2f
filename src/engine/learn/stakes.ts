import { hasEnded, Outcome } from "../outcome.js";
import type { Simulator } from "../play/simulator.js";
import type { SideIndex } from "./policy.js";

/** What the first side plays for, and the second against, in the fight that has just ended. */
export function resultOf(_simulator: Simulator, outcome: Outcome, _fight: number): number {
  return outcome === Outcome.first ? 1 : outcome === Outcome.second ? 0 : 0.5;
}

/** What a match's fights are played for, and how much that varies. */
export class Stakes {
  /** Whether a wider margin is a step toward a better result. */
  readonly followsMargin: boolean = true;
  /** A reward is the result's distance from the middle, in units. */
  readonly middle: number = 0.5;
  readonly unit: number = 0.5;

  resultOf(simulator: Simulator, outcome: Outcome, fight: number, _learner: SideIndex): number {
    return hasEnded(outcome) ? resultOf(simulator, outcome, fight) : 0.5;
  }

  /** From about -1 to 1. */
  rewardOf(result: number): number {
    return (result - this.middle) / this.unit;
  }
}
