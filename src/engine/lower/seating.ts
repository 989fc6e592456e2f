import { NOBODY } from "../../rules/program.js";
import { apply, number, TRUE } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import type { ScriptContext } from "./context.js";
import { byRole, classOf, outOf, outright, valueByRole } from "./fighters.js";
import { Frame } from "./frame.js";
import { firstFoe } from "./lists.js";
import { unlessPresence } from "./presence.js";

// How the order of play goes through the fighters, and learns who is out.

export function sidesOf({ seats }: Builder): number[][] {
  return [1, 2].map((side) => [...seats.keys()].filter((one) => seats[one].side === side));
}

export function eachFighter(build: Builder, write: (fighter: Expression) => void): void {
  for (const side of sidesOf(build)) {
    eachOf(build, side, write);
  }
}

export function eachOf(
  build: Builder,
  among: readonly number[],
  write: (one: Expression) => void,
): void {
  if (among.length === 1) {
    build.scoped(() => write(number(among[0])));
  } else {
    const below = number(among[0] + among.length);
    build.uncountedLoop(among[0], below, (counter) => write({ ...counter, among }));
  }
}

export function asEachRole(
  build: Builder,
  fighter: Expression,
  write: (me: Expression) => void,
): void {
  byRole(build, fighter, (me) => write(outright(build, me)));
}

export function alone(build: Builder, me: Expression): ScriptContext {
  return new Frame(build, me, number(NOBODY), null);
}

export function facingFirstFoe(build: Builder, me: Expression): ScriptContext {
  const context = alone(build, me);
  return context.enter(me, firstFoe(context));
}

/** For the order of play. Inside a script, ask `stands`. */
export function isOut(build: Builder, fighter: Expression): Expression {
  return valueByRole(build, fighter, "boolean", (me) =>
    build.formula("out", me, () => outOf(alone(build, me))),
  );
}

export function stands(build: Builder, fighter: Expression): Expression {
  return valueByRole(build, fighter, "boolean", (me) => apply("not", outOf(alone(build, me))));
}

/** For the order of play, while the fight goes on. */
export function isInPlay(build: Builder, fighter: Expression): Expression {
  return unlessAlone(build, fighter, () => apply("not", isOut(build, fighter)));
}

/** After a verdict that let the fight go on, one who is alone on its side must be standing. */
export function unlessAlone(
  build: Builder,
  fighter: Expression,
  isStanding: () => Expression,
): Expression {
  const sides = sidesOf(build);
  const isAlone = build
    .among(fighter)
    .every((one) => sides[build.seats[one].side - 1].length === 1);
  return isAlone ? TRUE : isStanding();
}

/** Notes who is standing, for the replay and the end of the fight. */
export function look(build: Builder): void {
  const body = build.capture(() =>
    eachFighter(build, (fighter) => {
      deriveHealth(build, fighter);
      build.store(build.field(fighter, build.standingField), apply("not", isOut(build, fighter)));
    }),
  );
  build.emit({ do: "look", body });
}

/** Its field follows from the others, so it is no part of a fight's state, and is not `changing`. */
function deriveHealth(build: Builder, fighter: Expression): void {
  if (build.rulebook.classes[0].health) {
    asEachRole(build, fighter, (me) => {
      const { health } = classOf(build, me);
      const value = build.formula("out", me, () =>
        unlessPresence(build, me, "absent", build.field(me, build.rulebook.health, true), () =>
          health ? alone(build, me).value(health) : TRUE,
        ),
      );
      build.emit({ do: "store", place: build.field(me, build.rulebook.health), value });
    });
  }
}
