import { LIMITS } from "../../../rules/limits.js";
import { NOBODY, type Routine, type Statement } from "../../../rules/program.js";
import { number, onWholes } from "../../plan/expressions.js";
import { ENTRY_HEAD, type Expression } from "../../plan/plan.js";
import type { ScriptContext } from "../emit/context.js";
import { byRole, classOf, ifSomebody } from "../emit/fighters.js";
import type { PlanWriter } from "../emit/plan-writer.js";

export function entryWidth({ rulebook }: PlanWriter): number {
  return ENTRY_HEAD + Math.max(...rulebook.events.map(({ inputs }) => inputs.length));
}

/** The scripts that the event has for the fighter, who must be of one role. */
export function eventScriptsOf(
  writer: PlanWriter,
  fighter: Expression,
  event: number,
): readonly Routine[] {
  return classOf(writer, fighter).events[event];
}

/** The fighters for whom the event has a script. For the others it is never queued. */
export function listenersOf({ rulebook, seats }: PlanWriter, event: number): number[] {
  return [...seats.keys()].filter(
    (one) => rulebook.classes[seats[one].class].events[event].length > 0,
  );
}

/** Adds an event to the queue of the script being written. The fighter must be of one role. */
export function enqueue(
  writer: PlanWriter,
  event: number,
  fighter: Expression,
  foe: Expression = number(NOBODY),
  inputs: readonly Expression[] = [],
): void {
  const { queue } = writer.around;
  if (eventScriptsOf(writer, fighter, event).length === 0) {
    return;
  }
  if (!queue) {
    throw new TypeError("Only a script that settles can queue an event.");
  }
  const given = [number(event), fighter, foe, ...inputs];
  const values = Array.from({ length: entryWidth(writer) }, (_, at) => given[at] ?? number(0));
  // A longer queue could only end in the same fault.
  writer.when(onWholes("<=", queue.length, number(LIMITS.events)), () => {
    writer.emit({ do: "enqueue", queue: queue.register, position: queue.length, values });
    writer.set(queue.length, onWholes("+", queue.length, number(1)));
  });
}

/** A call of one of the rulebook's own events. */
export function queueOwnEvent(
  context: ScriptContext,
  { of, event, inputs }: Extract<Statement, { kind: "queue" }>,
): void {
  const { writer } = context;
  ifSomebody(writer, context.value(of), (callee) => {
    const values = context.values(inputs).map((input) => writer.pin(input));
    byRole(writer, callee, (one) => enqueue(writer, event, one, context.enter(one).foe, values));
  });
}
