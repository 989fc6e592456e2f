import type { Position } from "../../../../core/error.js";
import type { Formula, Selection } from "../../../../rules/program.js";
import { apply, number, TRUE } from "../../../plan/expressions.js";
import { ResultRegister, type ScriptContext } from "../../emit/context.js";
import { FARTHEST_BOUND, requireWhole } from "../../emit/dice.js";
import type { OpenList, Visit } from "./open-list.js";
import { withSnapshot } from "./snapshots.js";

/** The whole numbers from one end to the other. */
export function openRange(
  context: ScriptContext,
  { member, where }: Selection,
  range: Formula & { kind: "range" },
  at: Position,
): OpenList {
  const { writer } = context;
  const [low, high] = context.values([range.low, range.high]).map((end, index) => {
    const what = `The ${index === 0 ? "low" : "high"} end of range`;
    // A copy, since a loop's body may change the local that this was read from.
    const copy = new ResultRegister(writer, "number");
    copy.fill(end);
    const kept = end.op === "number" ? end : copy.value;
    requireWhole(writer, kept, range.at, what, -FARTHEST_BOUND, FARTHEST_BOUND);
    return kept;
  });
  const none = writer.pin(apply("-", low, number(1)));
  const length = writer.pin(apply("-", high, none));
  const walk = (visit: Visit, read: (write: () => void) => void): void =>
    writer.loop(at, 0, length, (position) => {
      writer.spend(1);
      const item = writer.pin(apply("+", low, position));
      context.locals.set(member, item);
      const passes = writer.register();
      if (where) {
        read(() => writer.set(passes, context.value(where)));
      }
      writer.when(where ? passes : TRUE, () => visit(item));
    });
  return {
    isSingle: false,
    none,
    select: (visit) => walk(visit, (write) => write()),
    forEach: (visit) => withSnapshot(context, (asBefore) => walk(visit, asBefore)),
  };
}
