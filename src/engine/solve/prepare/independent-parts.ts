import { addressOf } from "../../plan/addresses.js";
import { Liveness } from "../../plan/liveness.js";
import type { FieldAt, Plan, Step, StepOf, Steps } from "../../plan/plan.js";
import {
  blocksOf,
  escapes,
  everyExpression,
  everyStep,
  fieldsAt,
  mapStep,
  partsOf,
  seatsAmong,
  someStep,
} from "../../plan/steps.js";
import type { Layout } from "./layout.js";

// When two armies fire at once, what one loses does not depend on what the other loses. Run in
// order, every pair of hit counts goes through both sides' losses. Run apart, each count goes
// through once, and only the results are multiplied: P(a and b | start) = P(a | start) P(b | start).
//
// That holds if no part reads a value that another has written, and each value that is left at the
// end comes from one part. Every part is run from the same start, so it may overwrite what another reads.

export interface IndependentPart {
  readonly steps: Steps;
  readonly liveness: Liveness;
  /** The variables whose final values are this part's to give. */
  readonly outputs: readonly number[];
}

/** A group whose body does just what its independent parts do together. */
export interface SplitGroup extends StepOf<"group"> {
  readonly parts: readonly IndependentPart[];
}

/** What a step does with the variables of a world. */
interface VariableUse {
  /** The variables whose value from before the step may be read. */
  readonly reads: Set<number>;
  readonly mayWrite: Set<number>;
  readonly mustWrite: Set<number>;
  readonly size: number;
  readonly rolls: boolean;
  readonly stores: boolean;
}

/** Steps from `from` up to `to`, shared out by their indexes. */
interface Partition {
  readonly from: number;
  readonly to: number;
  readonly parts: readonly (readonly number[])[];
  /** By variable that is read afterwards: the steps that may have given its value. */
  readonly writers: ReadonlyMap<number, readonly number[]>;
  /** How many steps lie outside the largest part. */
  readonly gain: number;
}

/** Every run of a block's steps is tried, so a longer block than this is left whole. */
const LONGEST_BLOCK = 60;

/** The script, with its best run of independent steps, if it has one, as a `SplitGroup`. */
export function withIndependentParts(
  script: Steps,
  answers: readonly number[],
  plan: Plan,
  layout: Layout,
): Steps {
  const liveness = new Liveness(script, answers);
  const split = (steps: Steps): Steps => {
    const best = bestPartition(steps, liveness, plan, layout);
    if (!best) {
      return steps.map((step) =>
        step.do === "if" || step.do === "block" ? mapStep(step, (value) => value, split) : step,
      );
    }
    // The rest meets every combination of the parts' results, and the same ones in many turns.
    const rest = steps.slice(best.to);
    const isGroup = rest.length > 1 && rest.every(canBeGrouped);
    return [
      ...steps.slice(0, best.from),
      groupOf(steps, best, layout.firstRegister),
      ...(isGroup ? [{ do: "group", body: rest } as const] : rest),
    ];
  };
  return split(script);
}

function canBeGrouped(step: Step): boolean {
  const chooses = someStep([step], (it) => it.do === "choose" || it.do === "offer");
  return !chooses && !escapes([step]);
}

function groupOf(steps: Steps, partition: Partition, firstRegister: number): SplitGroup {
  const parts = partition.parts.map((indexes) => {
    const own = indexes.map((index) => steps[index]);
    const outputs = [...partition.writers].flatMap(([variable, [writer]]) =>
      indexes.includes(writer) ? variable : [],
    );
    const registers = outputs.flatMap((variable) =>
      variable < firstRegister ? [] : variable - firstRegister,
    );
    return { steps: own, liveness: new Liveness(own, registers), outputs };
  });
  return { do: "group", body: steps.slice(partition.from, partition.to), parts };
}

function bestPartition(
  steps: Steps,
  liveness: Liveness,
  plan: Plan,
  layout: Layout,
): Partition | null {
  if (steps.length > LONGEST_BLOCK || steps.filter(rolls).length < 2) {
    return null;
  }
  const uses = steps.map((step) => (canBeGrouped(step) ? variableUseOf(step, plan, layout) : null));
  let best: Partition | null = null;
  for (let from = 0; from < steps.length; from++) {
    const run = new DependentSteps();
    for (let at = from, use = uses[at]; use; use = uses[++at]) {
      run.add(at, use);
      const found = run.partition(layout.variablesWith(liveness.after(steps[at])));
      if (found.gain > (best === null ? 0 : best.gain)) {
        best = { ...found, from, to: at + 1 };
      }
    }
  }
  return best;
}

