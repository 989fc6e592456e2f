import { number } from "../plan/expressions.js";
import type { Expression, Readings } from "../plan/plan.js";
import { everyExpression, everyStep, partsOf } from "../plan/steps.js";
import type { Builder } from "./builder.js";
import { classOf } from "./fighters.js";
import { Frame } from "./frame.js";

/**
 * Writes out what is read from a fight that has ended. None of it bears on how the fight goes, so
 * what the builder has learnt about the scripts is put back as it was.
 */
export function lowerReadings(build: Builder): Readings {
  const { direct, reachesFallen, lastDistinctRound } = build;
  const [me, foe] = [1, 2].map((side) => number(build.seats.findIndex((it) => it.side === side)));
  const measures: Expression[] = [];
  const steps = build.capture(() =>
    build.scoped(() => {
      for (const formula of classOf(build, me).measures) {
        measures.push(
          build.formula("measure", me, () => new Frame(build, me, foe, null, true).value(formula)),
        );
      }
    }),
  );
  Object.assign(build, { direct, reachesFallen, lastDistinctRound });
  // With the sides swapped, a measure would be about the other side.
  build.readsSide ||= measures.length > 0;

  const read = everyStep(steps)
    .flatMap((step) => partsOf(step).reads)
    .flatMap(everyExpression);
  const fields = read.filter((expression) => expression.op === "field");
  const fieldsOf = (fighter: number, start: boolean): number[] => [
    ...new Set(
      fields
        .filter((it) => it.start === start && build.among(it.fighter).includes(fighter))
        .map(({ field }) => field),
    ),
  ];
  return {
    steps,
    measures,
    fields: build.seats.map((_, fighter) => fieldsOf(fighter, false)),
    startFields: build.seats.map((_, fighter) => fieldsOf(fighter, true)),
    readsRound: read.some(({ op }) => op === "roundNumber"),
  };
}
