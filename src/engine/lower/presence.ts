import { isLate } from "../lineup.js";
import { apply, either, number } from "../plan/expressions.js";
import { type Expression, Presence } from "../plan/plan.js";
import type { Builder } from "./builder.js";

// Later waves and summons have seats from the start, which stay empty until they enter.
// For any other seat these questions have known answers, and cost nothing.

type PresenceName = keyof typeof Presence;

export function hasPresence(build: Builder, fighter: Expression, name: PresenceName): Expression {
  const { presenceField, seats } = build;
  const mayVary = presenceField !== null && build.among(fighter).some((one) => isLate(seats[one]));
  const presence = mayVary ? build.field(fighter, presenceField) : number(Presence.placed);
  return apply("==", presence, number(Presence[name]));
}

export function isPresent(build: Builder, fighter: Expression): Expression {
  return apply("not", hasPresence(build, fighter, "absent"));
}

export function setPresence(build: Builder, fighter: Expression, name: PresenceName): void {
  if (build.presenceField === null) {
    throw new TypeError("Nobody enters this fight late.");
  }
  build.store(build.field(fighter, build.presenceField), number(Presence[name]));
}

/** `instead` for a fighter of this presence, for whom the value is then not worked out. */
export function unlessPresence(
  build: Builder,
  fighter: Expression,
  name: PresenceName,
  instead: Expression,
  compute: () => Expression,
): Expression {
  const test = hasPresence(build, fighter, name);
  if (test.op === "number") {
    return compute();
  }
  const result = build.register();
  const no = build.capture(() => build.scoped(() => build.set(result, compute())));
  if (no.length === 1 && no[0].do === "set") {
    return either(test, instead, no[0].value);
  }
  build.emit({ do: "if", test, yes: build.capture(() => build.set(result, instead)), no });
  return result;
}

/** Each side's seats for summons, leaving out a side that has none. */
export function summonSeatsOf(build: Builder): number[][] {
  return seatsBySide(build, ({ summon }) => summon !== null);
}

/** The same, for the seats of its later waves. */
export function waveSeatsOf(build: Builder): number[][] {
  return seatsBySide(build, ({ wave }) => wave > 0);
}

export function seatsBySide(
  { seats }: Builder,
  test: (seat: Builder["seats"][number]) => boolean,
): number[][] {
  return [1, 2]
    .map((side) => [...seats.keys()].filter((one) => seats[one].side === side && test(seats[one])))
    .filter((among) => among.length > 0);
}
