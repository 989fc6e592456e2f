import type { Expression, FieldAt, Plan, QueueStep, Step, Steps } from "./plan.js";

// What each step is made of. The passes over a plan learn that here, and so know every step.

interface StepParts {
  /** What decides its effect. A value that only the replay shows is not among them. */
  readonly reads: readonly Expression[];
  /** The registers that it overwrites. */
  readonly sets: readonly number[];
  readonly blocks: readonly Steps[];
}

export function partsOf(step: Step): StepParts {
  const parts = (reads: readonly Expression[], sets: number[], ...blocks: Steps[]): StepParts => ({
    reads,
    sets,
    blocks,
  });
  switch (step.do) {
    case "set":
      return parts([step.value], [step.register]);
    case "copyPool":
      return parts([{ op: "register", index: step.from }], [step.register]);
    case "store":
      return parts([...operandsOf(step.place), step.value], []);
    case "roll":
      return "pool" in step.roll
        ? parts([...step.inputs, { op: "register", index: step.roll.pool }], [step.register])
        : parts(step.inputs, [step.register]);
    case "enqueue":
      return parts([queueOf(step), step.position, ...step.values], [step.queue]);
    case "peek":
      return parts([queueOf(step), step.position], [...step.registers]);
    case "dequeue":
      return parts([queueOf(step), step.position], [step.queue]);
    case "if":
      return parts([step.test], [], step.yes, step.no);
    case "loop":
      return parts([step.below], [step.counter], step.body);
    case "places":
      return parts([], [step.counter], step.body);
    case "script":
      return parts([step.fighter], [], step.body);
    case "block":
    case "group":
    case "order":
    case "look":
      return parts([], [], step.body);
    case "fault":
      return parts(step.values, []);
    case "offer":
      return parts([step.option, step.habit], []);
    case "choose":
      return parts(
        step.pickers.map(({ fighter }) => fighter),
        step.pickers.map(({ register }) => register),
      );
    case "leave":
    case "stop":
    case "stopAtCap":
    case "spend":
    case "note":
    case "ability":
    case "entered":
    case "event":
    case "target":
    case "say":
    case "cards":
    case "sees":
    case "picked":
      return parts([], []);
  }
}

export function queueOf({ queue }: QueueStep): Expression {
  return { op: "register", index: queue };
}

/** The step with what it reads, and then each of its blocks, rewritten. */
export function mapStep(
  step: Step,
  value: (expression: Expression) => Expression,
  block: (steps: Steps) => Steps,
): Step {
  switch (step.do) {
    case "set":
    case "store":
      return { ...step, value: value(step.value) };
    case "roll":
      return { ...step, inputs: step.inputs.map(value) };
    case "enqueue":
      return { ...step, position: value(step.position), values: step.values.map(value) };
    case "peek":
    case "dequeue":
      return { ...step, position: value(step.position) };
    case "if":
      return { ...step, test: value(step.test), yes: block(step.yes), no: block(step.no) };
    case "loop":
      return { ...step, below: value(step.below), body: block(step.body) };
    case "places":
    case "script":
    case "block":
    case "group":
    case "order":
    case "look":
      return { ...step, body: block(step.body) };
    case "fault":
      return { ...step, values: step.values.map(value) };
    case "offer":
      return { ...step, option: value(step.option), habit: value(step.habit) };
    case "choose":
    case "copyPool":
    case "leave":
    case "stop":
    case "stopAtCap":
    case "spend":
    case "note":
    case "ability":
    case "entered":
    case "event":
    case "target":
    case "say":
    case "cards":
    case "sees":
    case "picked":
      return step;
  }
}

/** The steps and all those inside them. */
export function everyStep(steps: Steps, found: Step[] = []): Step[] {
  for (const step of steps) {
    found.push(step);
    for (const block of partsOf(step).blocks) {
      everyStep(block, found);
    }
  }
  return found;
}

export function everyStepOf({ setup, entry, start, round, verdict }: Plan): Step[] {
  return everyStep([...setup, ...entry, ...start, ...round, ...verdict]);
}

export function hasOpenChoice(steps: Steps): boolean {
  return everyStep(steps).some((step) => step.do === "choose");
}

/** By the step, or by any inside it. */
export function registersSetBy(step: Step): number[] {
  return everyStep([step]).flatMap((inner) => partsOf(inner).sets);
}

/** Whether one of the steps can jump to the end of a block that is not among them. */
export function escapes(steps: Steps): boolean {
  const inside = everyStep(steps);
  const labels = inside.flatMap((step) => (step.do === "block" ? step.label : []));
  return inside.some((step) => step.do === "leave" && !labels.includes(step.label));
}

/** The expression and all those inside it. */
export function everyExpression(expression: Expression): Expression[] {
  return [expression, ...operandsOf(expression).flatMap(everyExpression)];
}

export function operandsOf(expression: Expression): readonly Expression[] {
  if (expression.op === "field" && expression.run) {
    return [expression.fighter, expression.run.index];
  }
  if ("fighter" in expression) {
    return [expression.fighter];
  }
  return "operands" in expression ? expression.operands : [];
}

/** The fields that the place may be. */
export function fieldsAt({ field, run }: FieldAt): number[] {
  return Array.from({ length: run?.length ?? 1 }, (_, index) => field + index);
}

export function fieldsReadBy(step: Step): FieldAt[] {
  return partsOf(step)
    .reads.flatMap(everyExpression)
    .filter((expression) => expression.op === "field");
}

/** The expression with these registers replaced by the values that they hold. */
export function substituted(expression: Expression, values: Map<number, Expression>): Expression {
  if ("operands" in expression) {
    return { ...expression, operands: expression.operands.map((it) => substituted(it, values)) };
  }
  return (expression.op === "register" && values.get(expression.index)) || expression;
}

/** The seats that a fighter may have. Undefined where it may be anyone, or nobody. */
export function seatsAmong(fighter: Expression): readonly number[] | undefined {
  return fighter.op === "number"
    ? [fighter.value]
    : fighter.op === "register"
      ? fighter.among
      : undefined;
}
