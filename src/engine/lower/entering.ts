import { NOBODY } from "../../rules/program.js";
import { number, TRUE } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import type { ScriptContext } from "./context.js";
import { classOf, isStanding } from "./fighters.js";
import { firstStandingFoe } from "./lists.js";
import { setPresence } from "./presence.js";

// How a summon or one of a later wave comes into the fight. Its seat holds its row's stats already.
// Each function takes a script of the newcomer's own, and the newcomer must be `entering`.

export function setEnteringVars(own: ScriptContext): void {
  const { build, me } = own;
  const { vars, health } = classOf(build, me);
  const keepStart = (field: number, value: Expression): void => {
    if (build.startCopies.has(field)) {
      build.store(build.field(me, field, true), value);
    }
  };
  build.entering = true;
  const context = own.enter(me, firstStandingFoe(own));
  for (const { field, value } of vars) {
    build.scoped(() => build.store(build.field(me, field), context.value(value)));
    keepStart(field, build.field(me, field));
  }
  if (health) {
    keepStart(build.rulebook.health, context.value(health));
  }
  build.entering = false;
}

/** Entering counts as a look at the newcomer. `by` is its summoner. */
export function finishEntering(own: ScriptContext, by: Expression = number(NOBODY)): void {
  const { build, me } = own;
  const { health } = build.rulebook;
  const body = build.capture(() => {
    build.store(build.field(me, build.standingField), TRUE);
    if (classOf(build, me).health) {
      build.emit({
        do: "store",
        place: build.field(me, health),
        value: build.field(me, health, true),
      });
    }
  });
  build.emit({ do: "look", body });
  setPresence(build, me, "fresh");
  build.emit({ do: "entered", fighter: me, by });
  if (build.stoodMark !== null) {
    build.store(build.field(me, build.stoodMark), isStanding(own, me));
  }
}
