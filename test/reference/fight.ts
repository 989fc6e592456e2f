// The order of play, as the manual gives it. `advance` takes a fight one step on.
import { BUILT_IN_EVENTS, NOBODY } from "../../src/rules/program.js";
import { highest, ranked } from "./operators.js";
import { evaluate, run, runRoutine } from "./scripts.js";

const WHILE_OUT = BUILT_IN_EVENTS.indexOf("turnWhileOut");
const SIDES = [1, 2];
const WINS = { 1: "first", 2: "second" };
const ONLY_FOR_STANDING = ["roundStart", "roundEnd", "turnEnd", "nextWave"];

function queueForAll(referee, event: string) {
  for (const fighter of referee.everyone()) {
    referee.queue(event, fighter);
  }
}

/** With random ties, the nth to tie with the leader takes over one time in n, so each is as likely. */
function winnerOf({ luck }, items, score, ties) {
  return items.reduce((leader, item, at) => {
    const tied = highest(items.slice(0, at + 1), score);
    const takesOver = () => (ties === "random" ? luck.below(tied.length) === 0 : tied.length === 1);
    return tied.includes(item) && takesOver() ? item : leader;
  });
}

function runNextEvent(referee) {
  const { fight, game } = referee;
  const { eventOrder } = game.rulebook;
  const rank = ({ me }) =>
    eventOrder ? evaluate(referee.scopeOf(me), referee.classOf(me).eventOrder) : 0;
  const next = winnerOf(referee, fight.queue, rank, eventOrder?.ties);
  fight.queue = fight.queue.filter((it) => it !== next);
  const { event, me, foe, inputs } = next;
  const { name } = game.rulebook.events[event];
  if (referee.stands(me) || !ONLY_FOR_STANDING.includes(name)) {
    referee.met.add(name);
    for (const script of referee.classOf(me).events[event]) {
      runRoutine(referee.scopeOf(me, foe), script, inputs);
    }
  }
}

function look(referee) {
  for (const me of referee.everyone()) {
    const [fighter, stands] = [referee.fight.fighters[me], referee.stands(me)];
    if (fighter.isLeftOut && (stands || referee.classOf(me).events[WHILE_OUT].length > 0)) {
      throw new WronglyLeftOut();
    }
    if (fighter.stood && !stands) {
      referee.queue("falls", me);
    }
    fighter.stood = stands;
  }
}

/** One who was left out of the order turns out to matter. */
class WronglyLeftOut extends Error {}

/** Those who are out may be left out of the order only if they never act or stand again. */
function rollers(referee) {
  if (referee.fallenRoll) {
    return referee.everyone();
  }
  for (const me of referee.everyone().filter((it) => !referee.stands(it))) {
    referee.fight.fighters[me].isLeftOut = true;
    referee.met.add("leftOut");
  }
  return referee.everyone().filter((me) => referee.stands(me));
}

function rollInitiative(referee) {
  const { game, luck } = referee;
  const rolled = ranked(rollers(referee), (me) =>
    evaluate(referee.scopeOf(me), referee.classOf(me).initiative),
  );
  if (game.rulebook.initiative.ties === "random") {
    for (const place of rolled.keys()) {
      const from = rolled.findIndex(({ score }) => score === rolled[place].score);
      const other = from + luck.below(place - from + 1);
      [rolled[place], rolled[other]] = [rolled[other], rolled[place]];
    }
  }
  return rolled.map(({ item }) => item);
}

/** Lets time pass to the next place, and gives whose it is, or `NOBODY` at the round's end. */
function nextOnGauge(referee) {
  const { fight, game } = referee;
  const { field, ties } = game.rulebook.gauge;
  const waitOf = (fighter) => fight.fighters[fighter].now[field];
  const me = winnerOf(referee, rollers(referee), (fighter) => -waitOf(fighter), ties);
  const isInRound = waitOf(me) <= fight.timeLeft;
  const time = Math.min(waitOf(me), fight.timeLeft);
  fight.timeLeft -= time;
  for (const fighter of referee.everyone()) {
    referee.update(fighter, field, (wait) => wait - time);
  }
  if (!isInRound) {
    return NOBODY;
  }
  referee.setWait(me);
  return me;
}

function nextInOrder({ fight }) {
  const [me = NOBODY, ...rest] = fight.waiting;
  fight.waiting = rest;
  return me;
}

