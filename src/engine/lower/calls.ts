import type { Position } from "../../core/error.js";
import type { Ability } from "../../rules/model.js";
import type { Call, Formula, Local, Routine, ValueType } from "../../rules/program.js";
import { abilitiesOf } from "../lineup.js";
import { apply, FALSE, TRUE } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import { ResultRegister, type ScriptContext } from "./context.js";
import { byRole, classOf, ifSomebody, requireSomebody, seatOf, valueByRole } from "./fighters.js";

export function callForValue(
  context: ScriptContext,
  call: Call,
  type: ValueType,
  at: Position,
): Expression {
  const { build } = context;
  const callee = requireSomebody(build, context.value(call.of), at);
  const inputs = inputsOf(context, call);
  return valueByRole(build, callee, type, (one) => {
    const [inner, { body }] = enterRoutine(context, one, call, inputs);
    const [only] = body;
    if (only.kind === "return" && only.value) {
      return inner.value(only.value);
    }
    const result = new ResultRegister(build, type);
    inner.run(body, result);
    return result.value;
  });
}

export function callForEffect(context: ScriptContext, call: Call): void {
  ifSomebody(context.build, context.value(call.of), (callee) => {
    const inputs = inputsOf(context, call);
    byRole(context.build, callee, (one) => {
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
  const result = new ResultRegister(context.build, local.type);
  result.fill(value);
  context.locals.set(
    local,
    local.reassigned ? { ...result.value, among: undefined } : result.value,
  );
}

function inputsOf(context: ScriptContext, call: Call): Expression[] {
  return context.values(call.inputs).map((input) => context.build.pin(input));
}

function enterRoutine(
  context: ScriptContext,
  callee: Expression,
  call: Call,
  inputs: Expression[],
): [ScriptContext, Routine] {
  const routine = call.routines[seatOf(context.build, callee).class];
  if (!routine) {
    throw new TypeError("The checker left a class without this action.");
  }
  const isPersonal = call.of.kind !== "me" || context.rollOwners?.isPersonal(routine);
  const inner = context.enter(callee, undefined, isPersonal ? null : context.rollOwners);
  routine.parameters.forEach((parameter, index) => {
    if (parameter.reassigned) {
      bind(inner, parameter, inputs[index]);
    } else {
      inner.locals.set(parameter, inputs[index]);
    }
  });
  return [inner, routine];
}

/** Whether an ability ran. */
export function useAbility(context: ScriptContext, of: Formula, at: Position): Expression {
  const { build } = context;
  const ran = build.register();
  build.set(ran, FALSE);
  ifSomebody(build, context.value(of), (user) =>
    byRole(build, user, (one) =>
      build.block((leave) =>
        eachMove(context.enter(one), at, (inner, ability, index) =>
          build.when(inner.value(ability.when), () => {
            build.emit({ do: "ability", fighter: one, ability: index });
            inner.run(ability.body);
            build.set(ran, TRUE);
            leave();
          }),
        ),
      ),
    ),
  );
  return ran;
}

/** The fighter's abilities in order of priority, which its own list of moves sets if it has one. */
function eachMove(
  context: ScriptContext,
  at: Position,
  attempt: (context: ScriptContext, ability: Ability, index: number) => void,
): void {
  const { build, me } = context;
  const seat = seatOf(build, me);
  const firstIndex = abilitiesOf(build.rulebook).findIndex(
    (ability) => ability.class === seat.class,
  );
  const attemptEach = (isNext: (ability: Ability) => Expression): void => {
    classOf(build, me).abilities.forEach((ability, index) => {
      if (ability.name !== seat.without) {
        build.when(isNext(ability), () => attempt(context, ability, firstIndex + index));
      }
    });
  };
  const field = build.rulebook.stats.findIndex((stat) => stat.type === "abilities");
  if (field < 0) {
    attemptEach(() => TRUE);
    return;
  }
  const moves = build.pin(build.field(me, field));
  build.loop(at, 0, build.pin({ op: "listLength", operands: [moves] }), (counter) => {
    const move = build.pin({ op: "listItem", operands: [moves, counter] });
    attemptEach((ability) => apply("==", move, build.word(ability.name)));
  });
}
