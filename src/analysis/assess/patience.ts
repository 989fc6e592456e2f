import { roundWidth } from "../../core/rounding.js";
import { Outcome } from "../../engine/outcome.js";
import { addressOf } from "../../engine/plan/addresses.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { Work } from "../../engine/work.js";
import { LIMITS } from "../../rules/limits.js";

/** Fights are followed for each of these many rounds in turn: many for the first, and few for the last. */
const HORIZONS: readonly number[] = [250, 1_000, 4_000, 16_000, 64_000, 250_000];
/** In the units of `Simulator.effort`. */
const EFFORT_A_HORIZON = 1_500_000;
const LEAST_PATIENCE = 100;
/** How many fights are watched for growth before a solve with the whole budget, and for how much effort. */
const WATCHED = { fights: 200, effort: 100_000 };
/** A value grows if it gains in size by this much a round. */
const GROWTH = 0.02;

/**
 * A stat or var that is still growing when some fight meets the limit on rounds, or null. That fight
 * alone has more states than a solve could hold. `share` is of the solver's budget.
 */
export function* endlessGrowthIn(simulator: Simulator, share: number): Work<string | null> {
  const fights = simulator.cap < Infinity ? 0 : WATCHED.fights * share;
  for (let fight = 0, effort = 0; fight < fights && effort < WATCHED.effort * share; fight++) {
    for (const horizon of [HORIZONS[0], HORIZONS[3], LIMITS.rounds]) {
      const outcome = yield* simulator.playInFull(fight, horizon);
      const growing = outcome === Outcome.unresolved ? growingIn(simulator) : null;
      effort += simulator.effort;
      if (growing === null) {
        break;
      }
      if (horizon === LIMITS.rounds) {
        return growing;
      }
    }
  }
  return null;
}

function growingIn({ lineup, state, rounds }: Simulator): string | null {
  const { plan, rulebook } = lineup;
  const hasGrown = (fighter: number, field: number): boolean =>
    plan.changing[fighter].includes(field) &&
    Math.abs(state.memory[addressOf(plan, fighter, field)]) >
      Math.abs(state.memory[addressOf(plan, fighter, field, true)]) + GROWTH * rounds;
  const growing = rulebook.fields.find(
    (_, field) =>
      plan.changing.some((_, fighter) => hasGrown(fighter, field)) &&
      !lineup.scratchFields.includes(field),
  );
  return growing?.name ?? null;
}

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
