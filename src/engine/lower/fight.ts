import type { Rulebook } from "../../rules/model.js";
import { partsIn } from "../../rules/parts.js";
import { NOBODY } from "../../rules/program.js";
import type { Codec } from "../codec.js";
import { abilitiesOf, type Seat } from "../lineup.js";
import { Outcome } from "../outcome.js";
import { anyOf, apply, either, number, TRUE } from "../plan/expressions.js";
import type { Expression, Plan, Steps } from "../plan/plan.js";
import { Builder } from "./builder.js";
import { ResultRegister, type ScriptContext } from "./context.js";
import { wasEnded, withEnding } from "./endings.js";
import { classOf, ifSomebody, outright } from "./fighters.js";
import { Frame } from "./frame.js";
import { placesByWait, setFirstWaits } from "./gauge.js";
import { firstFoe } from "./lists.js";
import { lowerReadings } from "./readings.js";
import { RollOwners } from "./roll-owners.js";
import {
  alone,
  asEachRole,
  deriveHealth,
  eachFighter,
  eachOf,
  isOut,
  look,
  sidesOf,
  stands,
  unlessAlone,
} from "./seating.js";
import { hasEvent, needsQueue, type Settling, scriptWithEvents } from "./settling.js";

// The start of a fight, the order of play and the verdict. They are written here and nowhere else.

/** Writes out a whole fight under this rulebook, for the fighters in these seats. */
export function lowerFight(
  rulebook: Rulebook,
  codec: Codec,
  seats: readonly Seat[],
  longestLists: readonly number[],
): Plan {
  const build = new Builder(rulebook, codec, seats, longestLists);
  const section = (write: (build: Builder) => void): Steps =>
    build.capture(() => build.scoped(() => write(build)));
  const outcome = build.register();
  const vars = section(setVars);
  const { initiative, gauge } = rulebook;
  build.reachesFallen ||= hasEvent(build, "turnWhileOut");
  if (gauge) {
    build.reachesFallen ||= lowerReadings(build).fields.flat().includes(gauge.field);
  }
  const entry = section(enter);
  const roundStart = section(startRound);
  const roundEnd = section(endRound);
  const turns = section(takeTurns);
  // Who rolls depends on whether any script reaches the fallen, and the initiative's own may.
  section(rollInitiative);
  const order = section(rollInitiative);
  const readings = lowerReadings(build);
  const setup = section(() => {
    loadStats(build);
    build.inline(vars);
    keepStartingValues(build);
    for (const field of Object.values(build.fightFields)) {
      build.store(build.field(number(0), field), number(0));
    }
    (entry.length > 0 ? look : stopIfDecided)(build);
  });
  const isOrderLate = build.fightFields.roundsBegun !== undefined;
  const orderIfDue = section(() => {
    const isDue = isOrderLate
      ? apply("==", build.fightField("roundsBegun"), number(1))
      : number(Number(initiative?.each === "round"));
    build.when(isDue, () => build.inline(order));
  });
  const verdict = section(() => {
    look(build);
    build.set(outcome, withEnding(build, outcomeOf(build)));
  });
  return {
    setup,
    entry,
    start: initiative?.each === "fight" && !isOrderLate ? order : [],
    round: [...roundStart, ...orderIfDue, ...turns, ...roundEnd],
    verdict,
    outcome,
    readings,
    fighterCount: seats.length,
    firstCount: sidesOf(build)[0].length,
    changing: build.changing.map((fields) => [...fields].sort((a, b) => a - b)),
    statCount: rulebook.stats.length,
    countedLists: build.countedLists,
    fightFields: build.fightFields,
    signals: Object.entries(build.fightFields).flatMap(([name, field]) =>
      name === "elapsed" ? [] : field,
    ),
    constantCount: rulebook.constants.length,
    sharedFields: rulebook.shared.map(({ field }) => field),
    healthField: rulebook.health,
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

function loadStats(build: Builder): void {
  eachFighter(build, (fighter) => {
    for (const field of build.rulebook.stats.keys()) {
      build.emit({
        do: "store",
        place: build.field(fighter, field),
        value: { op: "rosterStat", fighter, field },
      });
    }
    for (const { stat, countFields } of build.countedLists) {
      for (const [position, field] of countFields.entries()) {
        const operands = [build.field(fighter, stat), number(position)];
        const place = build.field(fighter, field);
        build.emit({ do: "store", place, value: { op: "listCount", operands } });
      }
    }
  });
}

function setVars(build: Builder): void {
  build.settingUp = true;
  for (const [first] of build.rulebook.shared.length > 0 ? sidesOf(build) : []) {
    const holder = number(first);
    build.script("vars", holder, () => {
      for (const { field, value } of build.rulebook.shared) {
        build.store(build.field(holder, field), alone(build, holder).value(value));
      }
    });
  }
  eachFighter(build, (fighter) =>
    asEachRole(build, fighter, (me) =>
      build.script("vars", me, () => {
        const context = facingFirstFoe(build, me);
        for (const { field, value } of classOf(build, me).vars) {
          build.scoped(() => build.store(build.field(me, field), context.value(value)));
        }
      }),
    ),
  );
  build.settingUp = false;
}

function keepStartingValues(build: Builder): void {
  const { health } = build.rulebook;
  eachFighter(build, (fighter) => {
    // A derived health may read the other starting values, so it comes last.
    for (const field of [...build.startFields].filter((it) => it !== health).concat(health)) {
      if (field === health) {
        deriveHealth(build, fighter);
      }
      const [now, start] = [false, true].map((when) => build.field(fighter, field, when));
      build.emit({ do: "store", place: start, value: now });
    }
  });
}

function rollInitiative(build: Builder): void {
  if (build.rulebook.gauge) {
    return;
  }
  const roll = (me: Expression): void => {
    const { initiative } = classOf(build, me);
    build.formula("initiative", me, () =>
      initiative ? facingFirstFoe(build, me).value(initiative) : number(0),
    );
  };
  const body = build.capture(() =>
    eachFighter(build, (fighter) =>
      build.when(build.reachesFallen ? TRUE : isInPlay(build, fighter), () =>
        asEachRole(build, fighter, roll),
      ),
    ),
  );
  build.emit({ do: "order", body, randomTies: build.rulebook.initiative?.ties === "random" });
}

function enter(build: Builder): void {
  const { gauge } = build.rulebook;
  if (gauge || hasEvent(build, "start")) {
    scriptWithEvents(build, "events", number(0), (settling) => {
      if (gauge) {
        setFirstWaits(build, gauge);
      }
      settling.settle({ event: "start", fighter: "everyone" });
    });
    stopIfDecided(build);
  }
}

function startRound(build: Builder): void {
  const isCounted = build.fightFields.roundsBegun !== undefined;
  if (isCounted || hasEvent(build, "roundStart")) {
    scriptWithEvents(build, "events", number(0), (settling) => {
      if (isCounted) {
        const begun = build.fightField("roundsBegun");
        build.store(begun, apply("min", apply("+", begun, number(1)), number(2)));
      }
      settling.settle({ event: "roundStart", fighter: "everyone" });
    });
    stopIfDecided(build);
  }
}

function endRound(build: Builder): void {
  if (hasEvent(build, "roundEnd")) {
    scriptWithEvents(build, "events", number(0), (settling) =>
      settling.settle({ event: "roundEnd", fighter: "everyone" }),
    );
    stopIfDecided(build);
  }
}

function takeTurns(build: Builder): void {
  const { initiative, gauge, exchange } = build.rulebook;
  const [first, second] = sidesOf(build);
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
    const body = build.capture(() => takePlace(build, fighter));
    build.emit({ do: "places", counter: counter.index, again: initiative.each === "fight", body });
  } else {
    eachFighter(build, (fighter) => takePlace(build, fighter));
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
      settling.settle({ event: "turnEnd", fighter });
    }
  });
}

