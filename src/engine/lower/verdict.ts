import { Outcome } from "../outcome.js";
import { anyOf, apply, both, either, number } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import { wasEnded, withEnding } from "./endings.js";
import { isPresent } from "./presence.js";
import { eachOf, isOut, look, sidesOf, stands } from "./seating.js";

/** The verdict that follows a settling. Where a wave is to come, it ends the round under way, if any. */
export function stopIfDecided(build: Builder): void {
  look(build);
  const isDown = sidesOf(build).map((side) => isAllOut(build, side));
  build.when(anyOf([wasEnded(build), ...haveLost(build, isDown)]), () =>
    build.emit({ do: "stop" }),
  );
  if (build.leaveRound) {
    build.when(anyOf(isDown), build.leaveRound);
  }
}

/** A verdict inside a script. It only skips the rest, and `stopIfDecided` then comes to the same. */
export function leaveIfDecided(build: Builder, leave: () => void): void {
  build.when(wasEnded(build), leave);
  for (const side of sidesOf(build)) {
    ifNobodyStands(build, side, leave);
  }
}

/** Inside a script. */
export function ifNobodyStands(build: Builder, side: readonly number[], write: () => void): void {
  if (side.length === 1) {
    build.when(apply("not", stands(build, number(side[0]))), write);
    return;
  }
  // Stopping at the first who stands lets the solver use one run of the script for more states.
  build.block((goOn) => {
    eachOf(build, side, (fighter) => build.when(stands(build, fighter), goOn));
    write();
  });
}

/** For the order of play: whether a side has nobody standing. */
export function isASideDown(build: Builder): Expression {
  return anyOf(sidesOf(build).map((side) => isAllOut(build, side)));
}

export function outcomeOf(build: Builder): Expression {
  const isDown = sidesOf(build).map((side) => isAllOut(build, side));
  const [first, second] = haveLost(build, isDown);
  return withEnding(
    build,
    either(
      first,
      either(second, number(Outcome.draw), number(Outcome.second)),
      either(second, number(Outcome.first), number(Outcome.cap)),
    ),
  );
}

/** A side that is down has lost once its last wave has entered. */
function haveLost(build: Builder, isDown: readonly Expression[]): Expression[] {
  return isDown.map((down, index) => {
    const last = build.seats.findLastIndex(({ side, summon }) => side === index + 1 && !summon);
    return both(isPresent(build, number(last)), down);
  });
}

function isAllOut(build: Builder, side: readonly number[]): Expression {
  if (side.length === 1) {
    return isOut(build, number(side[0]));
  }
  // Counting them all is quicker than stopping at the first who stands, which is hard to predict.
  const out = build.register();
  build.set(out, number(0));
  eachOf(build, side, (fighter) => build.set(out, apply("+", out, isOut(build, fighter))));
  return apply("==", out, number(side.length));
}
