import type { Rulebook } from "../../rules/model.js";
import { everyPart } from "../../rules/parts.js";
import { NOBODY } from "../../rules/program.js";
import type { Codec } from "../codec.js";
import { abilitiesOf, type Seat } from "../lineup.js";
import { FALSE, number, TRUE } from "../plan/expressions.js";
import type { Expression, Plan, Steps } from "../plan/plan.js";
import { Builder } from "./builder.js";
import { ResultRegister } from "./context.js";
import { classOf, ifSomebody, outright } from "./fighters.js";
import { Frame } from "./frame.js";
import { placesByWait, setFirstWaits } from "./gauge.js";
import { fixOrder, rollInitiative } from "./order.js";
import { hasPresence } from "./presence.js";
import { lowerReadings } from "./readings.js";
import { RollOwners } from "./roll-owners.js";
import {
  asEachRole,
  eachFighter,
  eachOf,
  facingFirstFoe,
  isInPlay,
  look,
  sidesOf,
  stands,
  unlessAlone,
} from "./seating.js";
import { hasEvent, needsQueue, type Settling, scriptWithEvents } from "./settling.js";
import { keepStartingValues, loadStats, setVars } from "./setup.js";
import { eachSummon } from "./slots.js";
import { isASideDown, leaveIfDecided, outcomeOf, stopIfDecided } from "./verdict.js";
import { bringWaves, endRoundEarly, hasWaves, noteTurn } from "./waves.js";

// The order of play. Playing, sampling and solving all follow what is written here.

/** Writes out a whole fight under this rulebook, for the fighters in these seats. */
export function lowerFight(
  rulebook: Rulebook,
  codec: Codec,
  seats: readonly Seat[],
  longestLists: readonly number[],
): Plan {
  const build = new Builder(rulebook, codec, seats, longestLists);
  const outcome = build.register();
  const vars = section(build, setVars);
  const { initiative, gauge } = rulebook;
  build.reachesFallen ||= hasEvent(build, "turnWhileOut");
  if (gauge) {
    build.reachesFallen ||= lowerReadings(build).fields.flat().includes(gauge.field);
  }
  const entry = section(build, enter);
  const round = section(build, playRound);
  const isOrderEarly =
    initiative?.each === "fight" && build.fightFields.orderIsRolled === undefined;
  const start = isOrderEarly ? section(build, rollInitiative) : [];
  const readings = lowerReadings(build);
  const setup = section(build, () => {
    loadStats(build);
    build.inline(vars);
    keepStartingValues(build);
    for (const field of Object.values(build.fightFields)) {
      build.store(build.field(number(0), field), number(0));
    }
    (entry.length > 0 ? look : stopIfDecided)(build);
  });
  const verdict = section(build, () => {
    look(build);
    build.set(outcome, outcomeOf(build));
  });
  return {
    setup,
    entry,
    start,
    round,
    verdict,
    outcome,
    readings,
    fighterCount: seats.length,
    firstCount: sidesOf(build)[0].length,
    listed: [...seats.keys()].filter((one) => !seats[one].summon),
    changing: build.changing.map((fields) => [...fields].sort((a, b) => a - b)),
    statCount: rulebook.stats.length,
    countedLists: build.countedLists,
    fightFields: build.fightFields,
    presenceField: build.presenceField,
    signals: [
      build.presenceField,
      build.fightFields.ending,
      build.fightFields.orderIsRolled,
      build.fightFields.next,
    ].filter((field) => typeof field === "number"),
    constantCount: rulebook.constants.length,
    sharedFields: rulebook.shared.map(({ field }) => field),
    healthField: rulebook.health,
    startHealthField: build.startCopies.get(rulebook.health) ?? null,
    standingField: build.standingField,
    fieldCount: build.fieldCount,
    registerCount: build.registerCount,
    abilityCount: abilitiesOf(rulebook).length,
    tables: build.tables,
    sites: build.sites,
    lines: build.lines,
    choices: build.choices,
    reachesFallen: build.reachesFallen,
    lastDistinctRound: build.lastDistinctRound,
    readsSide: build.readsSide,
    direct: build.direct,
  };
}

function section(build: Builder, write: (build: Builder) => void): Steps {
  return build.capture(() => build.scoped(() => write(build)));
}

function enter(build: Builder): void {
  const { gauge } = build.rulebook;
  const hasScript = gauge !== null || hasEvent(build, "start");
  if (hasScript) {
    scriptWithEvents(build, "events", number(0), (settling) => {
      if (gauge) {
        setFirstWaits(build, gauge);
      }
      settling.settle({ event: "start", fighter: "everyone" });
    });
  }
  if (hasScript || hasWaves(build)) {
    stopIfDecided(build);
  }
  bringWaves(build, "before round 1");
}

