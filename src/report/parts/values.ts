// Stats and lists of names, as people read them.

import type { FighterState, Value } from "../../core/events.js";
import { grouped, listed, printable } from "../../core/text.js";

/** A stat as people read it: 0.1 + 0.2 is 0.3. */
export function showValue(value: Value): string {
  if (typeof value === "number") {
    const digits = Math.abs(value) < 1 ? value.toPrecision(4) : value.toFixed(3);
    return String(Number.isInteger(value) ? value : Number(digits));
  }
  if (typeof value === "boolean") {
    return value ? "yes" : "no";
  }
  return printable(value) || "none";
}

/** "might 3, kind blade". */
export function showValues(values: FighterState): string {
  const shown = Object.entries(values).map(([name, value]) => `${name} ${showValue(value)}`);
  // A hand of cards has commas of its own.
  return printable(shown.join(shown.some((it) => it.includes(", ")) ? "; " : ", "));
}

const MOST_NAMED = 4;

/** "a, b, c and 5 more", in no more than `most` parts. */
export function few(items: readonly string[], most: number = MOST_NAMED): string {
  const more = `${grouped(items.length - most + 1)} more`;
  return listed(items.length > most ? [...items.slice(0, most - 1), more] : items, "and");
}

/** The first few of a long list, and a count of the rest. */
export function firstFew(items: readonly string[], most: number): string {
  return items.length > most + 1
    ? `${items.slice(0, most).join(", ")} and ${items.length - most} more`
    : items.join(", ");
}

/** Without those that are 0, no or empty, which go without saying. */
export function withoutBlanks(values: FighterState): FighterState {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => !isBlank(value)));
}

/** Whether a list is still empty, or a flag still off, as at the start of the fight. */
export function isIdle(value: Value, start: Value): boolean {
  return typeof value !== "number" && isBlank(value) && value === start;
}

function isBlank(value: Value): boolean {
  return !value || value === "none" || value === "0";
}

/** The rules call no pick `nobody`, even among cards. */
export function showPick(pick: Value): string {
  return pick === "nobody" ? "none" : showValue(pick);
}

/** "Neither goal", "2 of 3 goals", "All 5 goals". */
export function howMany(some: number, all: number, noun: string): string {
  if (some === 0) {
    return all === 2 ? `Neither ${noun}` : `None of the ${grouped(all)} ${noun}s`;
  }
  const which = some === all ? "All" : `${grouped(some)} of`;
  return some === 2 && all === 2 ? `Both ${noun}s` : `${which} ${grouped(all)} ${noun}s`;
}

/** Neighbours that have the same key. */
export function runsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const starts = [...items.keys()].filter(
    (at) => at === 0 || keyOf(items[at]) !== keyOf(items[at - 1]),
  );
  return starts.map((start, at) => items.slice(start, starts[at + 1]));
}
