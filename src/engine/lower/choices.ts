import type { Formula, ListChoice, Statement } from "../../rules/program.js";
import { number } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import { bind } from "./calls.js";
import type { ScriptContext } from "./context.js";
import { draw } from "./dice.js";
import { seatOf, valueByRole } from "./fighters.js";

export function chooseFromList(
  context: ScriptContext,
  { from, habit, wording: { at } }: ListChoice,
): Expression {
  const { type } = from.member;
  return context.value(
    habit ? { kind: "highest", type, at, from, by: habit } : { kind: "random", type, at, from },
  );
}

export function chooseYes(
  context: ScriptContext,
  { habit }: Extract<Formula, { kind: "chooseYes" }>,
): Expression {
  return habit ? context.value(habit) : draw(context, { kind: "pick" }, [number(2)]);
}

export function chooseBoth(
  context: ScriptContext,
  { mine, theirs, own, foes }: Extract<Statement, { kind: "chooseBoth" }>,
): void {
  const { build, me, foe } = context;
  bind(context, mine, chooseFromList(context, own));
  const pick = valueByRole(build, foe, theirs.type, (one) => {
    const inner = context.enter(one, me);
    for (const [local, value] of context.locals) {
      inner.locals.set(local, value);
    }
    return chooseFromList(inner, foes[seatOf(build, one).class]);
  });
  bind(context, theirs, pick);
}
