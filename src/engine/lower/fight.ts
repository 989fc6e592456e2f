import type { Rulebook } from "../../rules/model.js";
import { NOBODY } from "../../rules/program.js";
import type { Codec } from "../codec.js";
import { abilitiesOf, type Seat } from "../lineup.js";
import { Outcome } from "../outcome.js";
import { anyOf, apply, either, number, TRUE } from "../plan/expressions.js";
import type { Expression, Plan, Steps } from "../plan/plan.js";
import { Builder } from "./builder.js";
import { ResultRegister, type ScriptContext } from "./context.js";
import { byRole, classOf, ifSomebody, outright, valueByRole } from "./fighters.js";
import { Frame } from "./frame.js";
import { firstFoe } from "./lists.js";
import { lowerReadings } from "./readings.js";
import { RollOwners } from "./roll-owners.js";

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
  const turns = section(takeTurns);
  const { initiative } = rulebook;
  // Who rolls depends on whether any script reaches the fallen, and the initiative's own may.
  section(rollInitiative);
  const order = section(rollInitiative);
  const readings = lowerReadings(build);
  const setup = section(() => {
    loadStats(build);
    build.inline(vars);
    keepStartingValues(build);
    stopIfDecided(build);
  });
  const verdict = section(() => {
    look(build);
    build.set(outcome, outcomeOf(build));
  });
  return {
    setup,
    start: initiative?.each === "fight" ? order : [],
    round: initiative?.each === "round" ? [...order, ...turns] : turns,
    verdict,
    outcome,
    readings,
    fighterCount: seats.length,
    firstCount: sidesOf(build)[0].length,
    changing: build.changing.map((fields) => [...fields].sort((a, b) => a - b)),
    statCount: rulebook.stats.length,
    countedLists: build.countedLists,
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

/** Its field follows from the others, so it is no part of a fight's state, and is not `changing`. */
function deriveHealth(build: Builder, fighter: Expression): void {
  if (build.rulebook.classes[0].health) {
    asEachRole(build, fighter, (me) => {
      const { health } = classOf(build, me);
      const value = build.formula("out", me, () =>
        health ? alone(build, me).value(health) : TRUE,
      );
      build.emit({ do: "store", place: build.field(me, build.rulebook.health), value });
    });
  }
}

function rollInitiative(build: Builder): void {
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

function takeTurns(build: Builder): void {
  const { initiative, exchange } = build.rulebook;
  const [first, second] = sidesOf(build);
  if (exchange) {
    build.block((leave) =>
      eachOf(build, first, (fighter) =>
        build.when(isInPlay(build, fighter), () => {
          takePlace(build, fighter);
          leave();
        }),
      ),
    );
  } else if (initiative) {
    const counter = build.register();
    const fighter = { ...counter, among: [...first, ...second] };
    const body = build.capture(() =>
      build.when(isInPlay(build, fighter), () => takePlace(build, fighter)),
    );
    build.emit({ do: "places", counter: counter.index, again: initiative.each === "fight", body });
  } else {
    eachFighter(build, (fighter) =>
      build.when(isInPlay(build, fighter), () => takePlace(build, fighter)),
    );
  }
}

function takePlace(build: Builder, fighter: Expression): void {
  asEachRole(build, fighter, (me) => build.script("turn", me, () => takeTurn(build, me)));
  stopIfDecided(build);
}

function takeTurn(build: Builder, me: Expression): void {
  const { target, turn } = classOf(build, me);
  const context = facingFirstFoe(build, me);
  let { foe } = context;
  if (target) {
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
  build.when(anyOf(isDown), () => build.emit({ do: "stop" }));
}

function outcomeOf(build: Builder): Expression {
  const [first, second] = sidesOf(build).map((side) => isAllOut(build, side));
  return either(
    first,
    either(second, number(Outcome.draw), number(Outcome.second)),
    either(second, number(Outcome.first), number(Outcome.cap)),
  );
}

function look(build: Builder): void {
  const body = build.capture(() =>
    eachFighter(build, (fighter) => {
      deriveHealth(build, fighter);
      build.store(build.field(fighter, build.standingField), apply("not", isOut(build, fighter)));
    }),
  );
  build.emit({ do: "look", body });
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

/** While the fight goes on, one who is alone on its side must be standing. */
function isInPlay(build: Builder, fighter: Expression): Expression {
  const sides = sidesOf(build);
  const isAlone = build
    .among(fighter)
    .every((one) => sides[build.seats[one].side - 1].length === 1);
  return isAlone ? TRUE : apply("not", isOut(build, fighter));
}

function isOut(build: Builder, fighter: Expression): Expression {
  return valueByRole(build, fighter, "boolean", (me) =>
    build.formula("out", me, () => alone(build, me).value(classOf(build, me).out)),
  );
}

function alone(build: Builder, me: Expression): ScriptContext {
  return new Frame(build, me, number(NOBODY), null);
}

function facingFirstFoe(build: Builder, me: Expression): ScriptContext {
  const context = alone(build, me);
  return context.enter(me, firstFoe(context, classOf(build, me).out.at));
}

function asEachRole(build: Builder, fighter: Expression, write: (me: Expression) => void): void {
  byRole(build, fighter, (me) => write(outright(build, me)));
}

function sidesOf({ seats }: Builder): number[][] {
  return [1, 2].map((side) => [...seats.keys()].filter((one) => seats[one].side === side));
}

function eachFighter(build: Builder, write: (fighter: Expression) => void): void {
  for (const side of sidesOf(build)) {
    eachOf(build, side, write);
  }
}

function eachOf(build: Builder, among: readonly number[], write: (one: Expression) => void): void {
  if (among.length === 1) {
    build.scoped(() => write(number(among[0])));
  } else {
    const below = number(among[0] + among.length);
    build.uncountedLoop(among[0], below, (counter) => write({ ...counter, among }));
  }
}
