import type { FightReadings } from "../outcome.js";
import { cellOf, type Plan } from "../plan/plan.js";
import type { FightState } from "../runtime/fight-state.js";
import { Printer } from "./printer.js";

export const NO_READINGS: FightReadings = { measures: [] };

/** Takes the readings from a state that has had its verdict. A failed check throws a `Fault`. */
export type ReadingsCode = (state: FightState, roundNumber: number) => FightReadings;

export function compileReadings(plan: Plan): ReadingsCode {
  const { steps, measures } = plan.readings;
  const printer = new Printer(plan, { fields: "state's cells", tells: "nothing" });
  const body = printer.body(
    () => `${printer.steps(steps)}
return { measures: [${measures.map((value) => printer.value(value))}] };`,
  );
  return printer.link(`(state, roundNumber) => {\n${body}\n}`);
}

export function hasReadings({ readings }: Plan): boolean {
  return readings.measures.length > 0;
}

/** The cells that the readings need a fight to leave in its state. */
export function cellsRead(plan: Plan): number[] {
  const cells = (byFighter: readonly (readonly number[])[], start: boolean): number[] =>
    byFighter.flatMap((fields, fighter) => fields.map((it) => cellOf(plan, fighter, it, start)));
  return [...cells(plan.readings.fields, false), ...cells(plan.readings.startFields, true)];
}
