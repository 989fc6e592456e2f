import type { Position } from "../../core/error.js";
import type { Ability } from "../../rules/model.js";
import type { Call, Formula, Local, Routine, ValueType } from "../../rules/program.js";
import { abilitiesOf } from "../lineup.js";
import { apply, FALSE, TRUE } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import { byRole, classOf, ifSomebody, requireSomebody, seatOf, valueByRole } from "./fighters.js";
import { Outlet, type Scope } from "./scope.js";

export function callForValue(scope: Scope, call: Call, type: ValueType, at: Position): Expression {
  const { build } = scope;
  const callee = requireSomebody(build, scope.value(call.of), at);
  const inputs = inputsOf(scope, call);
  return valueByRole(build, callee, type, (one) => {
    const [inner, { body }] = enterRoutine(scope, one, call, inputs);
    const [only] = body;
    if (only.kind === "return" && only.value) {
      return inner.value(only.value);
    }
    const outlet = new Outlet(build, type);
    inner.run(body, outlet);
    return outlet.value;
  });
}

export function callForEffect(scope: Scope, call: Call): void {
  ifSomebody(scope.build, scope.value(call.of), (callee) => {
    const inputs = inputsOf(scope, call);
    byRole(scope.build, callee, (one) => {
      const [inner, { body }] = enterRoutine(scope, one, call, inputs);
      inner.run(body);
    });
  });
}

/** Gives a local its first value. */
export function bind(scope: Scope, local: Local, value: Expression): void {
  if (value.op === "number" && !local.reassigned) {
    scope.locals.set(local, value);
    return;
  }
  const outlet = new Outlet(scope.build, local.type);
  outlet.fill(value);
  scope.locals.set(local, local.reassigned ? { ...outlet.value, among: undefined } : outlet.value);
}

function inputsOf(scope: Scope, call: Call): Expression[] {
  return scope.values(call.inputs).map((input) => scope.build.pin(input));
}

function enterRoutine(
  scope: Scope,
  callee: Expression,
  call: Call,
  inputs: Expression[],
): [Scope, Routine] {
  const routine = call.routines[seatOf(scope.build, callee).class];
  if (!routine) {
    throw new TypeError("The checker left a class without this action.");
  }
  const inner = scope.enter(callee);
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
export function useAbility(scope: Scope, of: Formula, at: Position): Expression {
  const { build } = scope;
  const ran = build.register();
  build.set(ran, FALSE);
  ifSomebody(build, scope.value(of), (user) =>
    byRole(build, user, (one) =>
      build.block((leave) =>
        eachMove(scope.enter(one), at, (inner, ability, index) =>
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
  scope: Scope,
  at: Position,
  attempt: (scope: Scope, ability: Ability, index: number) => void,
): void {
  const { build, me } = scope;
  const seat = seatOf(build, me);
  const firstIndex = abilitiesOf(build.rulebook).findIndex(
    (ability) => ability.class === seat.class,
  );
  const attemptEach = (isNext: (ability: Ability) => Expression): void => {
    classOf(build, me).abilities.forEach((ability, index) => {
      if (ability.name !== seat.without) {
        build.when(isNext(ability), () => attempt(scope, ability, firstIndex + index));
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
