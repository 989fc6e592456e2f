// The fighters of a fight, and what scripts may ask about them or do to them.

import { listedOn, parseSide } from "../../src/rules/game/side.js";
import { NOBODY } from "../../src/rules/program.js";
import { withEveryRow } from "./cards.js";
import { encode } from "./cells.js";
import { highest, OPERATORS } from "./operators.js";
import { evaluate } from "./scripts.js";

/** `play` has each side's way of choosing. `met` gathers the parts of the language that are used. */
export function matchOf(game, sides: string[], play = ["habit", "habit"]) {
  const waves = sides.map((side) =>
    side.split(" then ").map((it) => listedOn(parseSide(game, it))),
  );
  return { game, sides, waves, play, fallenRoll: true, met: new Set() };
}

/**
 * A fight is plain data. It lists each side's waves and then its slots for summons, whose `wave` is
 * null. A fighter's values are in `now`, which is null until it enters, and again once it is gone.
 */
export function newFight({ game, waves }) {
  const fighters = waves.flatMap((ofSide, index) =>
    [
      ...ofSide.flatMap((members, wave) => members.map(() => wave)),
      ...Array(game.rulebook.summonSlots).fill(null),
    ].map((wave, at) => ({ side: index + 1, listed: at + 1, wave, now: null })),
  );
  return {
    fighters,
    wavesIn: [0, 0],
    queue: [],
    step: "bringWaves",
    round: 0,
    roundIsOpen: false,
    timeLeft: 0,
    /** Null until it is rolled. `waiting` holds those still to act in this round. */
    order: null,
    waiting: [],
    acting: NOBODY,
    ending: null,
    outcome: null,
  };
}

/** Only `fighters` and their values are changed in place. */
export function copyOf(fight) {
  const fighters = fight.fighters.map((it) => ({ ...it, now: it.now && [...it.now] }));
  return { ...fight, fighters };
}

export class Referee {
  readonly said: string[] = [];

  constructor(
    readonly match,
    readonly fight,
    readonly luck,
  ) {
    Object.assign(this, match);
  }

  scopeOf(me: number, foe = this.firstFoe(me)) {
    return { referee: this, luck: this.luck, me, foe, locals: new Map() };
  }

  sideOf(fighter: number) {
    return this.fight.fighters[fighter].side;
  }

  classOf(fighter: number) {
    return this.game.rulebook.classes[this.fight.fighters[fighter].class];
  }

  /** Nobody is out while its vars are worked out. */
  stands(fighter: number) {
    const { now, start } = this.fight.fighters[fighter];
    return !!now && !(start && evaluate(this.scopeOf(fighter, NOBODY), this.classOf(fighter).out));
  }

  everyone() {
    const { fighters } = this.fight;
    return [...fighters.keys()].filter((fighter) => fighters[fighter].now);
  }

  standingOn(side: number) {
    return this.everyone().filter((it) => this.sideOf(it) === side && this.stands(it));
  }

  listOf(me: number, list: string) {
    const side = this.sideOf(me);
    if (list === "foes" || list === "allies") {
      return this.standingOn(list === "allies" ? side : 3 - side);
    }
    const isFallen = (it) => this.sideOf(it) === side && !this.stands(it);
    return list === "fallen" ? this.everyone().filter(isFallen) : this.everyone();
  }

  firstFoe(me: number) {
    return this.listOf(me, "foes")[0] ?? NOBODY;
  }

  frontOf(side: number) {
    const score = (me) => {
      const { front } = this.classOf(me);
      this.met.add(front && this.standingOn(side).length > 1 ? "front" : "");
      return front ? evaluate(this.scopeOf(me, NOBODY), front) : 0;
    };
    return highest(this.standingOn(side), score)[0];
  }