function playRound(build: Builder): void {
  // Who has a place depends on whether any script reaches the fallen, so the order is written last.
  const ending = section(build, endRound);
  build.block((leave) => {
    build.leaveRound = hasWaves(build) ? leave : null;
    const opening = section(build, () => runForEveryone(build, "roundStart"));
    const turns = section(build, takeTurns);
    // The initiative's own formula may reach them too.
    section(build, rollInitiative);
    build.inline([...opening, ...section(build, fixOrder), ...turns]);
    build.leaveRound = null;
  });
  build.inline(ending);
}

function endRound(build: Builder): void {
  const early = hasWaves(build) ? section(build, endRoundEarly) : [];
  build.when(
    early.length > 0 ? isASideDown(build) : FALSE,
    () => build.inline(early),
    () => runForEveryone(build, "roundEnd"),
  );
  bringWaves(build, "after a round");
}

function runForEveryone(build: Builder, event: "roundStart" | "roundEnd"): void {
  if (hasEvent(build, event)) {
    scriptWithEvents(build, "events", number(0), (settling) =>
      settling.settle({ event, fighter: "everyone" }),
    );
    stopIfDecided(build);
  }
}

function takeTurns(build: Builder): void {
  const { initiative, gauge, exchange } = build.rulebook;
  const [first, second] = sidesOf(build);
  const placeFor = (presence: "placed" | "trailing", fighter: Expression): void =>
    build.when(hasPresence(build, fighter, presence), () => takePlace(build, fighter));
  if (exchange) {
    build.block((leave) =>
      eachOf(build, first, (fighter) =>
        build.when(isInPlay(build, fighter), () => {
          playStanding(build, fighter);
          leave();
        }),
      ),
    );
  } else if (gauge) {
    placesByWait(build, gauge, (fighter) => takePlace(build, fighter));
  } else if (initiative) {
    const counter = build.register();
    const fighter = { ...counter, among: [...first, ...second] };
    const body = build.capture(() => placeFor("placed", fighter));
    build.emit({ do: "places", counter: counter.index, again: initiative.each === "fight", body });
    if (initiative.each === "fight") {
      eachSummon(build, (summon) => placeFor("trailing", summon));
    }
  } else {
    eachFighter(build, (fighter) => placeFor("placed", fighter));
  }
}

function takePlace(build: Builder, fighter: Expression): void {
  build.when(
    isInPlay(build, fighter),
    () => playStanding(build, fighter),
    () => hasEvent(build, "turnWhileOut", fighter) && playWhileOut(build, fighter),
  );
}

function playWhileOut(build: Builder, fighter: Expression): void {
  scriptWithEvents(build, "events", fighter, (settling) =>
    settling.settle({ event: "turnWhileOut", fighter }),
  );
  stopIfDecided(build);
}

/** The turn and its events are one script, so that events cost the solver no states of their own. */
function playStanding(build: Builder, fighter: Expression): void {
  const write = (me: Expression): void =>
    scriptWithEvents(build, "turn", me, (settling) => turnWithEvents(build, settling, me));
  if (needsQueue(build)) {
    // Each settling holds every role's events, so one copy of it for each role would be too many.
    write(fighter);
  } else {
    asEachRole(build, fighter, write);
  }
  stopIfDecided(build);
}

function turnWithEvents(build: Builder, settling: Settling, fighter: Expression): void {
  const [hasStart, hasEnd] = (["turnStart", "turnEnd"] as const).map((event) =>
    hasEvent(build, event, fighter),
  );
  const turn = (): void => {
    asEachRole(build, fighter, (me) => takeTurn(build, me));
    settling.settle();
  };
  if (!hasStart && !hasEnd) {
    turn();
    return;
  }
  build.block((leave) => {
    if (hasEnd) {
      noteTurn(build, fighter);
    }
    if (hasStart) {
      settling.settle({ event: "turnStart", fighter });
      leaveIfDecided(build, leave);
    }
    build.when(hasStart ? unlessAlone(build, fighter, () => stands(build, fighter)) : TRUE, () => {
      turn();
      if (hasEnd) {
        leaveIfDecided(build, leave);
      }
    });
    if (hasEnd) {
      noteTurn(build, null);
      settling.settle({ event: "turnEnd", fighter });
    }
  });
}

function takeTurn(build: Builder, me: Expression): void {
  const { target, turn } = classOf(build, me);
  const context = facingFirstFoe(build, me);
  let { foe } = context;
  if (target) {
    if (everyPart([target], true).some(({ kind }) => kind === "choose" || kind === "chooseYes")) {
      // The pick belongs to this turn, so the log opens the turn first and learns its target later.
      build.emit({ do: "aim", fighter: me, target: number(NOBODY) });
    }
    const chosen = new ResultRegister(build, "fighter");
    chosen.fill(foe);
    ifSomebody(build, context.value(target), (somebody) => chosen.fill(somebody));
    foe = outright(build, chosen.value);
  }
  build.emit({ do: "aim", fighter: me, target: foe });
  new Frame(build, me, foe, build.rulebook.exchange ? new RollOwners(turn) : null).run(turn);
}
