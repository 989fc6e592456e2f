import { grouped } from "../../../core/text.js";
import { LIMITS } from "../../../rules/limits.js";
import { BUILT_IN_EVENTS, type BuiltInEvent, NOBODY } from "../../../rules/program.js";
import { isLate } from "../../lineup.js";
import { apply, both, number, TRUE } from "../../plan/expressions.js";
import { ENTRY_HEAD, type Expression, type Register, type Script } from "../../plan/plan.js";
import { NO_FOE } from "../emit/context.js";
import { classOf, seatOf } from "../emit/fighters.js";
import type { PlanWriter, QueueRegisters } from "../emit/plan-writer.js";
import { hasPresence, isPresent, summonSeatsOf, waveSeatsOf } from "../emit/presence.js";
import { bindInputs } from "../language/calls.js";
import { Frame } from "../language/frame.js";
import { enqueue, entryWidth, eventScriptsOf, listenersOf } from "../language/queue.js";
import { Contest } from "./contest.js";
import { asEachRole, eachFighter, eachOf, look, stands, withoutFoe } from "./seating.js";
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
export function hasEvent(writer: PlanWriter, event: BuiltInEvent, fighter?: Expression): boolean {
  return listenersOf(writer, BUILT_IN_EVENTS.indexOf(event)).some(
    (one) => !fighter || writer.among(fighter).includes(one),
  );
}

export function needsQueue(writer: PlanWriter): boolean {
  return writer.rulebook.eventOrder !== null || queuedKinds(writer).length > 0;
}

/** Writes a script in which events can be queued. It must end by settling. */
export function scriptWithEvents(
  writer: PlanWriter,
  kind: Script["kind"],
  fighter: Expression,
  write: (settling: Settling) => void,
): void {
  writer.script(kind, fighter, () => {
    const queue = needsQueue(writer)
      ? { register: writer.variable(number(0)).index, length: writer.variable(number(0)) }
      : null;
    const writeWith = (stoodMark: number | null): void =>
      writer.within({ queue, stoodMark }, () => write(new Settling(writer)));
    if (hasEvent(writer, "falls")) {
      writer.withMark(writeWith);
    } else {
      writeWith(null);
    }
  });
}

export class Settling {
  private readonly writer: PlanWriter;

  constructor(writer: PlanWriter) {
    const stood = writer.around.stoodMark;
    this.writer = writer;
    if (stood !== null) {
      this.eachListener(FALLS, "everyone", (me) =>
        writer.store(writer.field(me, stood), stands(writer, me)),
      );
    }
  }

  /** Queues these events, in this order, and settles. */
  settle(...due: readonly Due[]): void {
    const { writer } = this;
    const isSeveral = due.length > 1 || due[0]?.fighter === "everyone";
    const isRanked = isSeveral && writer.rulebook.eventOrder !== null;
    const kinds = new Set(queuedKinds(writer));
    let count = 0;
    if (due.length === 0) {
      this.look();
    }
    for (const { event, fighter } of due) {
      const kind = BUILT_IN_EVENTS.indexOf(event);
      const listeners = listenersOf(writer, kind);
      if (isRanked && listeners.length > 0) {
        kinds.add(kind);
        this.eachDue(kind, fighter, (me) => enqueue(writer, kind, me));
      } else {
        count +=
          fighter === "everyone" ? listeners.filter((one) => !isLate(writer.seats[one])).length : 1;
        this.eachDue(kind, fighter, (me) => {
          this.run(kind, me, NO_FOE, []);
          this.look();
        });
      }
    }
    const { queue } = writer.around;
    if (queue && kinds.size > 0) {
      writer.when(apply(">", queue.length, number(0)), () => this.drain(queue, [...kinds], count));
    }
    settleSlots(writer);
  }

  /** Those for whom the event is queued. One whom an earlier event of this settling summons is not among them. */
  private eachDue(kind: number, fighter: Due["fighter"], write: (me: Expression) => void): void {
    const { writer } = this;
    this.eachListener(kind, fighter, (me) => {
      const isFresh = hasPresence(writer, me, "fresh");
      const wasIn = both(isPresent(writer, me), apply("not", isFresh));
      writer.when(fighter === "newcomers" ? isFresh : wasIn, () => write(me));
    });
  }

  private eachListener(
    kind: number,
    fighter: Due["fighter"],
    write: (me: Expression) => void,
  ): void {
    const { writer } = this;
    const visit = (one: Expression): void =>
      asEachRole(writer, one, (me) => eventScriptsOf(writer, me, kind).length > 0 && write(me));
    if (fighter === "everyone") {
      eachFighter(writer, visit);
    } else if (fighter === "newcomers") {
      for (const side of waveSeatsOf(writer)) {
        eachOf(writer, side, visit);
      }
    } else {
      visit(fighter);
    }
  }

  private look(): void {
    const { writer } = this;
    const stood = writer.around.stoodMark;
    const hasEvents = writer.rulebook.events.some(
      (_, kind) => listenersOf(writer, kind).length > 0,
    );
    if (hasEvents || summonSeatsOf(writer).length > 0) {
      look(writer);
    }
    if (stood !== null) {
      this.eachListener(FALLS, "everyone", (me) => {
        const now = writer.pin(stands(writer, me));
        writer.when(both(apply("not", now), writer.field(me, stood)), () =>
          enqueue(writer, FALLS, me),
        );
        writer.store(writer.field(me, stood), now);
      });
    }
  }

