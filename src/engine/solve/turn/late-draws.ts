import { bits, readBy } from "../../plan/liveness.js";
import type { DrawStep, Step, Steps } from "../../plan/plan.js";
import { escapes, everyStep, fieldsReadBy, mapStep, partsOf } from "../../plan/steps.js";

/** A draw is moved past this many steps at most, which keeps the work linear. */
const FARTHEST = 12;

/** Pools are left alone: reading one changes what is known of it. */
export function isPlainDraw(step: Step): step is DrawStep {
  return step.do === "draw" && step.draw.kind !== "pool" && !("pool" in step.draw);
}

/**
 * The same script with each die rolled as late as it can be. The odds are the same, but the ways
 * that a turn can go multiply later, after those of earlier rolls have come together again.
 */
export function withLateDraws(steps: Steps): Steps {
  const moved = steps.map((step) => mapStep(step, (value) => value, withLateDraws));
  for (let from = moved.length - 2; from >= 0; from--) {
    const draw = moved[from];
    const last = Math.min(moved.length - 1, from + FARTHEST);
    for (let at = from; isPlainDraw(draw) && at < last && canPass(draw, moved[at + 1]); at++) {
      moved[at] = moved[at + 1];
      moved[at + 1] = draw;
    }
  }
  return moved;
}

function canPass(draw: DrawStep, next: Step): boolean {
  const rolled = bits([draw.register]);
  const used = readBy(draw) | rolled;
  const readsFields = fieldsReadBy(draw).length > 0;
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
