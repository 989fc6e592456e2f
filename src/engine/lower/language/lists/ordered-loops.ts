import type { Position } from "../../../../core/error.js";
import type { Formula, Selection } from "../../../../rules/program.js";
import { anyOf, apply, both, either, number } from "../../../plan/expressions.js";
import type { Register } from "../../../plan/plan.js";
import { ResultRegister, type ScriptContext } from "../../emit/context.js";
import { withoutNobody } from "../../emit/fighters.js";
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
  const { writer } = context;
  const zeros = (): Register[] => [ZERO, ZERO, ZERO].map((zero) => writer.variable(zero));
  withSnapshot(context, (asBefore) => {
    // Positions count from 1, so 0 is that of no member.
    const [count, lastScore, lastPosition] = zeros();
    list.select(() => writer.set(count, apply("+", count, ONE)));
    writer.loop(at, 0, count, () => {
      const next = new ResultRegister(writer, from.member.type);
      next.fill(list.none);
      const [position, nextScore, nextPosition] = zeros();
      asBefore(() =>
        list.select((member) => {
          writer.set(position, apply("+", position, ONE));
          const score = writer.pin(context.value(by));
          const isLater = either(
            apply("==", score, lastScore),
            apply(">", position, lastPosition),
            apply("<", score, lastScore),
          );
          const isLeft = anyOf([isLater, apply("==", lastPosition, ZERO)]);
          const isBest = anyOf([apply(">", score, nextScore), apply("==", nextPosition, ZERO)]);
          writer.when(both(isLeft, isBest), () => {
            next.fill(member);
            writer.set(nextScore, score);
            writer.set(nextPosition, position);
          });
        }),
      );
      writer.when(apply(">", nextPosition, ZERO), () => {
        writer.set(lastScore, nextScore);
        writer.set(lastPosition, nextPosition);
        const isFighter = from.member.type === "fighter";
        const member = isFighter ? withoutNobody(writer, next.value) : next.value;
        context.locals.set(from.member, member);
        visit(member);
      });
    });
  });
}
