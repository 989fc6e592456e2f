import type { Outcome } from "../outcome.js";
import type { Plan } from "../plan/plan.js";
import type { FightState } from "../runtime/fight-state.js";
import type { Recorder } from "../runtime/recorder.js";
import { Printer, type PrintStyle } from "./printer.js";

/** Plays any fight, with all of it in the state between calls. A failed check throws a `Fault`. */
export interface RoundByRound {
  // Each of these three gives whether the fight goes on. Only logged code takes a `log`.
  setUp(state: FightState): boolean;
  enter(state: FightState, log?: Recorder): boolean;
  playRound(state: FightState, log?: Recorder): boolean;
  /** Looks at who is standing, and gives the outcome if the fight were to end here. */
  verdict(state: FightState): Outcome;
}

export function compileRoundByRound(plan: Plan, style: Omit<PrintStyle, "fields">): RoundByRound {
  const printer = new Printer(plan, { ...style, fields: "state's memory" });
  const quiet = new Printer(plan, { fields: "state's memory", tells: "counts" });
  const untilStop = (source: string): string =>
    `fight: {\n${source}\nreturn true;\n}\nreturn false;`;
  return printer.link(`{
setUp(state) {
const roundNumber = 1;
state.round = state.turns = state.steps = 0;
${quiet.body(() => untilStop(quiet.steps(plan.setup)))}
},
enter(state, log) {
const roundNumber = 1;
${printer.body(() => untilStop(printer.steps(plan.entry)))}
},
playRound(state, log) {
const roundNumber = ++state.round;
${printer.body(() => untilStop(`if (roundNumber === 1) {\n${printer.steps(plan.start)}\n}\n${printer.steps(plan.round)}`))}
},
verdict(state) {
${quiet.body(() => `${quiet.steps(plan.verdict)}\nreturn ${quiet.value(plan.outcome)};`)}
},
}`);
}
