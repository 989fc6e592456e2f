import type { Gauge } from "../../rules/model.js";
import { apply, both, number } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import type { ScriptContext } from "./context.js";
import { classOf } from "./fighters.js";

/** Sets the wait of the fighter whose script this is, which has no foe. Gives it as it was before rounding. */
export function setWait(own: ScriptContext, gauge: Gauge): Expression {
  const { build, me } = own;
  const formula = classOf(build, me).initiative;
  const unrounded = build.pin(formula ? own.enter(me).value(formula) : number(1));
  const wait = build.pin(apply("round", unrounded));
  const explain = ([found]: readonly number[]): string =>
    `A wait must come to 1 or more once it is rounded, and this one is ${Number(found.toPrecision(6))}. Scale the formula and \`round\` up together, or hold it with max(1, ...).`;
  const holds = both(apply("isFinite", wait), apply(">=", wait, number(1)));
  build.require(holds, gauge.at, "wait", explain, unrounded);
  build.store(build.field(me, gauge.field), wait);
  return unrounded;
}
