import { number } from "../plan/expressions.js";
import type { Expression, Readings } from "../plan/plan.js";
import { Survey } from "../plan/survey.js";
import { classOf } from "./emit/fighters.js";
import type { PlanWriter } from "./emit/plan-writer.js";
import { Frame } from "./language/frame.js";

/** Writes out what is read from a fight that has ended. None of it bears on how the fight goes. */
export function lowerReadings(writer: PlanWriter): Readings {
  const [me, foe] = [1, 2].map((side) => number(writer.seats.findIndex((it) => it.side === side)));
  const measures: Expression[] = [];
  const steps = writer.section(() => {
    for (const formula of classOf(writer, me).measures) {
      measures.push(
        writer.formula("measure", me, () => new Frame(writer, me, foe, null, true).value(formula)),
      );
    }
  });
  const aim = lowerAim(writer, me, foe);
  const all = [...steps, ...(aim?.steps ?? [])];
  const { read, startRead, lastDistinctRound } = new Survey(writer.seats.length, all);
  return {
    steps,
    measures,
    aim,
    fields: read.map((fields) => [...fields]),
    startFields: startRead.map((fields) => [...fields]),
    readsRound: lastDistinctRound !== null,
  };
}

function lowerAim(writer: PlanWriter, me: Expression, foe: Expression): Readings["aim"] {
  const { aim } = classOf(writer, me);
  if (!aim) {
    return null;
  }
  const [score, value] = [writer.register(), writer.register()];
  const read = (): Expression => {
    const frame = new Frame(writer, me, foe, null, true);
    frame.locals.set(aim.score, score);
    for (const measure of aim.measures) {
      frame.locals.set(measure.local, writer.pin(frame.value(measure.value)));
    }
    return frame.value(aim.value);
  };
  const steps = writer.section(() => writer.set(value, writer.formula("measure", me, read)));
  const lastDistinctRound = new Survey(writer.seats.length, steps).lastDistinctRound ?? 1;
  return { score, steps, value, lastDistinctRound };
}
