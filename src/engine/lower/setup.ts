import { isLate } from "../lineup.js";
import { number, TRUE } from "../plan/expressions.js";
import { type Expression, Presence } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import { classOf } from "./fighters.js";
import { seatsBySide } from "./presence.js";
import { alone, asEachRole, eachFighter, eachOf, facingFirstFoe, sidesOf } from "./seating.js";

// The first value of every field.

export function loadStats(build: Builder): void {
  eachFighter(build, (fighter) => {
    for (const field of build.rulebook.stats.keys()) {
      build.emit({
        do: "store",
        place: build.field(fighter, field),
        value: { op: "rosterStat", fighter, field },
      });
    }
    for (const { stat, countFields } of build.countedLists) {
      for (const [position, field] of countFields.entries()) {
        const operands = [build.field(fighter, stat), number(position)];
        const place = build.field(fighter, field);
        build.emit({ do: "store", place, value: { op: "listCount", operands } });
      }
    }
  });
}

export function setVars(build: Builder): void {
  build.settingUp = true;
  emptyLateSeats(build);
  for (const [first] of build.rulebook.shared.length > 0 ? sidesOf(build) : []) {
    const holder = number(first);
    build.script("vars", holder, () => {
      for (const { field, value } of build.rulebook.shared) {
        build.store(build.field(holder, field), alone(build, holder).value(value));
      }
    });
  }
  eachWithVars(build, (me) =>
    build.script("vars", me, () => {
      const context = facingFirstFoe(build, me);
      for (const { field, value } of classOf(build, me).vars) {
        build.scoped(() => build.store(build.field(me, field), context.value(value)));
      }
    }),
  );
  build.settingUp = false;
}

export function keepStartingValues(build: Builder): void {
  const { health, classes } = build.rulebook;
  const keep = (fighter: Expression, field: number): void => {
    const [now, start] = [false, true].map((when) => build.field(fighter, field, when));
    build.emit({ do: "store", place: start, value: now });
  };
  eachFighter(build, (fighter) => {
    for (const field of [...build.startFields].filter((it) => it !== health)) {
      keep(fighter, field);
    }
  });
  // A derived health may read the other starting values, so it comes last.
  if (classes[0].health) {
    eachWithVars(build, (me) => {
      const formula = classOf(build, me).health;
      const value = build.formula("out", me, () =>
        formula ? alone(build, me).value(formula) : TRUE,
      );
      build.emit({ do: "store", place: build.field(me, health), value });
    });
  }
  eachFighter(build, (fighter) => {
    keep(fighter, health);
    if (build.startCopies.has(health)) {
      const value = build.field(fighter, health);
      build.emit({ do: "store", place: { ...value, start: true }, value });
    }
  });
}

/**
 * A wave that never enters counts with all its health. Where that is not a stat, it is what the
 * wave would have if it entered now, so its vars are worked out now as well as then.
 */
function eachWithVars(build: Builder, write: (me: Expression) => void): void {
  const needsVars = build.startCopies.has(build.rulebook.health);
  for (const side of seatsBySide(build, (seat) => (needsVars ? !seat.summon : !isLate(seat)))) {
    eachOf(build, side, (fighter) => asEachRole(build, fighter, write));
  }
}

function emptyLateSeats(build: Builder): void {
  const { presenceField, rulebook } = build;
  if (presenceField === null) {
    return;
  }
  eachFighter(build, (fighter) => {
    build.store(build.field(fighter, presenceField), number(Presence.placed));
    for (let field = rulebook.stats.length; field < rulebook.fields.length; field++) {
      build.store(build.field(fighter, field), number(0));
    }
  });
  for (const side of seatsBySide(build, isLate)) {
    eachOf(build, side, (fighter) =>
      build.store(build.field(fighter, presenceField), number(Presence.absent)),
    );
  }
}
