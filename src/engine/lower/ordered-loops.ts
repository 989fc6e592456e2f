import type { Position } from "../../core/error.js";
import type { Formula, Selection } from "../../rules/program.js";
import { anyOf, apply, both, either, number } from "../plan/expressions.js";
import type { Expression, Register } from "../plan/plan.js";
import { ResultRegister, type ScriptContext } from "./context.js";
import { withoutNobody } from "./fighters.js";
import type { OpenList, Visit } from "./open-list.js";
import { withSnapshot } from "./snapshots.js";

const ZERO = number(0);
const ONE = number(1);

/**
 * Visits the members from the highest `by` down, and ties as listed. Nothing is sorted: each pass
 * looks for the first member that comes after the last one in that order.
 */
export function forEachInOrder(
  context: ScriptContext,
  list: OpenList,
  { from, by, at }: { readonly from: Selection; readonly by: Formula; readonly at: Position },
  visit: Visit,
): void {
  const { build } = context;
  const registerOf = (value: Expression): Register => {
    const register = build.register();
    build.set(register, value);
    return register;
  };
  withSnapshot(context, (asBefore) => {
    // Positions count from 1, so 0 is that of no member.
    const [count, lastScore, lastPosition] = [ZERO, ZERO, ZERO].map(registerOf);
    list.select(() => build.set(count, apply("+", count, ONE)));
    build.loop(at, 0, count, () => {
      const next = new ResultRegister(build, from.member.type);
      next.fill(list.none);
      const [position, nextScore, nextPosition] = [ZERO, ZERO, ZERO].map(registerOf);
      asBefore(() =>
        list.select((member) => {
          build.set(position, apply("+", position, ONE));
          const score = build.pin(context.value(by));
          const isLater = either(
            apply("==", score, lastScore),
            apply(">", position, lastPosition),
            apply("<", score, lastScore),
          );
          const isLeft = anyOf([isLater, apply("==", lastPosition, ZERO)]);
          const isBest = anyOf([apply(">", score, nextScore), apply("==", nextPosition, ZERO)]);
          build.when(both(isLeft, isBest), () => {
            next.fill(member);
            build.set(nextScore, score);
            build.set(nextPosition, position);
          });
        }),
      );
      build.when(apply(">", nextPosition, ZERO), () => {
        build.set(lastScore, nextScore);
        build.set(lastPosition, nextPosition);
        const isFighter = from.member.type === "fighter";
        const member = isFighter ? withoutNobody(build, next.value) : next.value;
        context.locals.set(from.member, member);
        visit(member);
      });
    });
  });
}
