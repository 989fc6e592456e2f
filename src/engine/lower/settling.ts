import { grouped } from "../../core/text.js";
import { LIMITS } from "../../rules/limits.js";
import { BUILT_IN_EVENTS, type BuiltInEvent, NOBODY } from "../../rules/program.js";
import { isLate } from "../lineup.js";
import { apply, both, number, TRUE } from "../plan/expressions.js";
import { ENTRY_HEAD, type Expression, type Register, type Script } from "../plan/plan.js";
import type { Builder, QueueRegisters } from "./builder.js";
import { bindInputs } from "./calls.js";
import { Contest } from "./contest.js";
import { NO_FOE } from "./context.js";
import { classOf, seatOf } from "./fighters.js";
import { Frame } from "./frame.js";
import { hasPresence, isPresent, summonSeatsOf, waveSeatsOf } from "./presence.js";
import { enqueue, entryWidth, eventScriptsOf, listenersOf } from "./queue.js";
import { asEachRole, eachFighter, eachOf, look, stands } from "./seating.js";
import { settleSlots } from "./slots.js";

// A settling is part of the script that led to it, so no event is ever waiting between two steps of
// the order of play. Built-in events that nothing can overtake are run in place, without the queue.

/** A built-in event whose time has come. */
export interface Due {
  readonly event: BuiltInEvent;
  /** `newcomers` are those of a wave that has just entered, and `everyone` leaves them out. */
  readonly fighter: Expression | "everyone" | "newcomers";
}

const FALLS = BUILT_IN_EVENTS.indexOf("falls");
const START = BUILT_IN_EVENTS.indexOf("start");
const NOT_WHILE_OUT: readonly string[] = ["roundStart", "roundEnd", "turnEnd", "nextWave"];
/** How many of its last events an endless chain shows. */
const TRAIL = 6;

/** Whether the event has a script for any of the fighters, or for any whom this one may be. */
export function hasEvent(build: Builder, event: BuiltInEvent, fighter?: Expression): boolean {
  return listenersOf(build, BUILT_IN_EVENTS.indexOf(event)).some(
    (one) => !fighter || build.among(fighter).includes(one),
  );
}

export function needsQueue(build: Builder): boolean {
  return build.rulebook.eventOrder !== null || queuedKinds(build).length > 0;
}

/** Writes a script in which events can be queued. It must end by settling. */
export function scriptWithEvents(
  build: Builder,
  kind: Script["kind"],
  fighter: Expression,
  write: (settling: Settling) => void,
): void {
  build.script(kind, fighter, () => {
    if (needsQueue(build)) {
      const [register, length] = [build.register(), build.register()];
      build.set(register, number(0));
      build.set(length, number(0));
      build.queue = { register: register.index, length };
    }
    if (hasEvent(build, "falls")) {
      build.withMark((mark) => {
        build.stoodMark = mark;
        write(new Settling(build));
      });
    } else {
      write(new Settling(build));
    }
    build.queue = build.stoodMark = null;
  });
}

export class Settling {
  private readonly build: Builder;

  constructor(build: Builder) {
    const stood = build.stoodMark;
    this.build = build;
    if (stood !== null) {
      // Two who fall at once have their events in listed order.
      build.readsSide = true;
      this.eachListener(FALLS, "everyone", (me) =>
        build.store(build.field(me, stood), stands(build, me)),
      );
    }
  }

  /** Queues these events, in this order, and settles. */
  settle(...due: readonly Due[]): void {
    const { build } = this;
    const isSeveral = due.length > 1 || due[0]?.fighter === "everyone";
    const isRanked = isSeveral && build.rulebook.eventOrder !== null;
    const kinds = new Set(queuedKinds(build));
    let count = 0;
    if (due.length === 0) {
      this.look();
    }
    for (const { event, fighter } of due) {
      const kind = BUILT_IN_EVENTS.indexOf(event);
      const listeners = listenersOf(build, kind);
      build.readsSide ||= fighter === "everyone" && listeners.length > 1;
      if (isRanked && listeners.length > 0) {
        kinds.add(kind);
        this.eachDue(kind, fighter, (me) => enqueue(build, kind, me));
      } else {
        count +=
          fighter === "everyone" ? listeners.filter((one) => !isLate(build.seats[one])).length : 1;
        this.eachDue(kind, fighter, (me) => {
          this.run(kind, me, NO_FOE, []);
          this.look();
        });
      }
    }
    const { queue } = build;
    if (queue && kinds.size > 0) {
      build.when(apply(">", queue.length, number(0)), () => this.drain(queue, [...kinds], count));
    }
    settleSlots(build);
  }

  /** Those for whom the event is queued. One whom an earlier event of this settling summons is not among them. */
  private eachDue(kind: number, fighter: Due["fighter"], write: (me: Expression) => void): void {
    const { build } = this;
    this.eachListener(kind, fighter, (me) => {
      const isFresh = hasPresence(build, me, "fresh");
      const wasIn = both(isPresent(build, me), apply("not", isFresh));
      build.when(fighter === "newcomers" ? isFresh : wasIn, () => write(me));
    });
  }

  private eachListener(
    kind: number,
    fighter: Due["fighter"],
    write: (me: Expression) => void,
  ): void {
    const { build } = this;
    const visit = (one: Expression): void =>
      asEachRole(build, one, (me) => eventScriptsOf(build, me, kind).length > 0 && write(me));
    if (fighter === "everyone") {
      eachFighter(build, visit);
    } else if (fighter === "newcomers") {
      for (const side of waveSeatsOf(build)) {
        eachOf(build, side, visit);
      }
    } else {
      visit(fighter);
    }
  }

