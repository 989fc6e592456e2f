import { NOBODY } from "../../../rules/program.js";
import { number, TRUE } from "../../plan/expressions.js";
import type { Expression } from "../../plan/plan.js";
import type { ScriptContext } from "../emit/context.js";
import { classOf, isStanding } from "../emit/fighters.js";
import { setPresence } from "../emit/presence.js";
import { startVar } from "./lists/counts.js";
import { firstStandingFoe } from "./lists/lists.js";

// How a summon or one of a later wave comes into the fight. Its seat holds its row's stats already.
// Each function takes a script of the newcomer's own, and the newcomer must be `entering`.

export function setEnteringVars(own: ScriptContext): void {
  const { writer, me } = own;
  const { vars, health } = classOf(writer, me);
  const keepStart = (field: number, value: Expression): void => {
    if (writer.layout.startCopies.has(field)) {
      writer.store(writer.field(me, field, true), value);
    }
  };
  writer.within({ settingUp: "newcomer" }, () => {
    const context = own.enter(me, firstStandingFoe(own));
    for (const { field, value } of vars) {
      writer.scoped(() => startVar(writer, me, field, context.value(value)));
      keepStart(field, writer.field(me, field));
    }
    if (health) {
      keepStart(writer.rulebook.health, context.value(health));
    }
  });
}

/** Entering counts as a look at the newcomer. `by` is its summoner. */
export function finishEntering(own: ScriptContext, by: Expression = number(NOBODY)): void {
  const { writer, me } = own;
  const { health } = writer.rulebook;
  const body = writer.capture(() => {
    writer.store(writer.field(me, writer.layout.standingField), TRUE);
    if (classOf(writer, me).health) {
      writer.store(writer.field(me, health), writer.field(me, health, true));
    }
  });
  writer.emit({ do: "look", body });
  setPresence(writer, me, "fresh");
  writer.emit({ do: "entered", fighter: me, by });
  const { stoodMark } = writer.around;
  if (stoodMark !== null) {
    writer.store(writer.field(me, stoodMark), isStanding(own, me));
  }
}
