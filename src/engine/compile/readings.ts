import { endingIn, type FightReadings } from "../outcome.js";
import { cellOf } from "../plan/cells.js";
import type { Plan } from "../plan/plan.js";
import type { FightState } from "../runtime/fight-state.js";
import { Printer } from "./printer.js";

export const NO_READINGS: FightReadings = { measures: [], ending: null };

/** Takes the readings from a state that has had its verdict. A failed check throws a `Fault`. */
export type ReadingsCode = (state: FightState, roundNumber: number) => FightReadings;

export function compileReadings(plan: Plan, endings: readonly string[]): ReadingsCode {
  const { steps, measures } = plan.readings;
  const printer = new Printer(plan, { fields: "state's cells", tells: "nothing" });
  const body = printer.body(
    () => `${printer.steps(steps)}
return [${measures.map((value) => printer.value(value))}];`,
  );
  const measure = printer.link<(state: FightState, roundNumber: number) => number[]>(
    `(state, roundNumber) => {\n${body}\n}`,
  );
  return (state, roundNumber) => ({
    measures: measure(state, roundNumber),
    ending: endingIn(endings, state.fightField("ending"))?.name ?? null,
  });
}

export function hasReadings({ readings, fightFields }: Plan): boolean {
  return readings.measures.length > 0 || fightFields.ending !== undefined;
}

/** The cells that the readings need a fight to leave in its state. */
export function cellsRead(plan: Plan): number[] {
  const cells = (byFighter: readonly (readonly number[])[], start: boolean): number[] =>
    byFighter.flatMap((fields, fighter) => fields.map((it) => cellOf(plan, fighter, it, start)));
  return [
    ...cells([Object.values(plan.fightFields)], false),
    ...cells(plan.readings.fields, false),
    ...cells(plan.readings.startFields, true),
  ];
}