  private run(kind: number, me: Expression, foe: Expression, inputs: readonly Expression[]): void {
    const { writer } = this;
    const isPassedOver = NOT_WHILE_OUT.includes(writer.rulebook.events[kind].name);
    writer.when(isPassedOver ? stands(writer, me) : TRUE, () => {
      writer.emit({ do: "event", event: kind, fighter: me, values: inputs });
      for (const routine of eventScriptsOf(writer, me, kind)) {
        writer.scoped(() => {
          const context = new Frame(writer, me, foe, null);
          bindInputs(context, routine, inputs);
          context.run(routine.body);
        });
      }
    });
  }

  /** Runs the queue's events, which are of these kinds. `count` have been run in this settling already. */
  private drain(queue: QueueRegisters, kinds: readonly number[], count: number): void {
    const { writer } = this;
    const trail = Array.from({ length: TRAIL }, () => writer.variable(number(0)));
    writer.block((leave) =>
      writer.uncountedLoop(count, number(LIMITS.events + 1), (pass) => {
        writer.spend(1, writer.rulebook.events[kinds[0]].at);
        const position = this.nextPosition(queue);
        const entry = this.peek(queue, position, entryWidth(writer));
        const [event, fighter] = entry;
        writer.emit({ do: "dequeue", queue: queue.register, position });
        writer.set(queue.length, apply("-", queue.length, number(1)));
        writer.when(apply(">", pass, number(LIMITS.events - TRAIL)), () => {
          const latest = apply("+", apply("*", event, number(writer.seats.length)), fighter);
          for (const [index, register] of trail.entries()) {
            writer.set(register, trail[index + 1] ?? latest);
          }
        });
        const cases = kinds.map((word) => ({ word }));
        writer.byWord(event, cases, ({ word: kind }) => {
          this.requireWithinLimit(kind, pass, trail);
          this.runEntry(kind, entry);
        });
        this.look();
        writer.when(apply("==", queue.length, number(0)), leave);
      }),
    );
  }

  private runEntry(kind: number, entry: readonly Register[]): void {
    const { writer } = this;
    const [, fighter, foe] = entry;
    const inputs = entry.slice(ENTRY_HEAD, ENTRY_HEAD + writer.rulebook.events[kind].inputs.length);
    asEachRole(writer, { ...fighter, among: listenersOf(writer, kind) }, (me) => {
      const isBuiltIn = kind < BUILT_IN_EVENTS.length;
      this.run(kind, me, isBuiltIn ? NO_FOE : { ...foe, among: possibleFoes(writer, me) }, inputs);
    });
  }

  private nextPosition(queue: QueueRegisters): Expression {
    const { writer } = this;
    const { eventOrder } = writer.rulebook;
    if (!eventOrder) {
      return number(0);
    }
    const contest = new Contest(writer, eventOrder.ties === "random");
    writer.uncountedLoop(0, queue.length, (position) => {
      const [, fighter] = this.peek(queue, position, 2);
      asEachRole(writer, { ...fighter, among: [...writer.seats.keys()] }, (me) => {
        const rank = classOf(writer, me).eventOrder;
        contest.offer(position, rank ? withoutFoe(writer, me).value(rank) : number(0));
      });
    });
    return contest.winner;
  }

  private peek(queue: QueueRegisters, position: Expression, width: number): Register[] {
    const entry = Array.from({ length: width }, () => this.writer.register());
    const registers = entry.map(({ index }) => index);
    this.writer.emit({ do: "peek", queue: queue.register, position, registers });
    return entry;
  }

  private requireWithinLimit(kind: number, pass: Register, trail: readonly Register[]): void {
    const { writer } = this;
    const { events } = writer.rulebook;
    const { length } = writer.seats;
    const explain = (codes: readonly number[], names: readonly string[]): string => {
      const chain = codes.map(
        (code) => `${names[code % length]}'s ${events[Math.floor(code / length)].name}`,
      );
      return `Events can follow each other up to ${grouped(LIMITS.events)} times before the fight moves on, and these go past that: … → ${chain.join(" → ")}. Give the chain a way to end, such as \`if me.standing\` or a var that runs down.`;
    };
    const holds = apply("<", pass, number(LIMITS.events));
    writer.require(holds, events[kind].at, "events", explain, ...trail);
  }
}

/** The events that a script, or a look, may put in the queue. */
function queuedKinds(writer: PlanWriter): number[] {
  return [...writer.rulebook.events.keys()].filter((kind) =>
    listenersOf(writer, kind).some((one) =>
      kind === START ? writer.seats[one].summon : kind === FALLS || kind >= BUILT_IN_EVENTS.length,
    ),
  );
}

/** A `target` can make a foe of an ally, and `first(foes)` can be nobody. */
function possibleFoes(writer: PlanWriter, me: Expression): number[] {
  const { seats, rulebook } = writer;
  const hasTargets = seats.some((seat) => rulebook.classes[seat.class].target);
  const { side } = seatOf(writer, me);
  return [NOBODY, ...[...seats.keys()].filter((one) => hasTargets || seats[one].side !== side)];
}
