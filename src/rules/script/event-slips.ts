import { quote } from "../../core/text.js";
import type { Rulebook } from "../model.js";
import { partsIn } from "../parts.js";
import {
  type Block,
  BUILT_IN_EVENTS,
  type FieldRead,
  type Formula,
  type Statement,
} from "../program.js";
import type { Source } from "../yaml/source.js";

// Notices for events that load and run, but probably not as their writer means.

type Rules = Pick<Rulebook, "classes" | "events" | "fields" | "stats" | "initiative">;

/** By `placeOf` a field: the waiting event that will change it. */
type Pending = Map<string, string>;

export function noticeEventSlips(source: Source, rules: Rules): void {
  for (const { events, initiative } of rules.classes) {
    for (const { body } of events[BUILT_IN_EVENTS.indexOf("turnStart")]) {
      // A lone `return` is how a script says that it does nothing.
      noticeIdleReturns(source, body.length === 1 && body[0].kind === "return" ? [] : body);
    }
    if (initiative && rules.initiative?.each === "fight") {
      noticeStaleInitiative(source, rules, initiative);
    }
  }
  if (rules.events.length > BUILT_IN_EVENTS.length) {
    new EarlyReads(source, rules).noticeAll();
  }
}

/** A `return` with nothing after it in `turnStart` can only have been meant to skip the turn. */
function noticeIdleReturns(source: Source, block: Block): void {
  const last = block.at(-1);
  if (last?.kind === "return") {
    source.notice(
      last.at,
      "This `return` ends only the `turnStart` script, and the fighter still takes its turn. To skip the turn, start `turn` itself with a line such as `if stunned { stunned = false; return }`.",
    );
  } else if (last?.kind === "if") {
    noticeIdleReturns(source, last.yes);
    noticeIdleReturns(source, last.no);
  }
}

function noticeStaleInitiative(source: Source, { classes, fields }: Rules, formula: Formula): void {
  const scripts = classes.map(({ events }) => events[BUILT_IN_EVENTS.indexOf("roundStart")]);
  const changed = fieldsStoredIn(scripts, true).map(({ field }) => field);
  const read = fieldsReadIn(formula, true).find(({ field }) => changed.includes(field));
  if (read) {
    source.notice(
      read.at,
      `\`roundStart\` changes ${quote(fields[read.field].name)}, but initiative is worked out only once a fight, so later rounds keep the first one's order. Write \`initiative: { by: ..., each: round }\`.`,
    );
  }
}

/** Finds where a script reads what an event that it has just queued is yet to change. */
class EarlyReads {
  readonly #source: Source;
  readonly #rules: Rules;
  /** By event. */
  readonly #stored: FieldRead[][];
  /** The stats that the script in hand changes itself, which it has its own reason to read. */
  #ownStats: number[] = [];

  constructor(source: Source, rules: Rules) {
    this.#source = source;
    this.#rules = rules;
    this.#stored = rules.events.map((_, event) =>
      fieldsStoredIn(
        rules.classes.map(({ events }) => events[event]),
        false,
      ),
    );
  }

  noticeAll(): void {
    const { classes, stats } = this.#rules;
    const called = partsIn(classes, true).flatMap((it) => (it.kind === "call" ? it.routines : []));
    const others = classes.flatMap(({ abilities, events }) => [...abilities, ...events.flat()]);
    const scripts = [...called, ...others].flatMap((it) => (it ? [it.body] : []));
    for (const script of new Set([...classes.map(({ turn }) => turn), ...scripts])) {
      this.#ownStats = fieldsStoredIn(script, false)
        .map(({ field }) => field)
        .filter((field) => field < stats.length);
      this.#follow(script, new Map());
    }
  }

  /** Gives what is pending for the statements after the block. */
  #follow(block: Block, before: Pending): Pending {
    let pending = new Map(before);
    for (const statement of block) {
      this.#noticeReads(statement, pending);
      if (statement.kind === "return") {
        return new Map();
      }
      if (statement.kind === "queue") {
        this.#addPending(statement, pending);
      } else if (statement.kind === "if") {
        const branches = [statement.yes, statement.no].map((it) => this.#follow(it, pending));
        pending = new Map(branches.flatMap((branch) => [...branch]));
      } else if ("body" in statement) {
        pending = new Map([...pending, ...this.#follow(statement.body, pending)]);
      }
    }
    return pending;
  }

  #noticeReads(statement: Statement, pending: Pending): void {
    const own = { ...statement, yes: null, no: null, body: null, target: null };
    for (const read of pending.size > 0 ? fieldsReadIn(own, false) : []) {
      const place = placeOf(ownerOf(read.of), read.field);
      const event = pending.get(place);
      if (event) {
        pending.delete(place);
        this.#source.notice(
          read.at,
          `This reads ${quote(this.#rules.fields[read.field].name)} before the event ${quote(event)} has changed it: an event waits until this script has ended. To have it run at once, make it an action.`,
        );
      }
    }
  }

  #addPending({ of, event }: Statement & { kind: "queue" }, pending: Pending): void {
    const callee = ownerOf(of);
    const itsFoe = callee === "me" ? "foe" : "me";
    for (const { of: owner, field } of this.#stored[event]) {
      const whose = owner.kind === "me" ? callee : owner.kind === "foe" ? itsFoe : null;
      if (whose && !this.#ownStats.includes(field)) {
        pending.set(placeOf(whose, field), this.#rules.events[event].name);
      }
    }
  }
}

/** Null where two such formulas need not be the same fighter. */
function ownerOf(fighter: Formula): string | null {
  if (fighter.kind === "local") {
    return `local ${fighter.local.name}`;
  }
  return fighter.kind === "me" || fighter.kind === "foe" ? fighter.kind : null;
}

function placeOf(owner: string | null, field: number): string {
  return `${owner} ${field}`;
}

function fieldsReadIn(root: unknown, intoCalls: boolean): (Formula & FieldRead)[] {
  return partsIn(root, intoCalls).flatMap((it) => (it.kind === "field" && !it.start ? it : []));
}

function fieldsStoredIn(root: unknown, intoCalls: boolean): FieldRead[] {
  return partsIn(root, intoCalls).flatMap((it) =>
    it.kind === "assign" && it.target.kind === "field" ? it.target : [],
  );
}