  /** A side's first fighter keeps the vars that it shares. */
  keeperOf(me: number, field: number) {
    const { fighters } = this.fight;
    const isShared = this.game.rulebook.shared.some((it) => it.field === field);
    return isShared ? fighters.find(({ side }) => side === this.sideOf(me)) : fighters[me];
  }

  healthOf(me: number) {
    const { health } = this.classOf(me);
    const { now } = this.fight.fighters[me];
    return health ? evaluate(this.scopeOf(me, NOBODY), health) : now[this.game.rulebook.health];
  }

  update(fighter: number, field: number, updated) {
    const { now } = this.keeperOf(fighter, field);
    const value = updated(now[field]);
    now[field] = field === this.game.rulebook.gauge?.field ? Math.max(0, value) : value;
  }

  setWait(me: number) {
    const wait = OPERATORS.round(evaluate(this.scopeOf(me), this.classOf(me).initiative));
    this.update(me, this.game.rulebook.gauge.field, () => wait);
  }

  /** `event` is an index into the rulebook's events. One that has no script would do nothing. */
  queueCall(event: number, me: number, foe, inputs) {
    if (this.classOf(me).events?.[event].length > 0) {
      this.fight.queue = [...this.fight.queue, { event, me, foe, inputs }];
    }
  }

  queue(builtIn: string, me: number) {
    this.queueCall(
      this.game.rulebook.events?.findIndex(({ name }) => name === builtIn),
      me,
      null,
      [],
    );
  }

  summon(side: number, name: string) {
    const isFree = (it) => it.side === side && it.wave === null && !it.now;
    const slot = this.fight.fighters.findIndex(isFree);
    if (slot < 0) {
      return NOBODY;
    }
    this.enter([[slot, this.game.fighters.find((it) => it.name === name)]]);
    return slot;
  }

  freeSlots() {
    const { fight, game } = this;
    const gone = this.everyone().filter(
      (it) => fight.fighters[it].wave === null && !this.stands(it),
    );
    const isLeft = (fighter) => !gone.includes(fighter);
    const forget = (value, field) =>
      game.rulebook.fields[field].type === "fighter" && !isLeft(value) ? NOBODY : value;
    if (gone.length > 0) {
      fight.fighters = fight.fighters.map(({ side, listed, wave, now, start, ...rest }, at) =>
        now && isLeft(at)
          ? { side, listed, wave, now: now.map(forget), start: start.map(forget), ...rest }
          : { side, listed, wave, now: null },
      );
      fight.order &&= fight.order.filter(isLeft);
      fight.waiting = fight.waiting.filter(isLeft);
      fight.acting = isLeft(fight.acting) ? fight.acting : NOBODY;
    }
  }

  /** Each arrival is a fighter's place in the list, and its row of the roster. */
  setUp(arrivals) {
    const { game, fight } = this;
    const { stats, shared, health, cardLists } = game.rulebook;
    for (const [me, member] of arrivals) {
      const now = member.stats.map((value, stat) => encode(game, stats[stat], value));
      for (const { field } of cardLists.filter(({ pile }) => !pile)) {
        const sheet = game.sheets.find(({ name }) => name === stats[field].sheet.name);
        now[field] = withEveryRow(now[field], sheet, false);
      }
      Object.assign(fight.fighters[me], { class: member.class, now });
    }
    for (const [me] of arrivals) {
      const { listed, now } = fight.fighters[me];
      for (const { field, value } of [...(listed === 1 ? shared : []), ...this.classOf(me).vars]) {
        now[field] = evaluate(this.scopeOf(me), value);
      }
    }
    for (const [me] of arrivals) {
      const fighter = fight.fighters[me];
      fighter.start = Object.assign([...fighter.now], { [health]: this.healthOf(me) });
    }
  }

  enter(arrivals) {
    this.setUp(arrivals);
    for (const [me] of arrivals) {
      this.fight.fighters[me].stood = this.stands(me);
      if (this.game.rulebook.gauge) {
        this.setWait(me);
      }
      this.queue("start", me);
    }
  }
}
