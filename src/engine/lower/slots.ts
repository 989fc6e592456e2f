import { NOBODY } from "../../rules/program.js";
import { apply, number } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import { classOf } from "./fighters.js";
import { hasPresence, isPresent, setPresence, summonSeatsOf } from "./presence.js";
import { asEachRole, eachFighter, eachOf, sidesOf, stands } from "./seating.js";

/** As a settling ends, a summon who is out frees its slot, and one who has just come waits for a place. */
export function settleSlots(build: Builder): void {
  const { gauge, exchange } = build.rulebook;
  eachSummon(build, (fighter) =>
    build.when(isPresent(build, fighter), () =>
      build.when(
        stands(build, fighter),
        () =>
          build.when(hasPresence(build, fighter, "fresh"), () =>
            setPresence(build, fighter, gauge || exchange ? "placed" : "unplaced"),
          ),
        () => {
          setPresence(build, fighter, "absent");
          asEachRole(build, fighter, (me) => emptySeat(build, me));
          forget(build, fighter);
        },
      ),
    ),
  );
}

export function eachSummon(build: Builder, write: (fighter: Expression) => void): void {
  for (const side of summonSeatsOf(build)) {
    eachOf(build, side, write);
  }
}

/** Puts it back as the setup left it, so that it adds nothing to a fight's state. */
function emptySeat(build: Builder, me: Expression): void {
  for (const field of build.assignedStats) {
    build.store(build.field(me, field), build.field(me, field, true));
  }
  for (const { stat, countFields } of build.countedLists) {
    for (const [position, field] of countFields.entries()) {
      const operands = [build.field(me, stat), number(position)];
      build.store(build.field(me, field), { op: "listCount", operands });
    }
  }
  const vars = classOf(build, me).vars.map(({ field }) => field);
  for (const field of [...vars, ...build.startCopies.values()]) {
    build.store(build.field(me, field), number(0));
  }
}

/** Any var that holds the fighter comes to hold nobody. */
function forget(build: Builder, gone: Expression): void {
  const { fields, shared } = build.rulebook;
  const forgetIn = (holder: Expression, vars: readonly { field: number }[]): void => {
    for (const { field } of vars.filter((it) => fields[it.field].type === "fighter")) {
      for (const start of build.startCopies.has(field) ? [false, true] : [false]) {
        const place = build.field(holder, field, start);
        build.when(apply("==", place, gone), () => build.store(place, number(NOBODY)));
      }
    }
  };
  if (fields.some(({ type }) => type === "fighter")) {
    eachFighter(build, (fighter) =>
      asEachRole(build, fighter, (me) => forgetIn(me, classOf(build, me).vars)),
    );
    for (const [first] of sidesOf(build)) {
      forgetIn(number(first), shared);
    }
  }
}
