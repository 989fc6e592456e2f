import { bits, readBy } from "../../plan/liveness.js";
import type { RollStep, Step, Steps } from "../../plan/plan.js";
import { escapes, everyStep, fieldsReadBy, mapStep, partsOf } from "../../plan/steps.js";

/** A roll is moved past this many steps at most, which keeps the work linear. */
const FARTHEST = 12;

/** Pools are left alone: reading one changes what is known of it. */
export function isPlainRoll(step: Step): step is RollStep {
  return step.do === "roll" && step.roll.kind !== "pool" && !("pool" in step.roll);
}

/**
 * The same script with each die rolled as late as it can be. The odds are the same, but the ways
 * that a turn can go multiply later, after those of earlier rolls have come together again.
 */
export function withLateRolls(steps: Steps): Steps {
  const moved = steps.map((step) => mapStep(step, (value) => value, withLateRolls));
  for (let from = moved.length - 2; from >= 0; from--) {
    const roll = moved[from];
    const last = Math.min(moved.length - 1, from + FARTHEST);
    for (let at = from; isPlainRoll(roll) && at < last && canPass(roll, moved[at + 1]); at++) {
      moved[at] = moved[at + 1];
      moved[at + 1] = roll;
    }
  }
  return moved;
}

function canPass(roll: RollStep, next: Step): boolean {
  const rolled = bits([roll.register]);
  const used = readBy(roll) | rolled;
  const readsFields = fieldsReadBy(roll).length > 0;
  return (
    !escapes([next]) &&
    everyStep([next]).every(
      (step) =>
        // Liveness takes the registers above a loop's counter to be the loop's own.
        step.do !== "loop" &&
        step.do !== "choose" &&
        !(step.do === "store" && readsFields) &&
        (bits(partsOf(step).sets) & used) === 0n &&
        (readBy(step) & rolled) === 0n,
    )
  );
}
