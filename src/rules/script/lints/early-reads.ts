import { quote } from "../../../core/text.js";
import { everyPart, fieldsStoredBy, type Part, partsOf } from "../../parts.js";
import type { Block, FieldRead, Formula, Statement } from "../../program.js";
import type { Linting } from "./lint.js";

/** By `placeOf` a field: the name of the waiting event that will change it. */
type Pending = ReadonlyMap<string, string>;

/** A script that queues an event, and then reads what the event has yet to change. */
export function lintEarlyReads(linting: Linting): void {
  const { rules, parts, book } = linting;
  if (!parts.some(({ kind }) => kind === "queue")) {
    return;
  }
  const storedByEvent = rules.events.map((_, event) =>
    storesIn(rules.classes.flatMap(({ events }) => events[event].flatMap(({ body }) => body))),
  );
  const routines = [
    ...parts.flatMap((part) => (part.kind === "call" ? part.routines : [])),
    ...rules.classes.flatMap(({ abilities, events }) => [...abilities, ...events.flat()]),
  ];
  const bodies = routines.flatMap((routine) => (routine ? [routine.body] : []));
  for (const script of new Set([...rules.classes.map(({ turn }) => turn), ...bodies])) {
    // A script that changes a stat itself has its own reason to read it.
    const own = new Set(storesIn(script).map(({ field }) => book.stats[field]));
    const awaited = (event: number): FieldRead[] =>
      storedByEvent[event].filter(
        ({ field }) => !(book.stats[field] && own.has(book.stats[field])),
      );
    follow(linting, script, new Map(), awaited);
  }
}

/** Gives what is pending for the statements after the block. */
function follow(
  linting: Linting,
  block: Block,
  before: Pending,
  awaited: (event: number) => FieldRead[],
): Pending {
  let pending = new Map(before);
  const after = (inner: Block): [string, string][] => [...follow(linting, inner, pending, awaited)];
  for (const statement of block) {
    reportReads(linting, statement, pending);
    if (statement.kind === "return") {
      return new Map();
    }
    if (statement.kind === "queue") {
      const callee = ownerOf(statement.of);
      for (const { of, field } of awaited(statement.event)) {
        const itsFoe = callee === "me" ? "foe" : "me";
        const whose = of.kind === "me" ? callee : of.kind === "foe" ? itsFoe : null;
        if (whose) {
          pending.set(placeOf(whose, field), linting.rules.events[statement.event].name);
        }
      }
    } else if (statement.kind === "if") {
      pending = new Map([statement.yes, statement.no].flatMap(after));
    } else if ("body" in statement) {
      pending = new Map([...pending, ...after(statement.body)]);
    }
  }
  return pending;
}

function reportReads(
  { rules, report }: Linting,
  statement: Statement,
  pending: Map<string, string>,
): void {
  const formulas =
    statement.kind === "assign"
      ? [statement.value]
      : partsOf(statement).filter((it) => "type" in it);
  for (const read of pending.size > 0 && statement.kind !== "say"
    ? everyPart(formulas, false)
    : []) {
    if (read.kind !== "field" || read.start) {
      continue;
    }
    const place = placeOf(ownerOf(read.of), read.field);
    const event = pending.get(place);
    if (event) {
      pending.delete(place);
      report(
        read.at,
        `This reads ${quote(rules.fields[read.field].name)} before the event ${quote(event)} has changed it: an event waits until this script has ended. To have it run at once, make it an action. For the old value, keep it in a \`let\` above the call.`,
      );
    }
  }
}

/** A key for the fighter that a formula gives, or null where that may differ at each read. */
function ownerOf(fighter: Formula): string | null {
  if (fighter.kind === "local") {
    return `local ${fighter.local.name}`;
  }
  return fighter.kind === "me" || fighter.kind === "foe" ? fighter.kind : null;
}

function placeOf(owner: string | null, field: number): string {
  return `${owner} ${field}`;
}

function storesIn(script: readonly Part[]): FieldRead[] {
  return everyPart(script, false).flatMap(fieldsStoredBy);
}
