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
  const { read, startRead, lastDistinctRound } = new Survey(writer.seats.length, steps);
  return {
    steps,
    measures,
    fields: read.map((fields) => [...fields]),
    startFields: startRead.map((fields) => [...fields]),
    readsRound: lastDistinctRound !== null,
  };
}