  private look(): void {
    const { build } = this;
    const stood = build.stoodMark;
    const hasEvents = build.rulebook.events.some((_, kind) => listenersOf(build, kind).length > 0);
    if (hasEvents || summonSeatsOf(build).length > 0) {
      look(build);
    }
    if (stood !== null) {
      this.eachListener(FALLS, "everyone", (me) => {
        const now = build.pin(stands(build, me));
        build.when(both(apply("not", now), build.field(me, stood)), () =>
          enqueue(build, FALLS, me),
        );
        build.store(build.field(me, stood), now);
      });
    }
  }

  private run(kind: number, me: Expression, foe: Expression, inputs: readonly Expression[]): void {
    const { build } = this;
    const isPassedOver = NOT_WHILE_OUT.includes(build.rulebook.events[kind].name);
    build.when(isPassedOver ? stands(build, me) : TRUE, () => {
      build.emit({ do: "event", event: kind, fighter: me, values: inputs });
      for (const routine of eventScriptsOf(build, me, kind)) {
        build.scoped(() => {
          const context = new Frame(build, me, foe, null);
          bindInputs(context, routine, inputs);
          context.run(routine.body);
        });
      }
    });
  }

  /** Runs the queue's events, which are of these kinds. `count` have been run in this settling already. */
  private drain(queue: QueueRegisters, kinds: readonly number[], count: number): void {
    const { build } = this;
    const trail = Array.from({ length: TRAIL }, () => build.register());
    for (const register of trail) {
      build.set(register, number(0));
    }
    build.block((leave) =>
      build.uncountedLoop(count, number(LIMITS.events + 1), (pass) => {
        build.spend(1, build.rulebook.events[kinds[0]].at);
        const position = this.nextPosition(queue);
        const entry = this.peek(queue, position, entryWidth(build));
        const [event, fighter] = entry;
        build.emit({ do: "dequeue", queue: queue.register, position });
        build.set(queue.length, apply("-", queue.length, number(1)));
        build.when(apply(">", pass, number(LIMITS.events - TRAIL)), () => {
          const latest = apply("+", apply("*", event, number(build.seats.length)), fighter);
          for (const [index, register] of trail.entries()) {
            build.set(register, trail[index + 1] ?? latest);
          }
        });
        const cases = kinds.map((word) => ({ word }));
        build.byWord(event, cases, ({ word: kind }) => {
          this.requireWithinLimit(kind, pass, trail);
          this.runEntry(kind, entry);
        });
        this.look();
        build.when(apply("==", queue.length, number(0)), leave);
      }),
    );
  }

  private runEntry(kind: number, entry: readonly Register[]): void {
    const { build } = this;
    const [, fighter, foe] = entry;
    const inputs = entry.slice(ENTRY_HEAD, ENTRY_HEAD + build.rulebook.events[kind].inputs.length);
    asEachRole(build, { ...fighter, among: listenersOf(build, kind) }, (me) => {
      const isBuiltIn = kind < BUILT_IN_EVENTS.length;
      this.run(kind, me, isBuiltIn ? NO_FOE : { ...foe, among: possibleFoes(build, me) }, inputs);
    });
  }

  private nextPosition(queue: QueueRegisters): Expression {
    const { build } = this;
    const { eventOrder } = build.rulebook;
    if (!eventOrder) {
      return number(0);
    }
    const contest = new Contest(build, eventOrder.ties === "random");
    build.uncountedLoop(0, queue.length, (position) => {
      const [, fighter] = this.peek(queue, position, 2);
      asEachRole(build, { ...fighter, among: [...build.seats.keys()] }, (me) => {
        const rank = classOf(build, me).eventOrder;
        contest.offer(position, rank ? new Frame(build, me, NO_FOE, null).value(rank) : number(0));
      });
    });
    return contest.winner;
  }

  private peek(queue: QueueRegisters, position: Expression, width: number): Register[] {
    const entry = Array.from({ length: width }, () => this.build.register());
    const registers = entry.map(({ index }) => index);
    this.build.emit({ do: "peek", queue: queue.register, position, registers });
    return entry;
  }

  private requireWithinLimit(kind: number, pass: Register, trail: readonly Register[]): void {
    const { build } = this;
    const { events } = build.rulebook;
    const { length } = build.seats;
    const explain = (codes: readonly number[], names: readonly string[]): string => {
      const chain = codes.map(
        (code) => `${names[code % length]}'s ${events[Math.floor(code / length)].name}`,
      );
      return `Events can follow each other up to ${grouped(LIMITS.events)} times before the fight moves on, and these go past that: … → ${chain.join(" → ")}. Give the chain a way to end, such as \`if me.standing\` or a var that runs down.`;
    };
    const holds = apply("<", pass, number(LIMITS.events));
    build.require(holds, events[kind].at, "events", explain, ...trail);
  }
}

/** The events that a script, or a look, may put in the queue. */
function queuedKinds(build: Builder): number[] {
  return [...build.rulebook.events.keys()].filter((kind) =>
    listenersOf(build, kind).some((one) =>
      kind === START ? build.seats[one].summon : kind === FALLS || kind >= BUILT_IN_EVENTS.length,
    ),
  );
}

/** A `target` can make a foe of an ally, and `first(foes)` can be nobody. */
function possibleFoes(build: Builder, me: Expression): number[] {
  const { seats, rulebook } = build;
  const isAimed = seats.some((seat) => rulebook.classes[seat.class].target);
  const { side } = seatOf(build, me);
  return [NOBODY, ...[...seats.keys()].filter((one) => isAimed || seats[one].side !== side)];
}
