import { NOBODY } from "../../../rules/program.js";
import { apply, number } from "../../plan/expressions.js";
import type { Expression } from "../../plan/plan.js";
import { classOf } from "../emit/fighters.js";
import type { PlanWriter } from "../emit/plan-writer.js";
import { hasPresence, isPresent, setPresence, summonSeatsOf } from "../emit/presence.js";
import { resetCounts } from "../language/lists/counts.js";
import { asEachRole, eachFighter, eachOf, sidesOf, stands } from "./seating.js";

/** As a settling ends, a summon who is out frees its slot, and one who has just come waits for a place. */
export function settleSlots(writer: PlanWriter): void {
  const { gauge, exchange } = writer.rulebook;
  eachSummon(writer, (fighter) =>
    writer.when(isPresent(writer, fighter), () =>
      writer.when(
        stands(writer, fighter),
        () =>
          writer.when(hasPresence(writer, fighter, "fresh"), () =>
            setPresence(writer, fighter, gauge || exchange ? "placed" : "unplaced"),
          ),
        () => {
          setPresence(writer, fighter, "absent");
          asEachRole(writer, fighter, (me) => emptySeat(writer, me));
          forget(writer, fighter);
        },
      ),
    ),
  );
}

export function eachSummon(writer: PlanWriter, write: (fighter: Expression) => void): void {
  for (const side of summonSeatsOf(writer)) {
    eachOf(writer, side, write);
  }
}

/** Puts a seat back as the setup left it, so that it adds nothing to a fight's state. */
function emptySeat(writer: PlanWriter, me: Expression): void {
  for (const field of writer.layout.assignedStats) {
    writer.store(writer.field(me, field), writer.field(me, field, true));
  }
  resetCounts(writer, me, false);
  const vars = classOf(writer, me).vars.map(({ field }) => field);
  for (const field of [...vars, ...writer.layout.startCopies.values()]) {
    writer.store(writer.field(me, field), number(0));
  }
}

/** Any var that holds the fighter comes to hold nobody. */
function forget(writer: PlanWriter, gone: Expression): void {
  const { fields, shared } = writer.rulebook;
  const forgetIn = (holder: Expression, vars: readonly { field: number }[]): void => {
    for (const { field } of vars.filter((it) => fields[it.field].type === "fighter")) {
      for (const start of writer.layout.startCopies.has(field) ? [false, true] : [false]) {
        const place = writer.field(holder, field, start);
        writer.when(apply("==", place, gone), () => writer.store(place, number(NOBODY)));
      }
    }
  };
  if (fields.some(({ type }) => type === "fighter")) {
    eachFighter(writer, (fighter) =>
      asEachRole(writer, fighter, (me) => forgetIn(me, classOf(writer, me).vars)),
    );
    for (const [first] of sidesOf(writer)) {
      forgetIn(number(first), shared);
    }
  }
}