function takeTurn(build: Builder, me: Expression): void {
  const { target, turn } = classOf(build, me);
  const context = facingFirstFoe(build, me);
  let { foe } = context;
  if (target) {
    if (partsIn(target, true).some(({ kind }) => kind === "choose" || kind === "chooseYes")) {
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

function stopIfDecided(build: Builder): void {
  look(build);
  const isDown = sidesOf(build).map((side) => isAllOut(build, side));
  build.when(anyOf([wasEnded(build), ...isDown]), () => build.emit({ do: "stop" }));
}

/** A verdict inside a script. It only skips the rest, and `stopIfDecided` then comes to the same. */
function leaveIfDecided(build: Builder, leave: () => void): void {
  build.when(wasEnded(build), leave);
  for (const side of sidesOf(build)) {
    if (side.length === 1) {
      build.when(apply("not", stands(build, number(side[0]))), leave);
      continue;
    }
    // Stopping at the first who stands lets the solver use one run of the script for more states.
    build.block((goOn) => {
      eachOf(build, side, (fighter) => build.when(stands(build, fighter), goOn));
      leave();
    });
  }
}

function outcomeOf(build: Builder): Expression {
  const [first, second] = sidesOf(build).map((side) => isAllOut(build, side));
  return either(
    first,
    either(second, number(Outcome.draw), number(Outcome.second)),
    either(second, number(Outcome.first), number(Outcome.cap)),
  );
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

function isInPlay(build: Builder, fighter: Expression): Expression {
  return unlessAlone(build, fighter, () => apply("not", isOut(build, fighter)));
}

function facingFirstFoe(build: Builder, me: Expression): ScriptContext {
  const context = alone(build, me);
  return context.enter(me, firstFoe(context));
}
