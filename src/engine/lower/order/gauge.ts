import { grouped } from "../../../core/text.js";
import { LIMITS } from "../../../rules/limits.js";
import type { Gauge } from "../../../rules/model.js";
import { NOBODY } from "../../../rules/program.js";
import { apply, either, number } from "../../plan/expressions.js";
import type { Expression } from "../../plan/plan.js";
import type { PlanWriter } from "../emit/plan-writer.js";
import { isPresent } from "../emit/presence.js";
import { setWait } from "../language/waits.js";
import { Contest } from "./contest.js";
import { asEachRole, eachFighter, stands, unlessAlone, withoutFoe } from "./seating.js";

/** The places of one round under a speed gauge. `takePlace` writes what happens at each. */
export function placesByWait(
  writer: PlanWriter,
  gauge: Gauge,
  takePlace: (fighter: Expression) => void,
): void {
  writer.block((leave) => {
    const counter = writer.register();
    const fighter = { ...writer.register(), among: [...writer.seats.keys()] };
    const body = writer.capture(() => {
      passTime(writer, gauge);
      writer.set(fighter, writer.fightField("next"));
      writer.when(apply("==", fighter, number(NOBODY)), leave);
      writer.scoped(() => takePlace(fighter));
    });
    const site = writer.catalog.site(gauge.at, "stall", explainStall);
    const below = number(LIMITS.places + 1);
    writer.emit({ do: "loop", counter: counter.index, from: 0, below, body, site });
  });
}

/** Sets the wait of each who is there as the fight begins. */
export function setFirstWaits(writer: PlanWriter, gauge: Gauge): void {
  eachFighter(writer, (fighter) =>
    writer.when(isPresent(writer, fighter), () =>
      asEachRole(writer, fighter, (me) => setWait(withoutFoe(writer, me), gauge)),
    ),
  );
}

/** Time passes up to the next place, whose fighter is then in `next`, or else to the end of the round. */
function passTime(writer: PlanWriter, gauge: Gauge): void {
  const waitOf = (fighter: Expression): Expression => writer.field(fighter, gauge.field);
  // The wait of one who can never stand again makes no difference, and the solver forgets it.
  const eachWaiting = (write: (fighter: Expression) => void): void =>
    eachFighter(writer, (fighter) =>
      writer.when(
        writer.ordersFallen
          ? isPresent(writer, fighter)
          : unlessAlone(writer, fighter, () => stands(writer, fighter)),
        () => write(fighter),
      ),
    );
  writer.script("gauge", number(0), () => {
    writer.spend(1, gauge.at);
    const contest = new Contest(writer, gauge.ties === "random");
    eachWaiting((fighter) => contest.offer(fighter, apply("negate", waitOf(fighter))));
    const [elapsed, next] = [writer.fightField("elapsed"), writer.fightField("next")];
    const lowest = writer.pin(apply("negate", contest.best));
    const isDue = writer.pin(apply("<=", apply("+", elapsed, lowest), number(gauge.round)));
    const passed = writer.pin(either(isDue, lowest, apply("-", number(gauge.round), elapsed)));
    writer.store(elapsed, either(isDue, apply("+", elapsed, lowest), number(0)));
    writer.store(next, either(isDue, contest.winner, number(NOBODY)));
    eachWaiting((fighter) =>
      writer.store(writer.field(fighter, gauge.field), apply("-", waitOf(fighter), passed)),
    );
    writer.when(isDue, () =>
      asEachRole(writer, { ...contest.winner, among: [...writer.seats.keys()] }, (me) =>
        setWait(withoutFoe(writer, me), gauge),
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
