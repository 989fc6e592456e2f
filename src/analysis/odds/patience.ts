import { roundWidth } from "../../core/rounding.js";
import { Outcome } from "../../engine/outcome.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { Work } from "../../engine/work.js";
import { LIMITS } from "../../rules/limits.js";

/** Fights are followed for each of these many rounds in turn: many for the first, and few for the last. */
const HORIZONS: readonly number[] = [250, 1_000, 4_000, 16_000, 64_000, 250_000];
/** In the units of `Simulator.effort`. */
const EFFORT_A_HORIZON = 1_500_000;
const LEAST_PATIENCE = 100;

/**
 * For a match in which some fights go on for ever without repeating themselves: how many rounds a
 * fight is worth following, which is twice as many as any was seen to end in. It is infinite under a
 * cap, which says how far to follow them, and where following them can prove that they are endless.
 */
export function* patienceFor(simulator: Simulator): Work<number> {
  if (simulator.cap < Infinity) {
    return Infinity;
  }
  let longest = 0;
  let fight = 0;
  for (const horizon of HORIZONS) {
    for (let effort = 0; effort < EFFORT_A_HORIZON; effort += simulator.effort) {
      const outcome = yield* simulator.playInFull(fight++, horizon);
      if (outcome === Outcome.endless) {
        return Infinity;
      }
      longest = outcome === Outcome.unresolved ? longest : Math.max(longest, simulator.rounds);
    }
    yield 0;
  }
  const patience = roundWidth(2 * longest, LEAST_PATIENCE);
  return patience < LIMITS.rounds / 4 ? Math.max(LEAST_PATIENCE, patience) : Infinity;
}
