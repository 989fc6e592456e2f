import { ANSWER, type Plan, type Role, type Steps } from "../plan/plan.js";
import type { FightState } from "../runtime/fight-state.js";
import type { Recorder } from "../runtime/recorder.js";
import { link } from "./link.js";
import { Printer } from "./printer.js";

/** Runs one block of a role as fighter `me`, and gives its answer. Only logged code uses `log`. */
export type Script = (stage: FightState, me: number, log: Recorder | null) => number;

export type Scripts = Readonly<Record<keyof Role, Script>>;

/** Each fighter's scripts. Those who share a role share the functions. */
export function compileScripts(plan: Plan, style: "quiet" | "logged"): Scripts[] {
  const printer = new Printer(plan, style === "logged");
  const quiet = new Printer(plan);
  const script = (steps: Steps, by: Printer): string => `(stage, r0, log) => {
${by.preamble()}
const roundNumber = stage.round;
${by.steps(steps)}
stage.steps += steps;
return r${ANSWER};
}`;
  const roles = plan.roles.map((role) =>
    link<Scripts>(
      plan,
      `{
setup: ${script(role.setup, quiet)},
out: ${script(role.out, quiet)},
initiative: ${script(role.initiative, printer)},
turn: ${script(role.turn, printer)},
}`,
    ),
  );
  return plan.roleOf.map((role) => roles[role]);
}
