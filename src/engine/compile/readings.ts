import { endingIn, type FightReadings } from "../outcome.js";
import { addressOf } from "../plan/addresses.js";
import type { Plan } from "../plan/plan.js";
import type { FightState } from "../runtime/fight-state.js";
import { Printer } from "./printer.js";

export const NO_READINGS: FightReadings = { measures: [], ending: null };

/** Takes the readings from a state that has had its verdict. A failed check throws a `Fault`. */
export type ReadingsCode = (state: FightState, roundNumber: number) => FightReadings;

export function compileReadings(plan: Plan, endings: readonly string[]): ReadingsCode {
  const { steps, measures } = plan.readings;
  const printer = new Printer(plan, { fields: "state's memory", tells: "nothing" });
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

/** Reads the aim from a state that has had its verdict. A failed check throws a `Fault`. */
export type AimCode = (state: FightState, roundNumber: number, score: number) => number;

export function compileAim(plan: Plan): AimCode {
  const { aim } = plan.readings;
  if (!aim) {
    return (_state, _roundNumber, score) => score;
  }
  const printer = new Printer(plan, { fields: "state's memory", tells: "nothing" });
  const body = printer.body(
    () => `${printer.value(aim.score)} = firstScore;
${printer.steps(aim.steps)}
return ${printer.value(aim.value)};`,
  );
  return printer.link<AimCode>(`(state, roundNumber, firstScore) => {\n${body}\n}`);
}

export function hasReadings({ readings, fightFields }: Plan): boolean {
  return readings.measures.length > 0 || readings.aim !== null || fightFields.ending !== undefined;
}

/** The addresses that the readings need a fight to leave in its state. */
export function addressesRead(plan: Plan): number[] {
  const addresses = (byFighter: readonly (readonly number[])[], start: boolean): number[] =>
    byFighter.flatMap((fields, fighter) => fields.map((it) => addressOf(plan, fighter, it, start)));
  return [
    ...addresses([Object.values(plan.fightFields)], false),
    ...addresses(plan.readings.fields, false),
    ...addresses(plan.readings.startFields, true),
  ];
}
