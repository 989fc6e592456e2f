import { grouped } from "../../core/text.js";
import { LIMITS } from "../../rules/limits.js";
import type { Gauge } from "../../rules/model.js";
import { NOBODY } from "../../rules/program.js";
import { apply, either, number } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import { Contest } from "./contest.js";
import { NO_FOE } from "./context.js";
import { Frame } from "./frame.js";
import { isPresent } from "./presence.js";
import { asEachRole, eachFighter, stands, unlessAlone } from "./seating.js";
import { setWait } from "./waits.js";

/** The places of one round under a speed gauge. `takePlace` writes what happens at each. */
export function placesByWait(
  build: Builder,
  gauge: Gauge,
  takePlace: (fighter: Expression) => void,
): void {
  build.block((leave) => {
    const counter = build.register();
    const fighter = { ...build.register(), among: [...build.seats.keys()] };
    // The turns come first, to learn whether any of them reaches the fallen. So may the wait's formula.
    const place = build.capture(() => build.scoped(() => takePlace(fighter)));
    build.capture(() => passTime(build, gauge));
    const body = build.capture(() => {
      passTime(build, gauge);
      build.set(fighter, build.fightField("next"));
      build.when(apply("==", fighter, number(NOBODY)), leave);
      build.inline(place);
    });
    const site = build.site(gauge.at, "stall", explainStall);
    const below = number(LIMITS.places + 1);
    build.emit({ do: "loop", counter: counter.index, from: 0, below, body, site });
  });
}

/** Sets the wait of each who is there as the fight begins. */
export function setFirstWaits(build: Builder, gauge: Gauge): void {
  eachFighter(build, (fighter) =>
    build.when(isPresent(build, fighter), () =>
      asEachRole(build, fighter, (me) => setWait(withoutFoe(build, me), gauge)),
    ),
  );
}

function withoutFoe(build: Builder, me: Expression): Frame {
  return new Frame(build, me, NO_FOE, null);
}

/** Time passes up to the next place, whose fighter is then in `next`, or else to the end of the round. */
function passTime(build: Builder, gauge: Gauge): void {
  const waitOf = (fighter: Expression): Expression => build.field(fighter, gauge.field);
  // The wait of one who can never stand again makes no difference, and the solver forgets it.
  const eachWaiting = (write: (fighter: Expression) => void): void =>
    eachFighter(build, (fighter) =>
      build.when(
        build.reachesFallen
          ? isPresent(build, fighter)
          : unlessAlone(build, fighter, () => stands(build, fighter)),
        () => write(fighter),
      ),
    );
  build.script("gauge", number(0), () => {
    build.spend(1, gauge.at);
    const contest = new Contest(build, gauge.ties === "random");
    eachWaiting((fighter) => contest.offer(fighter, apply("negate", waitOf(fighter))));
    const [elapsed, next] = [build.fightField("elapsed"), build.fightField("next")];
    const lowest = build.pin(apply("negate", contest.best));
    const isDue = build.pin(apply("<=", apply("+", elapsed, lowest), number(gauge.round)));
    const passed = build.pin(either(isDue, lowest, apply("-", number(gauge.round), elapsed)));
    build.store(elapsed, either(isDue, apply("+", elapsed, lowest), number(0)));
    build.store(next, either(isDue, contest.winner, number(NOBODY)));
    eachWaiting((fighter) =>
      build.store(build.field(fighter, gauge.field), apply("-", waitOf(fighter), passed)),
    );
    build.when(isDue, () =>
      asEachRole(build, { ...contest.winner, among: [...build.seats.keys()] }, (me) =>
        setWait(withoutFoe(build, me), gauge),
      ),
    );
  });
}

/** The solver gives a value of 1, since it has proved that the round never ends. */
function explainStall([isProved]: readonly number[]): string {
  const advice = "Make sure that a script cannot set `wait` back to 0 every time";
  return isProved
    ? `Time stops: the fight reaches a loop of turns in which it can never pass again. ${advice}.`
    : `A round can have up to ${grouped(LIMITS.places)} turns, and this one has more: time has stopped, or hardly moves. ${advice}, and that \`round\` is not far longer than a wait.`;
}
