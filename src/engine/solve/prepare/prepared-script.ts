import { withoutDeadSteps } from "../../plan/dead-steps.js";
import { Liveness } from "../../plan/liveness.js";
import type { ChooseStep, Loop, Plan, Script, Step, Steps } from "../../plan/plan.js";
import { blocksOf, everyStep, hasOpenChoice, partsOf } from "../../plan/steps.js";
import { withIndependentParts } from "./independent-parts.js";
import { withLateRolls } from "./late-rolls.js";
import type { Layout } from "./layout.js";

/** A script as the solver runs it. */
export interface PreparedScript {
  readonly steps: Steps;
  readonly liveness: Liveness;
  /** The registers that matter once it has ended. */
  readonly answers: readonly number[];
  readonly points: ReadonlyMap<ChooseStep, ChoicePoint>;
}

/** A place where a script stops for a choice. */
export interface ChoicePoint {
  readonly step: ChooseStep;
  /** The steps that it lies inside, outermost first, and then itself. */
  readonly path: Steps;
  /** The variables, besides a state's, that the rest of the script may read. */
  readonly variables: readonly number[];
  /** The variables that hold pools, and the one that holds the waiting events. */
  readonly pools: readonly number[];
  readonly queue: number | null;
  /** The loop that runs the waiting events, if the choice is in one of them. */
  readonly eventLoop: Loop | null;
}

const prepared: WeakMap<Script, PreparedScript> = new WeakMap();

export function prepare(script: Script, plan: Plan, layout: Layout): PreparedScript {
  let ready = prepared.get(script);
  if (!ready) {
    const answers = script.answer === null ? [] : [script.answer];
    const lean = withLateRolls(withoutDeadSteps(script.body, answers));
    const steps = withIndependentParts(lean, answers, plan, layout);
    const liveness = new Liveness(steps, answers);
    ready = { steps, liveness, answers, points: pointsIn(steps, liveness, layout) };
    prepared.set(script, ready);
  }
  return ready;
}

function pointsIn(steps: Steps, liveness: Liveness, layout: Layout): PreparedScript["points"] {
  const points = new Map<ChooseStep, ChoicePoint>();
  const variableOf = (register: number): number => layout.firstRegister + register;
  const [queue = null] = everyStep(steps).flatMap((it) =>
    "queue" in it ? variableOf(it.queue) : [],
  );
  // A register is used for one thing at a time, so the latest step to set it says what it holds.
  const setters = new Map<number, Step>();
  const visit = (step: Step, outer: Steps): void => {
    const { sets } = partsOf(step);
    const path = [...outer, step];
    if (step.do === "choose") {
      const live = liveness.after(step).filter((register) => !sets.includes(register));
      const variables = [...layout.markVariables, ...live.map(variableOf)];
      const pools = live.filter((register) => givesPool(setters.get(register))).map(variableOf);
      points.set(step, {
        step,
        path,
        variables,
        pools,
        queue,
        eventLoop: path.find(isEventLoop) ?? null,
      });
    }
    for (const register of sets) {
      setters.set(register, step);
    }
    for (const inner of blocksOf(step).flat()) {
      visit(inner, path);
    }
  };
  for (const step of hasOpenChoice(steps) ? steps : []) {
    visit(step, []);
  }
  return points;
}

/** Whether the step is the loop that runs the waiting events. Its counter serves only to stop an endless chain. */
export function isEventLoop(step: Step): step is Loop {
  return step.do === "loop" && step.body.some((inner) => inner.do === "dequeue");
}

function givesPool(step: Step | undefined): boolean {
  return (
    step?.do === "copyPool" ||
    (step?.do === "roll" && ["pool", "reroll", "explode"].includes(step.roll.kind))
  );
}
