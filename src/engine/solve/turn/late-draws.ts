import {
  type DrawStep,
  type Expression,
  everyStep,
  type Step,
  type Steps,
} from "../../plan/plan.js";
import { bit, readBy } from "./liveness.js";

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
  const moved = steps.map((step): Step => {
    if (step.do === "if") {
      return { ...step, yes: withLateDraws(step.yes), no: withLateDraws(step.no) };
    }
    return "body" in step ? { ...step, body: withLateDraws(step.body) } : step;
  });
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
  const inside = everyStep([next]);
  const used = readBy(draw) | bit(draw.register);
  return inside.every((step) => {
    if (step.do === "leave") {
      return inside.some((block) => block.do === "block" && block.label === step.label);
    }
    // Liveness takes the registers above a loop's counter to be the loop's own.
    if (step.do === "loop") {
      return false;
    }
    const written = "register" in step ? bit(step.register) : 0n;
    const disturbs = step.do === "store" && draw.inputs.some(readsField);
    return !disturbs && (written & used) === 0n && (readBy(step) & bit(draw.register)) === 0n;
  });
}

function readsField(expression: Expression): boolean {
  return (
    expression.op === "field" || ("operands" in expression && expression.operands.some(readsField))
  );
}
