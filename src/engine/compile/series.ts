import { hoist } from "../optimise/hoist.js";
import type { TightPlan } from "../optimise/tighten.js";
import { Outcome } from "../outcome.js";
import { addressOf, memorySize, startHealthAddress } from "../plan/addresses.js";
import { everyStep } from "../plan/steps.js";
import type { FightState } from "../runtime/fight-state.js";
import { Printer } from "./printer.js";
import { addressesRead } from "./readings.js";

/**
 * The fast way to play: whole fights, one after another, with the second side led by each of
 * `secondMembers` from index `next`. Each outcome goes at the same index of `outcomes`. It stops to
 * yield, or after an `UNSETTLED` fight, and gives the index to go on from. Of the last fight, the
 * state keeps its length, each fighter's health and whether it stands, and what the readings need.
 */
export type Series = (
  state: FightState,
  cap: number,
  secondMembers: Int32Array,
  next: number,
  outcomes: Uint8Array,
) => number;

/** In place of an outcome, for a fight that met a fault, or went on too long to play without yielding. */
export const UNSETTLED = 100;
/** The series does not watch for a fight that repeats itself, so it gives up after these. */
const MOST_ROUNDS = 2_000;
const MOST_STEPS = 2_000_000;
const ROUNDS_BETWEEN_YIELDS = 200_000;

export function compileSeries(tight: TightPlan, tells: "nothing" | "counts"): Series {
  const plan = tight.direct ? hoist(tight) : tight;
  const printer = new Printer(plan, { fields: plan.direct ? "variables" : "own memory", tells });
  const variables = [...Array(memorySize(plan)).keys()].flatMap((address) =>
    printer.isVariable(address) ? `c${address} = 0` : [],
  );
  const spends = everyStep(plan.round).some((step) => step.do === "spend");
  const kept = Array.from({ length: plan.fighterCount }, (_, fighter) => [
    addressOf(plan, fighter, plan.healthField),
    addressOf(plan, fighter, plan.healthField, true),
    addressOf(plan, fighter, plan.standingField),
    ...(plan.presenceField === null
      ? []
      : [addressOf(plan, fighter, plan.presenceField), startHealthAddress(plan, fighter)]),
  ])
    .flat()
    .concat(addressesRead(plan));
  const body = printer.body(
    () => `const rounds = Math.min(cap, ${MOST_ROUNDS}) | 0, log = null;
next |= 0;
try {
series: for (let effort = 0; ; ) {
${plan.direct ? `let ${variables.join(", ")};` : ""}
let roundNumber = 1, played = 0;
memberOf[${plan.firstCount}] = secondMembers[next];
state.turns = state.steps = 0;
fight: {
${printer.steps(plan.setup)}
${printer.steps(plan.entry)}
played = 1;
${printer.steps(plan.start)}
for (;; roundNumber++) {
${printer.steps(plan.round)}
if (roundNumber >= rounds) break;
${spends ? `if (state.steps + roller.rolls > ${MOST_STEPS}) break series;` : ""}
}
}
${printer.steps(plan.verdict)}
const outcome = ${printer.value(plan.outcome)};
if (outcome === ${Outcome.cap} && rounds < cap) break;
outcomes[next++] = outcome;
if (next < secondMembers.length && (effort += roundNumber + state.steps) < ${ROUNDS_BETWEEN_YIELDS}) continue;
state.round = played * roundNumber;
${kept.map((address) => `state.memory[${address}] = ${printer.at(address)};`).join(" ")}
return next;
}
} catch (error) {
if (!(error instanceof Fault)) throw error;
}
outcomes[next] = ${UNSETTLED};
return next + 1;`,
  );
  const Memory = tight.storesInt32 ? Int32Array : Float64Array;
  return printer.link(
    `(state, cap, secondMembers, next, outcomes) => {\n${body}\n}`,
    new Memory(memorySize(plan)),
  );
}
