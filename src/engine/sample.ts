import type { Bout } from "./play/bout.js";
import { closeTally, countFight, emptyTally, type Tally } from "./tally.js";
import { EFFORT_BETWEEN_PAUSES, type Work } from "./work.js";

/** Plays samples `from` up to `to`, or fewer if they take more than `effort`, but at least one. */
export function* sample(bout: Bout, from: number, to: number, effort: number): Work<Tally> {
  const tally = emptyTally(bout.program.plan.roleOf.length);
  let next = from;
  while (next < to && tally.effort < effort) {
    next = playUntil(bout, tally, next, to, Math.min(effort, tally.effort + EFFORT_BETWEEN_PAUSES));
    yield (next - from) / (to - from);
  }
  return closeTally(tally, bout);
}

// The hot loop is kept out of the generator, whose variables are slower.
function playUntil(bout: Bout, tally: Tally, from: number, to: number, effort: number): number {
  let next = from;
  for (; next < to && tally.effort < effort; next++) {
    countFight(tally, bout, bout.play(next));
  }
  return next;
}
