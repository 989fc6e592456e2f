import { everyPart } from "../../../rules/parts.js";
import { NOBODY } from "../../../rules/program.js";
import { FALSE, number, TRUE } from "../../plan/expressions.js";
import type { Expression } from "../../plan/plan.js";
import { ResultRegister } from "../emit/context.js";
import { classOf, ifSomebody, outright } from "../emit/fighters.js";
import type { PlanWriter } from "../emit/plan-writer.js";
import { hasPresence } from "../emit/presence.js";
import { RollOwners } from "../emit/roll-owners.js";
import { Frame } from "../language/frame.js";
import { frontFoe } from "../language/lists/lists.js";
import { placesByWait, setFirstWaits } from "./gauge.js";
import { fixOrder } from "./initiative.js";
import {
  alone,
  asEachRole,
  eachFighter,
  eachOf,
  isInPlay,
  sidesOf,
  stands,
  unlessAlone,
} from "./seating.js";
import { hasEvent, needsQueue, type Settling, scriptWithEvents } from "./settling.js";
import { eachSummon } from "./slots.js";
import { isASideDown, leaveIfDecided, stopIfDecided } from "./verdict.js";
import { bringWaves, endRoundEarly, hasWaves, noteTurn } from "./waves.js";

// The order of play. Playing, sampling and solving all follow what is written here.

export function enter(writer: PlanWriter): void {
  const { gauge } = writer.rulebook;
  const hasScript = gauge !== null || hasEvent(writer, "start");
  if (hasScript) {
    scriptWithEvents(writer, "events", number(0), (settling) => {
      if (gauge) {
        setFirstWaits(writer, gauge);
      }
      settling.settle({ event: "start", fighter: "everyone" });
    });
  }
  if (hasScript || hasWaves(writer)) {
    stopIfDecided(writer);
  }
  bringWaves(writer, "before round 1");
}

export function playRound(writer: PlanWriter): void {
  writer.block((leave) =>
    writer.within({ leaveRound: hasWaves(writer) ? leave : null }, () => {
      writer.scoped(() => runForEveryone(writer, "roundStart"));
      writer.scoped(() => fixOrder(writer));
      takeTurns(writer);
    }),
  );
  endRound(writer);
}

function endRound(writer: PlanWriter): void {
  const early = hasWaves(writer) ? writer.section(() => endRoundEarly(writer)) : [];
  writer.when(
    early.length > 0 ? isASideDown(writer) : FALSE,
    () => writer.inline(early),
    () => runForEveryone(writer, "roundEnd"),
  );
  bringWaves(writer, "after a round");
}

function runForEveryone(writer: PlanWriter, event: "roundStart" | "roundEnd"): void {
  if (hasEvent(writer, event)) {
    scriptWithEvents(writer, "events", number(0), (settling) =>
      settling.settle({ event, fighter: "everyone" }),
    );
    stopIfDecided(writer);
  }
}

function takeTurns(writer: PlanWriter): void {
  const { initiative, gauge, exchange } = writer.rulebook;
  const [first, second] = sidesOf(writer);
  const placeFor = (presence: "placed" | "trailing", fighter: Expression): void =>
    writer.when(hasPresence(writer, fighter, presence), () => takePlace(writer, fighter));
  if (exchange && first.length > 1 && classOf(writer, number(0)).front) {
    // Only a script may read who is in front, so this one begins as the side's first fighter's.
    scriptWithEvents(writer, "turn", number(0), (settling) =>
      turnWithEvents(writer, settling, frontFoe(alone(writer, number(second[0])))),
    );
    stopIfDecided(writer);
  } else if (exchange) {
    writer.block((leave) =>
      eachOf(writer, first, (fighter) =>
        writer.when(isInPlay(writer, fighter), () => {
          playStanding(writer, fighter);
          leave();
        }),
      ),
    );
  } else if (gauge) {
    placesByWait(writer, gauge, (fighter) => takePlace(writer, fighter));
  } else if (initiative) {
    const counter = writer.register();
    const fighter = { ...counter, among: [...first, ...second] };
    const body = writer.capture(() => placeFor("placed", fighter));
    writer.emit({ do: "places", counter: counter.index, again: initiative.each === "fight", body });
    if (initiative.each === "fight") {
      eachSummon(writer, (summon) => placeFor("trailing", summon));
    }
  } else {
    eachFighter(writer, (fighter) => placeFor("placed", fighter));
  }
}

function takePlace(writer: PlanWriter, fighter: Expression): void {
  writer.when(
    isInPlay(writer, fighter),
    () => playStanding(writer, fighter),
    () => hasEvent(writer, "turnWhileOut", fighter) && playWhileOut(writer, fighter),
  );
}

function playWhileOut(writer: PlanWriter, fighter: Expression): void {
  scriptWithEvents(writer, "events", fighter, (settling) =>
    settling.settle({ event: "turnWhileOut", fighter }),
  );
  stopIfDecided(writer);
}

/** The turn and its events are one script, so that events cost the solver no states of their own. */
function playStanding(writer: PlanWriter, fighter: Expression): void {
  const write = (me: Expression): void =>
    scriptWithEvents(writer, "turn", me, (settling) => turnWithEvents(writer, settling, me));
  if (needsQueue(writer)) {
    // Each settling holds every role's events, so one copy of it for each role would be too many.
    write(fighter);
  } else {
    asEachRole(writer, fighter, write);
  }
  stopIfDecided(writer);
}

function turnWithEvents(writer: PlanWriter, settling: Settling, fighter: Expression): void {
  const [hasStart, hasEnd] = (["turnStart", "turnEnd"] as const).map((event) =>
    hasEvent(writer, event, fighter),
  );
  const turn = (): void => {
    asEachRole(writer, fighter, (me) => takeTurn(writer, me));
    settling.settle();
  };
  if (!hasStart && !hasEnd) {
    turn();
    return;
  }
  writer.block((leave) => {
    if (hasEnd) {
      noteTurn(writer, fighter);
    }
    if (hasStart) {
      settling.settle({ event: "turnStart", fighter });
      leaveIfDecided(writer, leave);
    }
    writer.when(
      hasStart ? unlessAlone(writer, fighter, () => stands(writer, fighter)) : TRUE,
      () => {
        turn();
        if (hasEnd) {
          leaveIfDecided(writer, leave);
        }
      },
    );
    if (hasEnd) {
      noteTurn(writer, null);
      settling.settle({ event: "turnEnd", fighter });
    }
  });
}

function takeTurn(writer: PlanWriter, me: Expression): void {
  const { target, turn } = classOf(writer, me);
  const own = alone(writer, me);
  const context = own.enter(me, frontFoe(own));
  let { foe } = context;
  if (target) {
    if (everyPart([target], true).some(({ kind }) => kind === "choose" || kind === "chooseYes")) {
      // The pick belongs to this turn, so the log opens the turn first and learns its target later.
      writer.emit({ do: "target", fighter: me, target: number(NOBODY) });
    }
    const chosen = new ResultRegister(writer, "fighter");
    chosen.fill(foe);
    ifSomebody(writer, context.value(target), (somebody) => chosen.fill(somebody));
    foe = outright(writer, chosen.value);
  }
  writer.emit({ do: "target", fighter: me, target: foe });
  new Frame(writer, me, foe, writer.rulebook.exchange ? new RollOwners(turn) : null).run(turn);
}
