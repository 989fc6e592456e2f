import type { Gauge } from "../../../rules/model.js";
import { apply, both, either, number } from "../../plan/expressions.js";
import type { ScriptContext } from "../emit/context.js";
import { classOf } from "../emit/fighters.js";

/** The share of a wait by which rounding may move it. */
const MOST_ROUNDING = 0.05;
/** Half a unit is less than that share of any longer wait. */
const SHORT_WAIT = 0.5 / MOST_ROUNDING;

/** Sets the wait of the fighter whose script this is, which has no foe. */
export function setWait(own: ScriptContext, gauge: Gauge): void {
  const { writer, me } = own;
  const formula = classOf(writer, me).initiative;
  const unrounded = writer.pin(formula ? own.enter(me).value(formula) : number(1));
  const wait = writer.pin(apply("round", unrounded));
  const moved = apply("abs", apply("-", wait, unrounded));
  const isNear = apply("<=", moved, apply("*", unrounded, number(MOST_ROUNDING)));
  const holds = either(
    apply(">", wait, number(SHORT_WAIT)),
    apply("isFinite", wait),
    both(apply(">=", wait, number(1)), isNear),
  );
  writer.require(holds, gauge.at, "wait", explainWait, unrounded, wait);
  writer.store(writer.field(me, gauge.field), wait);
}

function explainWait([unrounded, wait]: readonly number[]): string {
  const shown = Number(unrounded.toPrecision(6));
  const scale = "Scale the formula and `round` up together";
  return wait >= 1 && Number.isFinite(wait)
    ? `A wait is a whole number, and rounding this one from ${shown} to ${wait} would move it by over ${100 * MOST_ROUNDING}%. ${scale}, as in \`wait: 10000 / speed, round: 1000\`. If the rounding is meant, put round(...) around the formula.`
    : `A wait must come to 1 or more once it is rounded, and this one is ${shown}. ${scale}, or hold it with max(1, ...).`;
}
