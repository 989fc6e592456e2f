import { apply, FALSE, number } from "../../plan/expressions.js";
import type { Expression } from "../../plan/plan.js";
import type { ScriptContext } from "../emit/context.js";
import type { PlanWriter } from "../emit/plan-writer.js";
import { hasPresence, setPresence, waveSeatsOf } from "../emit/presence.js";
import { finishEntering, setEnteringVars } from "../language/entering.js";
import { setWait } from "../language/waits.js";
import { asEachRole, eachOf, sidesOf, withoutFoe } from "./seating.js";
import { type Due, hasEvent, scriptWithEvents } from "./settling.js";
import { ifNobodyStands, isASideDown, stopIfDecided } from "./verdict.js";

export function hasWaves(writer: PlanWriter): boolean {
  return waveSeatsOf(writer).length > 0;
}

/** Ends a round in which a side was left with nobody standing, and with a wave to come. */
export function endRoundEarly(writer: PlanWriter): void {
  const { gauge } = writer.rulebook;
  if (!gauge && !hasEvent(writer, "turnEnd") && !hasEvent(writer, "roundEnd")) {
    return;
  }
  scriptWithEvents(writer, "events", number(0), (settling) => {
    // These hold even if the events raise someone, so that no wave enters.
    forgetOrder(writer);
    if (gauge) {
      const [elapsed, timeCut] = [writer.fightField("elapsed"), writer.fightField("timeCut")];
      const value = apply("+", timeCut, apply("-", number(gauge.round), elapsed));
      writer.emit({ do: "look", body: [{ do: "store", place: timeCut, value }] });
      writer.store(elapsed, number(0));
    }
    const roundEnd: Due = { event: "roundEnd", fighter: "everyone" };
    if (writer.layout.fightFields.turnUnderWay === undefined) {
      settling.settle(roundEnd);
      return;
    }
    const fighter = { ...writer.register(), among: [...writer.seats.keys()] };
    writer.set(fighter, apply("-", writer.fightField("turnUnderWay"), number(1)));
    noteTurn(writer, null);
    writer.when(
      apply(">=", fighter, number(0)),
      () => settling.settle({ event: "turnEnd", fighter }, roundEnd),
      () => settling.settle(roundEnd),
    );
  });
  stopIfDecided(writer);
}

/** Notes whose `turnEnd` is still to come, in case the round ends early. */
export function noteTurn(writer: PlanWriter, fighter: Expression | null): void {
  if (writer.layout.fightFields.turnUnderWay !== undefined) {
    const value = fighter ? apply("+", fighter, number(1)) : number(0);
    writer.store(writer.fightField("turnUnderWay"), value);
  }
}

/** Brings in waves until each side has someone standing, since a wave may be out as it enters. */
export function bringWaves(writer: PlanWriter, when: "before round 1" | "after a round"): void {
  if (!hasWaves(writer)) {
    return;
  }
  writer.block((leave) =>
    writer.uncountedLoop(0, number(waveSeatsOf(writer).flat().length), () => {
      writer.when(apply("not", isASideDown(writer)), leave);
      if (when === "after a round") {
        writer.emit({ do: "stopAtCap" });
      }
      scriptWithEvents(writer, "events", number(0), (settling) => {
        forgetOrder(writer);
        enterNextWaves(writer);
        settling.settle(
          { event: "nextWave", fighter: "everyone" },
          { event: "start", fighter: "newcomers" },
        );
        eachInWaves(writer, "fresh", ({ me }) => setPresence(writer, me, "placed"));
      });
      stopIfDecided(writer);
    }),
  );
}

function enterNextWaves(writer: PlanWriter): void {
  const { seats, rulebook } = writer;
  for (const later of waveSeatsOf(writer)) {
    ifNobodyStands(writer, sidesOf(writer)[seats[later[0]].side - 1], () =>
      writer.block((leave) => {
        for (const wave of new Set(later.map((one) => seats[one].wave))) {
          const members = later.filter((one) => seats[one].wave === wave);
          writer.when(hasPresence(writer, number(members[0]), "absent"), () => {
            eachOf(writer, members, (fighter) => setPresence(writer, fighter, "entering"));
            leave();
          });
        }
      }),
    );
  }
  eachInWaves(writer, "entering", setEnteringVars);
  eachInWaves(writer, "entering", finishEntering);
  const { gauge } = rulebook;
  if (gauge) {
    eachInWaves(writer, "fresh", (own) => setWait(own, gauge));
  }
}

function eachInWaves(
  writer: PlanWriter,
  presence: "entering" | "fresh",
  write: (own: ScriptContext) => void,
): void {
  for (const later of waveSeatsOf(writer)) {
    eachOf(writer, later, (fighter) =>
      writer.when(hasPresence(writer, fighter, presence), () =>
        asEachRole(writer, fighter, (me) => write(withoutFoe(writer, me))),
      ),
    );
  }
}

function forgetOrder(writer: PlanWriter): void {
  if (writer.layout.fightFields.orderIsRolled !== undefined) {
    writer.store(writer.fightField("orderIsRolled"), FALSE);
  }
}
