import { hasEnded, Outcome } from "../outcome.js";
import type { FightState } from "../runtime/fight-state.js";
import { addReadings, emptyTally, type Tally } from "../tally.js";
import { EFFORT_BETWEEN_YIELDS, type Work } from "../work.js";
import type { Simulator } from "./simulator.js";

/**
 * Plays samples `from` up to `to`, or fewer if they take more than `effort`, but at least one. A fight
 * that outlasts `patience` rounds is unresolved. Where that is null, a fight goes on to the limit on
 * rounds, and one that gets there is the last, since each such fight costs as much as thousands.
 */
export function* sample(
  simulator: Simulator,
  from: number,
  to: number,
  effort: number,
  patience: number | null = null,
): Work<Tally> {
  const tally = emptyTally(simulator.lineup.plan.listed.length);
  const rounds = patience ?? Infinity;
  const isStuck = (): boolean => patience === null && tally.outcomes[Outcome.unresolved] > 0;
  for (let next = from; next < to && tally.effort < effort && !isStuck(); ) {
    const nextYield = Math.min(effort, tally.effort + EFFORT_BETWEEN_YIELDS);
    next = playQuickOnes(simulator, tally, next, to, nextYield, rounds);
    if (next < to && tally.effort < nextYield) {
      countFight(tally, simulator, yield* simulator.playInFull(next, rounds), next++);
    }
    yield (next - from) / (to - from);
  }
  return closeTally(tally, simulator.state);
}

/** The tally of the one fight that the simulator has just played. */
export function tallyOfFight(simulator: Simulator, outcome: Outcome): Tally {
  const tally = emptyTally(simulator.lineup.plan.listed.length);
  countFight(tally, simulator, outcome, 0);
  return closeTally(tally, simulator.state);
}

/** Notes what the state has seen in all its fights. */
export function closeTally(tally: Tally, state: FightState): Tally {
  tally.fired = state.firedAbilities();
  tally.metChoice = state.metChoice();
  for (const [index, fighter] of state.plan.listed.entries()) {
    tally.startHealth[index] = state.startHealth(fighter);
  }
  return tally;
}

// The hot loop is kept out of the generator, whose variables are slower.
function playQuickOnes(
  simulator: Simulator,
  tally: Tally,
  from: number,
  to: number,
  effort: number,
  patience: number,
): number {
  let next = from;
  for (; next < to && tally.effort < effort; next++) {
    const outcome = simulator.playQuickly(next, patience);
    if (outcome === null) {
      break;
    }
    countFight(tally, simulator, outcome, next);
  }
  return next;
}

function countFight(tally: Tally, simulator: Simulator, outcome: Outcome, sample: number): void {
  tally.outcomes[outcome]++;
  tally.effort += simulator.effort;
  const { state } = simulator;
  const { listed, presenceField, startHealthField } = state.plan;
  for (let index = 0; presenceField !== null && index < listed.length; index++) {
    tally.entered[index] += Number(state.isPresent(listed[index]));
  }
  if (!hasEnded(outcome)) {
    return;
  }
  const { rounds, margin } = simulator;
  tally.rounds += rounds;
  tally.roundsSquared += rounds * rounds;
  tally.margin += margin;
  tally.marginSquared += margin * margin;
  tally.lengths?.set(rounds, (tally.lengths.get(rounds) ?? 0) + 1);
  for (let index = 0; index < listed.length; index++) {
    const fighter = listed[index];
    tally.standing[index] += Number(state.stands(fighter));
    tally.health[index] += Math.max(0, state.health(fighter));
    if (startHealthField !== null) {
      tally.startHealthGained[index] += state.healthOnEntry(fighter) - state.startHealth(fighter);
    }
  }
  if (simulator.lineup.readings) {
    const aim = state.plan.readings.aim && simulator.readAim(outcome, sample);
    addReadings(tally, outcome, simulator.takeReadings(sample), aim, 1);
  }
}
