import { Liveness } from "./liveness.js";
import { Noted, type Step, type Steps } from "./plan.js";
import { escapes, mapStep, partsOf, someStep } from "./steps.js";

/**
 * The steps without those that only a replay could tell from nothing, such as picking a default
 * target that the script never names. `readAtEnd` are the registers that matter afterwards.
 */
export function withoutDeadSteps(steps: Steps, readAtEnd: readonly number[]): Steps {
  const liveness = new Liveness(steps, readAtEnd);
  const isDead = (step: Step): boolean =>
    !someStep(
      [step],
      (inner) => !isQuiet(inner) || liveness.isAnyReadAfter(step, partsOf(inner).sets),
    ) && !escapes([step]);
  const prune = (block: Steps): Steps =>
    block.filter((step) => !isDead(step)).map((step) => mapStep(step, (value) => value, prune));
  return prune(steps);
}

/** Whether, without a log, the step itself does nothing but set registers or go somewhere. */
function isQuiet(step: Step): boolean {
  switch (step.do) {
    case "set":
    case "if":
    case "loop":
    case "block":
    case "leave":
    case "group":
    case "peek":
    case "entered":
    case "event":
    case "target":
    case "say":
    case "cards":
    case "sees":
    case "picked":
      return true;
    case "note":
      return step.what === Noted.fallen;
    case "copyPool":
    case "store":
    case "roll":
    case "enqueue":
    case "dequeue":
    case "spend":
    case "fault":
    case "ability":
    case "offer":
    case "choose":
    case "script":
    case "order":
    case "places":
    case "look":
    case "stop":
    case "stopAtCap":
      return false;
  }
}
