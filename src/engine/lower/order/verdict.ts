import { Outcome } from "../../outcome.js";
import { anyOf, apply, both, either, number } from "../../plan/expressions.js";
import type { Expression } from "../../plan/plan.js";
import type { PlanWriter } from "../emit/plan-writer.js";
import { isPresent } from "../emit/presence.js";
import { wasEnded, withEnding } from "../language/endings.js";
import { eachOf, isOut, look, sidesOf, stands } from "./seating.js";

/** The verdict that follows a settling. Where a wave is to come, it ends the round under way, if any. */
export function stopIfDecided(writer: PlanWriter): void {
  look(writer);
  const isDown = sidesOf(writer).map((side) => isAllOut(writer, side));
  writer.when(anyOf([wasEnded(writer), ...haveLost(writer, isDown)]), () =>
    writer.emit({ do: "stop" }),
  );
  const { leaveRound } = writer.around;
  if (leaveRound) {
    writer.when(anyOf(isDown), leaveRound);
  }
}

/** A verdict inside a script. It only skips the rest, and `stopIfDecided` then comes to the same. */
export function leaveIfDecided(writer: PlanWriter, leave: () => void): void {
  writer.when(wasEnded(writer), leave);
  for (const side of sidesOf(writer)) {
    ifNobodyStands(writer, side, leave);
  }
}

/** Runs `write` if nobody of the side stands. It is for use inside a script. */
export function ifNobodyStands(
  writer: PlanWriter,
  side: readonly number[],
  write: () => void,
): void {
  if (side.length === 1) {
    writer.when(apply("not", stands(writer, number(side[0]))), write);
    return;
  }
  // Stopping at the first who stands lets the solver use one run of the script for more states.
  writer.block((goOn) => {
    eachOf(writer, side, (fighter) => writer.when(stands(writer, fighter), goOn));
    write();
  });
}

/** For the order of play: whether a side has nobody standing. */
export function isASideDown(writer: PlanWriter): Expression {
  return anyOf(sidesOf(writer).map((side) => isAllOut(writer, side)));
}

export function outcomeOf(writer: PlanWriter): Expression {
  const isDown = sidesOf(writer).map((side) => isAllOut(writer, side));
  const [first, second] = haveLost(writer, isDown);
  return withEnding(
    writer,
    either(
      first,
      either(second, number(Outcome.draw), number(Outcome.second)),
      either(second, number(Outcome.first), number(Outcome.cap)),
    ),
  );
}

/** A side that is down has lost once its last wave has entered. */
function haveLost(writer: PlanWriter, isDown: readonly Expression[]): Expression[] {
  return isDown.map((down, index) => {
    const last = writer.seats.findLastIndex(({ side, summon }) => side === index + 1 && !summon);
    return both(isPresent(writer, number(last)), down);
  });
}

function isAllOut(writer: PlanWriter, side: readonly number[]): Expression {
  if (side.length === 1) {
    return isOut(writer, number(side[0]));
  }
  // Counting them all is quicker than stopping at the first who stands, which is hard to predict.
  const out = writer.variable(number(0));
  eachOf(writer, side, (fighter) => writer.set(out, apply("+", out, isOut(writer, fighter))));
  return apply("==", out, number(side.length));
}
