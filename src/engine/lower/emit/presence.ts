import { isLate } from "../../lineup.js";
import { apply, either, number, onWholes } from "../../plan/expressions.js";
import { type Expression, Presence } from "../../plan/plan.js";
import type { PlanWriter } from "./plan-writer.js";

// Later waves and summons have seats from the start, which stay empty until they enter.
// For any other seat these questions have known answers, and cost nothing.

type PresenceName = keyof typeof Presence;

export function hasPresence(
  writer: PlanWriter,
  fighter: Expression,
  name: PresenceName,
): Expression {
  const { presenceField } = writer.layout;
  const { seats } = writer;
  const mayVary = presenceField !== null && writer.among(fighter).some((one) => isLate(seats[one]));
  const presence = mayVary ? writer.field(fighter, presenceField) : number(Presence.placed);
  return onWholes("==", presence, number(Presence[name]));
}

export function isPresent(writer: PlanWriter, fighter: Expression): Expression {
  return apply("not", hasPresence(writer, fighter, "absent"));
}

export function setPresence(writer: PlanWriter, fighter: Expression, name: PresenceName): void {
  if (writer.layout.presenceField === null) {
    throw new TypeError("Nobody enters this fight late.");
  }
  writer.store(writer.field(fighter, writer.layout.presenceField), number(Presence[name]));
}

/** `instead` for a fighter of this presence, for whom the value is then not worked out. */
export function unlessPresence(
  writer: PlanWriter,
  fighter: Expression,
  name: PresenceName,
  instead: Expression,
  compute: () => Expression,
): Expression {
  const test = hasPresence(writer, fighter, name);
  if (test.op === "number") {
    return compute();
  }
  const result = writer.register();
  const no = writer.section(() => writer.set(result, compute()));
  if (no.length === 1 && no[0].do === "set") {
    return either(test, instead, no[0].value);
  }
  writer.emit({ do: "if", test, yes: writer.capture(() => writer.set(result, instead)), no });
  return result;
}

/** Each side's seats for summons, leaving out a side that has none. */
export function summonSeatsOf(writer: PlanWriter): number[][] {
  return seatsBySide(writer, ({ summon }) => summon !== null);
}

/** Each side's seats for its later waves, leaving out a side that has none. */
export function waveSeatsOf(writer: PlanWriter): number[][] {
  return seatsBySide(writer, ({ wave }) => wave > 0);
}

export function seatsBySide(
  { seats }: PlanWriter,
  test: (seat: PlanWriter["seats"][number]) => boolean,
): number[][] {
  return [1, 2]
    .map((side) => [...seats.keys()].filter((one) => seats[one].side === side && test(seats[one])))
    .filter((among) => among.length > 0);
}
