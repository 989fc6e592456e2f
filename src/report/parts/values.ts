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
