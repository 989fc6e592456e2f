import { NOBODY } from "../../../rules/program.js";
import { apply, number, TRUE } from "../../plan/expressions.js";
import type { Expression } from "../../plan/plan.js";
import { NO_FOE, type ScriptContext } from "../emit/context.js";
import { byOutRule, byRole, classOf, outOf, outright } from "../emit/fighters.js";
import type { PlanWriter } from "../emit/plan-writer.js";
import { unlessPresence } from "../emit/presence.js";
import { Frame } from "../language/frame.js";
import { firstFoe } from "../language/lists/lists.js";

// How the order of play goes through the fighters, and learns who is out.

export function sidesOf({ seats }: PlanWriter): number[][] {
  return [1, 2].map((side) => [...seats.keys()].filter((one) => seats[one].side === side));
}

export function eachFighter(writer: PlanWriter, write: (fighter: Expression) => void): void {
  for (const side of sidesOf(writer)) {
    eachOf(writer, side, write);
  }
}

export function eachOf(
  writer: PlanWriter,
  among: readonly number[],
  write: (one: Expression) => void,
): void {
  if (among.length === 1) {
    writer.scoped(() => write(number(among[0])));
  } else {
    const below = number(among[0] + among.length);
    writer.uncountedLoop(among[0], below, (counter) => write({ ...counter, among }));
  }
}

export function asEachRole(
  writer: PlanWriter,
  fighter: Expression,
  write: (me: Expression) => void,
): void {
  byRole(writer, fighter, (me) => write(outright(writer, me)));
}

export function alone(writer: PlanWriter, me: Expression): ScriptContext {
  return new Frame(writer, me, number(NOBODY), null);
}

/** For a script that has no `foe`. What it calls on its own side faces `first(foes)`. */
export function withoutFoe(writer: PlanWriter, me: Expression): ScriptContext {
  return new Frame(writer, me, NO_FOE, null);
}

export function facingFirstFoe(writer: PlanWriter, me: Expression): ScriptContext {
  const context = alone(writer, me);
  return context.enter(me, firstFoe(context));
}

/** Whether the fighter is out, for the order of play. Inside a script, ask `stands`. */
export function isOut(writer: PlanWriter, fighter: Expression): Expression {
  return byOutRule(writer, fighter, (me) =>
    writer.formula("out", me, () => outOf(alone(writer, me))),
  );
}

export function stands(writer: PlanWriter, fighter: Expression): Expression {
  return byOutRule(writer, fighter, (me) => apply("not", outOf(alone(writer, me))));
}

/** Whether the fighter stands, for the order of play while the fight goes on. */
export function isInPlay(writer: PlanWriter, fighter: Expression): Expression {
  return unlessAlone(writer, fighter, () => apply("not", isOut(writer, fighter)));
}

/** After a verdict that let the fight go on, one who is alone on its side must be standing. */
export function unlessAlone(
  writer: PlanWriter,
  fighter: Expression,
  isStanding: () => Expression,
): Expression {
  const sides = sidesOf(writer);
  const isAlone = writer
    .among(fighter)
    .every((one) => sides[writer.seats[one].side - 1].length === 1);
  return isAlone ? TRUE : isStanding();
}

/** Notes who is standing, for the replay and the end of the fight. */
export function look(writer: PlanWriter): void {
  const body = writer.capture(() =>
    eachFighter(writer, (fighter) => {
      deriveHealth(writer, fighter);
      writer.store(
        writer.field(fighter, writer.layout.standingField),
        apply("not", isOut(writer, fighter)),
      );
    }),
  );
  writer.emit({ do: "look", body });
}

/** A derived health follows from the other fields, so it is no part of a fight's state, and is not `changing`. */
function deriveHealth(writer: PlanWriter, fighter: Expression): void {
  if (writer.rulebook.classes[0].health) {
    asEachRole(writer, fighter, (me) => {
      const { health } = classOf(writer, me);
      const value = writer.formula("out", me, () =>
        unlessPresence(writer, me, "absent", writer.field(me, writer.rulebook.health, true), () =>
          health ? alone(writer, me).value(health) : TRUE,
        ),
      );
      writer.store(writer.field(me, writer.rulebook.health), value);
    });
  }
}
