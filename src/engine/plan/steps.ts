import type { Expression, FieldAt, Plan, QueueStep, Step, Steps } from "./plan.js";

// What each step is made of. The passes over a plan learn that here, and so know every step.

interface StepParts {
  /** What decides its effect. A value that only the replay shows is not among them. */
  readonly reads: readonly Expression[];
  /** The registers that it overwrites. */
  readonly sets: readonly number[];
}

const NONE: readonly never[] = [];
const NO_PARTS: StepParts = { reads: NONE, sets: NONE };

/** Of the step itself, and not of those inside it. */
export function partsOf(step: Step): StepParts {
  switch (step.do) {
    case "set":
      return { reads: [step.value], sets: [step.register] };
    case "if":
      return { reads: [step.test], sets: NONE };
    case "store":
      return { reads: [step.value, ...operandsOf(step.place)], sets: NONE };
    case "copyPool":
      return { reads: [{ op: "register", index: step.from }], sets: [step.register] };
    case "roll": {
      const { roll, inputs, register } = step;
      const reads = "pool" in roll ? inputs.concat({ op: "register", index: roll.pool }) : inputs;
      return { reads, sets: [register] };
    }
    case "enqueue":
      return { reads: [queueOf(step), step.position, ...step.values], sets: [step.queue] };
    case "peek":
      return { reads: [queueOf(step), step.position], sets: step.registers };
    case "dequeue":
      return { reads: [queueOf(step), step.position], sets: [step.queue] };
    case "loop":
      return { reads: [step.below], sets: [step.counter] };
    case "places":
      return { reads: NONE, sets: [step.counter] };
    case "script":
      return { reads: [step.fighter], sets: NONE };
    case "fault":
      return { reads: step.values, sets: NONE };
    case "offer":
      return { reads: [step.option, step.habit], sets: NONE };
    case "choose":
      return {
        reads: step.pickers.map(({ fighter }) => fighter),
        sets: step.pickers.map(({ register }) => register),
      };
    case "block":
    case "group":
    case "order":
    case "look":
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
      return NO_PARTS;
  }
}

export function blocksOf(step: Step): readonly Steps[] {
  return step.do === "if" ? [step.yes, step.no] : "body" in step ? [step.body] : NONE;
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

/** Whether the test holds for one of the steps, or for any inside them. It stops at the first. */
export function someStep(steps: Steps, test: (step: Step) => boolean): boolean {
  for (let at = 0; at < steps.length; at++) {
    const step = steps[at];
    const isFound =
      test(step) ||
      (step.do === "if"
        ? someStep(step.yes, test) || someStep(step.no, test)
        : "body" in step && someStep(step.body, test));
    if (isFound) {
      return true;
    }
  }
  return false;
}

/** The steps and all those inside them. */
export function everyStep(steps: Steps, found: Step[] = []): Step[] {
  for (const step of steps) {
    found.push(step);
    for (const block of blocksOf(step)) {
      everyStep(block, found);
    }
  }
  return found;
}

export function everyStepOf({ setup, entry, start, round, verdict }: Plan): Step[] {
  return everyStep([...setup, ...entry, ...start, ...round, ...verdict]);
}

export function hasOpenChoice(steps: Steps): boolean {
  return someStep(steps, (step) => step.do === "choose");
}

/** By the step, or by any inside it. */
export function registersSetBy(step: Step): number[] {
  return everyStep([step]).flatMap((inner) => partsOf(inner).sets);
}

/** Whether one of the steps can jump to the end of a block that is not among them. */
export function escapes(steps: Steps): boolean {
  const inside: boolean[] = [];
  return someStep(steps, (step) => {
    if (step.do === "block") {
      inside[step.label] = true;
    }
    return step.do === "leave" && !inside[step.label];
  });
}

/** The expressions and all those inside them. */
export function everyExpression(
  expressions: readonly Expression[],
  found: Expression[] = [],
): Expression[] {
  for (const expression of expressions) {
    found.push(expression);
    everyExpression(operandsOf(expression), found);
  }
  return found;
}

export function operandsOf(expression: Expression): readonly Expression[] {
  switch (expression.op) {
    case "number":
    case "register":
    case "constant":
    case "roundNumber":
      return NONE;
    case "field":
      return expression.run ? [expression.fighter, expression.run.index] : [expression.fighter];
    case "rosterStat":
      return [expression.fighter];
    default:
      return expression.operands;
  }
}

/** The fields that the place may be. */
export function fieldsAt({ field, run }: FieldAt): number[] {
  return Array.from({ length: run?.length ?? 1 }, (_, index) => field + index);
}

export function fieldsReadBy(step: Step): FieldAt[] {
  return everyExpression(partsOf(step).reads).filter((expression) => expression.op === "field");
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
