import { LIMITS } from "../../rules/limits.js";
import { NOBODY, type Routine, type Statement } from "../../rules/program.js";
import { apply, number } from "../plan/expressions.js";
import { ENTRY_HEAD, type Expression } from "../plan/plan.js";
import type { Builder } from "./builder.js";
import type { ScriptContext } from "./context.js";
import { byRole, classOf, ifSomebody } from "./fighters.js";

export function entryWidth({ rulebook }: Builder): number {
  return ENTRY_HEAD + Math.max(...rulebook.events.map(({ inputs }) => inputs.length));
}

/** The fighter must be of one role. */
export function eventScriptsOf(
  build: Builder,
  fighter: Expression,
  event: number,
): readonly Routine[] {
  return classOf(build, fighter).events[event];
}

/** The fighters for whom the event has a script. For the others it is never queued. */
export function listenersOf({ rulebook, seats }: Builder, event: number): number[] {
  return [...seats.keys()].filter(
    (one) => rulebook.classes[seats[one].class].events[event].length > 0,
  );
}

/** Adds an event to the queue of the script being written. The fighter must be of one role. */
export function enqueue(
  build: Builder,
  event: number,
  fighter: Expression,
  foe: Expression = number(NOBODY),
  inputs: readonly Expression[] = [],
): void {
  const { queue } = build;
  if (eventScriptsOf(build, fighter, event).length === 0) {
    return;
  }
  if (!queue) {
    throw new TypeError("Only a script that settles can queue an event.");
  }
  const given = [number(event), fighter, foe, ...inputs];
  const values = Array.from({ length: entryWidth(build) }, (_, at) => given[at] ?? number(0));
  // A longer queue could only end in the same fault.
  build.when(apply("<=", queue.length, number(LIMITS.events)), () => {
    build.emit({ do: "enqueue", queue: queue.register, position: queue.length, values });
    build.set(queue.length, apply("+", queue.length, number(1)));
  });
}

/** A call of one of the rulebook's own events. */
export function queueOwnEvent(
  context: ScriptContext,
  { of, event, inputs }: Extract<Statement, { kind: "queue" }>,
): void {
  const { build } = context;
  ifSomebody(build, context.value(of), (callee) => {
    const values = context.values(inputs).map((input) => build.pin(input));
    byRole(build, callee, (one) => enqueue(build, event, one, context.enter(one).foe, values));
  });
}
