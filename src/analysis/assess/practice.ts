import { learn, type Practice, playByPolicy } from "../../engine/learn/learn.js";
import type { Learnt, Policy } from "../../engine/learn/network/policy.js";
import { hasEnded } from "../../engine/outcome.js";
import { listedBySide } from "../../engine/plan/plan.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { Work } from "../../engine/work.js";
import type { OnPractice } from "../runner/task.js";
import { meanError } from "./intervals.js";

/** The most that a rough figure may take. */
export interface Limits {
  readonly fights: number;
  readonly effort: number;
}

export interface MeanResult {
  readonly mean: number;
  readonly uncertainty: number;
}

const GLANCE: Limits = { fights: 2_000, effort: 500_000 };
const MOST_ROUNDS = 1_000;

/** Practises the simulator's match. What is learnt does not depend on whether anyone watches. */
export function practiseMatch(
  simulator: Simulator,
  practice: Practice,
  onPractice?: OnPractice,
): Work<Learnt> {
  function* tell({ policy, fights }: Learnt): Work<void> {
    const { mean, uncertainty } = yield* resultUnder(policy, simulator, GLANCE);
    const { plan, rulebook } = simulator.lineup;
    const [fighters] = listedBySide(plan, simulator.names);
    if (!Number.isNaN(mean)) {
      onPractice?.({ fighters, fights, aim: rulebook.aim?.formula ?? null, mean, uncertainty });
    }
  }
  // The match itself is of more interest than each of its edits.
  return learn(simulator, practice, onPractice && !practice.from ? tell : undefined);
}

/** The first side's score, or the aim, in fights that no figure comes from. NaN if there is no aim to read. */
export function resultUnder(policy: Policy, simulator: Simulator, most: Limits): Work<MeanResult> {
  const twin = simulator.forPractice("glance");
  playByPolicy(policy, twin);
  return meanResultOf(twin, most, (fight) => fight);
}

/** The same, of the simulator's own fights, each of which is the sample that `sampleOf` gives. */
export function* meanResultOf(
  simulator: Simulator,
  most: Limits,
  sampleOf: (fight: number) => number,
): Work<MeanResult> {
  const hasAim = simulator.lineup.rulebook.aim !== null;
  const results: number[] = [];
  for (let fight = 0, effort = 0; fight < most.fights && effort < most.effort; fight++) {
    const sample = sampleOf(fight);
    const outcome =
      simulator.playQuickly(sample, MOST_ROUNDS) ??
      (yield* simulator.playInFull(sample, MOST_ROUNDS));
    if (hasEnded(outcome) || !hasAim) {
      results.push(simulator.readAim(outcome, sample));
    }
    effort += simulator.effort;
    yield Math.min(1, Math.max(fight / most.fights, effort / most.effort));
  }
  const count = results.length;
  const mean = results.reduce((sum, result) => sum + result, 0) / count;
  const scatter = results.reduce((sum, result) => sum + (result - mean) ** 2, 0);
  const [low, high] = hasAim ? [Math.min(...results), Math.max(...results)] : [0, 1];
  return { mean, uncertainty: meanError({ count, mean, scatter, low, high }) };
}