/** A growing run of steps, in which each is joined to those whose values it may read. */
class DependentSteps {
  private readonly uses: Map<number, VariableUse> = new Map();
  /** By step: a label that it shares with all that it is joined to. */
  private readonly labels: Map<number, number> = new Map();
  private readonly writers: Map<number, number[]> = new Map();

  add(step: number, use: VariableUse): void {
    const { writers } = this;
    this.uses.set(step, use);
    this.labels.set(step, step);
    join(this.labels, [step, ...[...use.reads].flatMap((variable) => writers.get(variable) ?? [])]);
    for (const variable of use.mayWrite) {
      writers.set(
        variable,
        use.mustWrite.has(variable) ? [step] : [...(writers.get(variable) ?? []), step],
      );
    }
  }

  /** Only steps that both roll and store are worth a part. The others go with the first. */
  partition(readAfter: readonly number[]): Omit<Partition, "from" | "to"> {
    const writers = new Map([...this.writers].filter(([variable]) => readAfter.includes(variable)));
    const labels = new Map(this.labels);
    for (const steps of writers.values()) {
      join(labels, steps);
    }
    const sets = [...new Set(labels.values())].map((label) =>
      [...labels.keys()].filter((step) => labels.get(step) === label),
    );
    const usesIn = (set: number[]): VariableUse[] =>
      set.flatMap((step) => this.uses.get(step) ?? []);
    const main = sets.filter(
      (set) => usesIn(set).some((use) => use.rolls) && usesIn(set).some((use) => use.stores),
    );
    const sizes = main.map((set) => usesIn(set).reduce((sum, use) => sum + use.size, 0));
    const gain = sizes.reduce((sum, size) => sum + size, 0) - Math.max(0, ...sizes);
    const others = main.slice(1);
    const first = [...labels.keys()].filter((step) => !others.some((set) => set.includes(step)));
    return { parts: [first, ...others], writers, gain };
  }
}

function join(labels: Map<number, number>, steps: readonly number[]): void {
  const joined = new Set(steps.map((step) => labels.get(step)));
  const [kept = 0] = joined;
  for (const [step, label] of labels) {
    labels.set(step, joined.has(label) ? kept : label);
  }
}

function rolls(step: Step): boolean {
  return someStep([step], (inner) => inner.do === "roll");
}

function variableUseOf(outer: Step, plan: Plan, layout: Layout): VariableUse {
  const [reads, mayWrite] = [new Set<number>(), new Set<number>()];
  const variablesOf = (place: FieldAt): number[] =>
    (seatsAmong(place.fighter) ?? [...Array(plan.fighterCount).keys()])
      .flatMap((each) => fieldsAt(place).map((field) => addressOf(plan, each, field, place.start)))
      .map((address) => layout.variableAt[address])
      .filter((variable) => variable >= 0);

  /** Gives the variables that are sure to have been written after the step. */
  const visit = (written: Set<number>, step: Step): Set<number> => {
    const parts = partsOf(step);
    for (const part of everyExpression(parts.reads)) {
      const register = part.op === "register" ? [layout.firstRegister + part.index] : [];
      for (const variable of part.op === "field" ? variablesOf(part) : register) {
        if (!written.has(variable)) {
          reads.add(variable);
        }
      }
    }
    const registers = [...parts.sets, ...poolsReadBy(step)].map((at) => layout.firstRegister + at);
    const cells = step.do === "store" ? variablesOf(step.place) : [];
    for (const variable of [...registers, ...cells]) {
      mayWrite.add(variable);
    }
    const isNamed =
      step.do === "store" && seatsAmong(step.place.fighter)?.length === 1 && !step.place.run;
    const sure = new Set([...written, ...registers, ...(isNamed ? cells : [])]);
    const [first, second] = blocksOf(step).map((block) => block.reduce(visit, sure));
    if (step.do === "if") {
      return new Set([...first].filter((variable) => second.has(variable)));
    }
    // A loop may make no pass, and a block may be left early.
    return step.do === "group" ? first : sure;
  };

  const mustWrite = visit(new Set(), outer);
  const inside = everyStep([outer]);
  const stores = inside.some((step) => step.do === "store");
  return { reads, mayWrite, mustWrite, size: inside.length, rolls: rolls(outer), stores };
}

/** The solver rolls a pool as it is read, so reading one changes its register. */
function poolsReadBy(step: Step): number[] {
  if (step.do === "copyPool") {
    return [step.from];
  }
  return step.do === "roll" && "pool" in step.roll ? [step.roll.pool] : [];
}
