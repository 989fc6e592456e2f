import type { Position } from "../../../core/error.js";
import type { Call, Local, Routine, ValueType } from "../../../rules/program.js";
import type { Expression } from "../../plan/plan.js";
import { ResultRegister, type ScriptContext } from "../emit/context.js";
import { byRole, ifSomebody, requireSomebody, seatOf, valueByRole } from "../emit/fighters.js";

export function callForValue(
  context: ScriptContext,
  call: Call,
  type: ValueType,
  at: Position,
): Expression {
  const { writer } = context;
  const callee = requireSomebody(writer, context.value(call.of), at);
  const inputs = inputsOf(context, call);
  return valueByRole(writer, callee, type, (one) => {
    const [inner, { body }] = enterRoutine(context, one, call, inputs);
    const [only] = body;
    if (only.kind === "return" && only.value) {
      return inner.value(only.value);
    }
    const result = new ResultRegister(writer, type);
    inner.run(body, result);
    return result.value;
  });
}

export function callForEffect(context: ScriptContext, call: Call): void {
  ifSomebody(context.writer, context.value(call.of), (callee) => {
    const inputs = inputsOf(context, call);
    byRole(context.writer, callee, (one) => {
      const [inner, { body }] = enterRoutine(context, one, call, inputs);
      inner.run(body);
    });
  });
}

/** Gives a local its first value. */
export function bind(context: ScriptContext, local: Local, value: Expression): void {
  if (value.op === "number" && !local.reassigned) {
    context.locals.set(local, value);
    return;
  }
  const result = new ResultRegister(context.writer, local.type);
  result.fill(value);
  context.locals.set(
    local,
    local.reassigned ? { ...result.value, among: undefined } : result.value,
  );
}

export function bindInputs(
  context: ScriptContext,
  { parameters }: Routine,
  inputs: readonly Expression[],
): void {
  parameters.forEach((parameter, index) => {
    if (parameter.reassigned) {
      bind(context, parameter, inputs[index]);
    } else {
      context.locals.set(parameter, inputs[index]);
    }
  });
}

function inputsOf(context: ScriptContext, call: Call): Expression[] {
  return context.values(call.inputs).map((input) => context.writer.pin(input));
}

function enterRoutine(
  context: ScriptContext,
  callee: Expression,
  call: Call,
  inputs: Expression[],
): [ScriptContext, Routine] {
  const routine = call.routines[seatOf(context.writer, callee).class];
  if (!routine) {
    throw new TypeError("The checker left a class without this action.");
  }
  const isPersonal = call.of.kind !== "me" || context.rollOwners?.isPersonal(routine);
  const inner = context.enter(callee, undefined, isPersonal ? null : context.rollOwners);
  bindInputs(inner, routine, inputs);
  return [inner, routine];
}
