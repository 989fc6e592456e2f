import { apply, FALSE, number } from "../plan/expressions.js";
import type { Expression } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import { NO_FOE, type ScriptContext } from "./context.js";
import { finishEntering, setEnteringVars } from "./entering.js";
import { Frame } from "./frame.js";
import { hasPresence, setPresence, waveSeatsOf } from "./presence.js";
import { asEachRole, eachOf, sidesOf } from "./seating.js";
import { type Due, hasEvent, scriptWithEvents } from "./settling.js";
import { ifNobodyStands, isASideDown, stopIfDecided } from "./verdict.js";
import { setWait } from "./waits.js";

export function hasWaves(build: Builder): boolean {
  return waveSeatsOf(build).length > 0;
}

/** Ends a round in which a side was left with nobody standing, and with a wave to come. */
export function endRoundEarly(build: Builder): void {
  const { gauge } = build.rulebook;
  if (!gauge && !hasEvent(build, "turnEnd") && !hasEvent(build, "roundEnd")) {
    return;
  }
  scriptWithEvents(build, "events", number(0), (settling) => {
    // These hold even if the events raise someone, so that no wave enters.
    forgetOrder(build);
    if (gauge) {
      const [elapsed, timeCut] = [build.fightField("elapsed"), build.fightField("timeCut")];
      const value = apply("+", timeCut, apply("-", number(gauge.round), elapsed));
      build.emit({ do: "look", body: [{ do: "store", place: timeCut, value }] });
      build.store(elapsed, number(0));
    }
    const roundEnd: Due = { event: "roundEnd", fighter: "everyone" };
    if (build.fightFields.turnUnderWay === undefined) {
      settling.settle(roundEnd);
      return;
    }
    const fighter = { ...build.register(), among: [...build.seats.keys()] };
    build.set(fighter, apply("-", build.fightField("turnUnderWay"), number(1)));
    noteTurn(build, null);
    build.when(
      apply(">=", fighter, number(0)),
      () => settling.settle({ event: "turnEnd", fighter }, roundEnd),
      () => settling.settle(roundEnd),
    );
  });
  stopIfDecided(build);
}

/** Notes whose `turnEnd` is still to come, in case the round ends early. */
export function noteTurn(build: Builder, fighter: Expression | null): void {
  if (build.fightFields.turnUnderWay !== undefined) {
    const value = fighter ? apply("+", fighter, number(1)) : number(0);
    build.store(build.fightField("turnUnderWay"), value);
  }
}

/** Brings in waves until each side has someone standing, since a wave may be out as it enters. */
export function bringWaves(build: Builder, when: "before round 1" | "after a round"): void {
  if (!hasWaves(build)) {
    return;
  }
  build.block((leave) =>
    build.uncountedLoop(0, number(waveSeatsOf(build).flat().length), () => {
      build.when(apply("not", isASideDown(build)), leave);
      if (when === "after a round") {
        build.emit({ do: "stopAtCap" });
      }
      scriptWithEvents(build, "events", number(0), (settling) => {
        forgetOrder(build);
        enterNextWaves(build);
        settling.settle(
          { event: "nextWave", fighter: "everyone" },
          { event: "start", fighter: "newcomers" },
        );
        eachInWaves(build, "fresh", ({ me }) => setPresence(build, me, "placed"));
      });
      stopIfDecided(build);
    }),
  );
}

function enterNextWaves(build: Builder): void {
  const { seats, rulebook } = build;
  for (const later of waveSeatsOf(build)) {
    ifNobodyStands(build, sidesOf(build)[seats[later[0]].side - 1], () =>
      build.block((leave) => {
        for (const wave of new Set(later.map((one) => seats[one].wave))) {
          const members = later.filter((one) => seats[one].wave === wave);
          build.when(hasPresence(build, number(members[0]), "absent"), () => {
            eachOf(build, members, (fighter) => setPresence(build, fighter, "entering"));
            leave();
          });
        }
      }),
    );
  }
  eachInWaves(build, "entering", setEnteringVars);
  eachInWaves(build, "entering", finishEntering);
  const { gauge } = rulebook;
  if (gauge) {
    eachInWaves(build, "fresh", (own) => setWait(own, gauge));
  }
}

function eachInWaves(
  build: Builder,
  presence: "entering" | "fresh",
  write: (own: ScriptContext) => void,
): void {
  for (const later of waveSeatsOf(build)) {
    eachOf(build, later, (fighter) =>
      build.when(hasPresence(build, fighter, presence), () =>
        asEachRole(build, fighter, (me) => write(new Frame(build, me, NO_FOE, null))),
      ),
    );
  }
}

function forgetOrder(build: Builder): void {
  if (build.fightFields.orderIsRolled !== undefined) {
    build.store(build.fightField("orderIsRolled"), FALSE);
  }
}
