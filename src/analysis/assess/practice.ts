import { learn, type Practice, playByPolicy } from "../../engine/learn/learn.js";
import type { Learnt, Policy } from "../../engine/learn/network/policy.js";
import { hasEnded } from "../../engine/outcome.js";
import { listedBySide } from "../../engine/plan/plan.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { Work } from "../../engine/work.js";
import type { OnPractice } from "../runner/task.js";
import { meanError } from "./intervals.js";

/** The most that a glance at the score so far may take. */
const GLANCE = { fights: 2_000, effort: 500_000 };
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
export function* resultUnder(
  policy: Policy,
  simulator: Simulator,
  most: typeof GLANCE,
): Work<{ mean: number; uncertainty: number }> {
  const twin = simulator.forPractice("glance");
  playByPolicy(policy, twin);
  const hasAim = twin.lineup.rulebook.aim !== null;
  const results: number[] = [];
  for (let fight = 0, effort = 0; fight < most.fights && effort < most.effort; fight++) {
    const outcome =
      twin.playQuickly(fight, MOST_ROUNDS) ?? (yield* twin.playInFull(fight, MOST_ROUNDS));
    if (hasEnded(outcome) || !hasAim) {
      results.push(twin.readAim(outcome, fight));
    }
    effort += twin.effort;
    yield Math.min(1, effort / most.effort);
  }
  const count = results.length;
  const mean = results.reduce((sum, result) => sum + result, 0) / count;
  const scatter = results.reduce((sum, result) => sum + (result - mean) ** 2, 0);
  const [low, high] = hasAim ? [Math.min(...results), Math.max(...results)] : [0, 1];
  return { mean, uncertainty: meanError({ count, mean, scatter, low, high }) };
}