function takeTurn(referee, me: number) {
  const { target, turn } = referee.classOf(me);
  const usual = referee.frontOf(3 - referee.sideOf(me));
  const chosen = target ? evaluate(referee.scopeOf(me, usual), target) : NOBODY;
  run(referee.scopeOf(me, chosen === NOBODY ? usual : chosen), turn);
}

function endTurn(referee) {
  if (referee.fight.acting !== NOBODY) {
    referee.queue("turnEnd", referee.fight.acting);
  }
  referee.fight.acting = NOBODY;
}

function endRound(referee) {
  if (referee.fight.roundIsOpen) {
    queueForAll(referee, "roundEnd");
  }
  Object.assign(referee.fight, { roundIsOpen: false, waiting: [], timeLeft: 0 });
}

function emptySides(referee) {
  return SIDES.filter((side) => referee.standingOn(side).length === 0);
}

function bringWaves(referee) {
  const { fight, waves } = referee;
  const sides = emptySides(referee);
  const arrivals = sides.flatMap((side) => {
    const wave = fight.wavesIn[side - 1];
    const from = fight.fighters.findIndex((it) => it.side === side && it.wave === wave);
    return waves[side - 1][wave].map((member, at) => [from + at, member]);
  });
  fight.wavesIn = SIDES.map((side) => fight.wavesIn[side - 1] + Number(sides.includes(side)));
  if (arrivals.length > 0) {
    queueForAll(referee, "nextWave");
    referee.enter(arrivals);
  }
}

/** Each gives the step that comes next, once the events have settled. */
const STEPS = {
  bringWaves(referee) {
    const { fight, game } = referee;
    if (fight.round === game.rounds) {
      fight.outcome = "cap";
    } else {
      bringWaves(referee);
    }
    fight.order = null;
    return "startRound";
  },
  startRound(referee) {
    const { fight, game } = referee;
    const { exchange, gauge } = game.rulebook;
    Object.assign(fight, {
      round: fight.round + 1,
      roundIsOpen: true,
      timeLeft: gauge?.round ?? 0,
    });
    queueForAll(referee, "roundStart");
    return exchange ? "exchange" : gauge ? "nextPlace" : "fixOrder";
  },
  exchange(referee) {
    takeTurn(referee, referee.frontOf(1));
    return "endRound";
  },
  fixOrder(referee) {
    const { fight, game } = referee;
    const { initiative } = game.rulebook;
    const rolled = fight.order ?? (initiative ? rollInitiative(referee) : []);
    fight.order = initiative?.each === "fight" ? rolled : null;
    fight.waiting = [...new Set([...rolled, ...referee.everyone()])];
    return "nextPlace";
  },
  nextPlace(referee) {
    const me = referee.game.rulebook.gauge ? nextOnGauge(referee) : nextInOrder(referee);
    if (me === NOBODY) {
      return STEPS.endRound(referee);
    }
    if (!referee.stands(me)) {
      referee.queue("turnWhileOut", me);
      return "nextPlace";
    }
    referee.fight.acting = me;
    referee.queue("turnStart", me);
    return "takeTurn";
  },
  takeTurn(referee) {
    const { acting } = referee.fight;
    if (acting !== NOBODY && referee.stands(acting)) {
      takeTurn(referee, acting);
    }
    return "endTurn";
  },
  endTurn(referee) {
    endTurn(referee);
    return "nextPlace";
  },
  endRound(referee) {
    endRound(referee);
    return referee.fight.round === referee.game.rounds ? "cap" : "startRound";
  },
  endRoundEarly(referee) {
    endTurn(referee);
    endRound(referee);
    return "bringWaves";
  },
};

function giveVerdict(referee) {
  const { fight, waves } = referee;
  const empty = emptySides(referee);
  const beaten = empty.filter((side) => fight.wavesIn[side - 1] === waves[side - 1].length);
  if (fight.ending) {
    fight.outcome = WINS[fight.ending.side] ?? "draw";
  } else if (beaten.length > 0) {
    fight.outcome = beaten.length === 2 ? "draw" : WINS[3 - beaten[0]];
  } else if (empty.length > 0 && fight.step !== "bringWaves") {
    fight.step = "endRoundEarly";
  } else if (fight.step === "cap") {
    fight.outcome = "cap";
  }
}

export function advance(referee) {
  const { fight } = referee;
  if (fight.queue.length > 0) {
    runNextEvent(referee);
  } else {
    referee.met.add(fight.step);
    fight.step = STEPS[fight.step](referee);
  }
  look(referee);
  if (fight.queue.length === 0) {
    referee.freeSlots();
    giveVerdict(referee);
  }
}
