import { isLate } from "../../lineup.js";
import { number, TRUE } from "../../plan/expressions.js";
import { type Expression, Presence } from "../../plan/plan.js";
import { classOf } from "../emit/fighters.js";
import type { PlanWriter } from "../emit/plan-writer.js";
import { seatsBySide } from "../emit/presence.js";
import { resetCounts, startVar } from "../language/lists/counts.js";
import { alone, asEachRole, eachFighter, eachOf, facingFirstFoe, sidesOf } from "./seating.js";

// The first value of every field.

export function loadStats(writer: PlanWriter): void {
  eachFighter(writer, (fighter) => {
    for (const field of writer.rulebook.stats.keys()) {
      writer.store(writer.field(fighter, field), { op: "rosterStat", fighter, field });
    }
    resetCounts(writer, fighter, true);
  });
}

export function setVars(writer: PlanWriter): void {
  writer.within({ settingUp: "everyone" }, () => {
    emptyLateSeats(writer);
    for (const [first] of writer.rulebook.shared.length > 0 ? sidesOf(writer) : []) {
      const holder = number(first);
      writer.script("vars", holder, () => {
        for (const { field, value } of writer.rulebook.shared) {
          startVar(writer, holder, field, alone(writer, holder).value(value));
        }
      });
    }
    eachWithVars(writer, (me) =>
      writer.script("vars", me, () => {
        const context = facingFirstFoe(writer, me);
        for (const { field, value } of classOf(writer, me).vars) {
          writer.scoped(() => startVar(writer, me, field, context.value(value)));
        }
      }),
    );
  });
}

/** `read` are the fields whose starting values some step reads. */
export function keepStartingValues(writer: PlanWriter, read: readonly number[]): void {
  const { health, classes } = writer.rulebook;
  const keep = (fighter: Expression, field: number): void => {
    const [now, start] = [false, true].map((when) => writer.field(fighter, field, when));
    writer.store(start, now);
  };
  eachFighter(writer, (fighter) => {
    for (const field of [...new Set([...read, ...writer.layout.startCopies.keys()])].filter(
      (it) => it !== health,
    )) {
      keep(fighter, field);
    }
  });
  // A derived health may read the other starting values, so it comes last.
  if (classes[0].health) {
    eachWithVars(writer, (me) => {
      const formula = classOf(writer, me).health;
      const value = writer.formula("out", me, () =>
        formula ? alone(writer, me).value(formula) : TRUE,
      );
      writer.store(writer.field(me, health), value);
    });
  }
  eachFighter(writer, (fighter) => {
    keep(fighter, health);
    if (writer.layout.startCopies.has(health)) {
      const value = writer.field(fighter, health);
      writer.store({ ...value, start: true }, value);
    }
  });
}

/**
 * A wave that never enters counts with all its health. Where that is not a stat, it is what the
 * wave would have if it entered now, so its vars are worked out now as well as then.
 */
function eachWithVars(writer: PlanWriter, write: (me: Expression) => void): void {
  const needsVars = writer.layout.startCopies.has(writer.rulebook.health);
  for (const side of seatsBySide(writer, (seat) => (needsVars ? !seat.summon : !isLate(seat)))) {
    eachOf(writer, side, (fighter) => asEachRole(writer, fighter, write));
  }
}

function emptyLateSeats(writer: PlanWriter): void {
  const { presenceField } = writer.layout;
  const { rulebook } = writer;
  if (presenceField === null) {
    return;
  }
  eachFighter(writer, (fighter) => {
    writer.store(writer.field(fighter, presenceField), number(Presence.placed));
    for (let field = rulebook.stats.length; field < rulebook.fields.length; field++) {
      writer.store(writer.field(fighter, field), number(0));
    }
  });
  for (const side of seatsBySide(writer, isLate)) {
    eachOf(writer, side, (fighter) =>
      writer.store(writer.field(fighter, presenceField), number(Presence.absent)),
    );
  }
}
