import type { StatValue } from "../model.js";
import { writeStatValue } from "./cell.js";
import type { DecimalMark } from "./number.js";

const BOOLEAN_PAIRS: readonly (readonly [yes: string, no: string])[] = [
  ["yes", "no"],
  ["y", "n"],
  ["true", "false"],
  ["t", "f"],
  ["1", "0"],
];

export interface Style {
  /** The text that the cell held, without its padding. */
  readonly old: string;
  readonly decimal: DecimalMark;
  /** Whether to spend a zero, and give up grouping, to show the decimal mark beyond doubt. */
  readonly explicit: boolean;
}

/** A new value, written the way that the one before it was. */
export function restyled(value: StatValue, style: Style): string {
  if (typeof value === "number") {
    return restyledNumber(value, style);
  }
  return typeof value === "boolean" ? restyledBoolean(value, style.old) : writeStatValue(value);
}

function restyledBoolean(value: boolean, old: string): string {
  const pair = BOOLEAN_PAIRS.find((words) => words.includes(old.toLowerCase())) ?? BOOLEAN_PAIRS[0];
  const word = pair[value ? 0 : 1];
  if (!/^[A-Z]/.test(old)) {
    return word;
  }
  return /[a-z]/.test(old) ? word[0].toUpperCase() + word.slice(1) : word.toUpperCase();
}

function restyledNumber(value: number, { old, decimal, explicit }: Style): string {
  const suffix = /\s?[%+]$/.exec(old)?.[0] ?? "";
  const [mantissa, power] = Math.abs(value).toExponential().split("e");
  const digits = String(Number(`${mantissa}e${Number(power) + (suffix.endsWith("%") ? 2 : 0)}`));
  if (digits.includes("e")) {
    return String(value).replace(".", decimal);
  }
  const [oldWhole, oldFraction = ""] = old.slice(0, old.length - suffix.length).split(decimal);
  const [whole, fraction = ""] = digits.split(".");

  // A final zero shows that the cell has a fixed number of decimals, as in "12.0" or "0.50".
  let places = Math.max(fraction.length, /^\d*0$/.test(oldFraction) ? oldFraction.length : 0);
  if (explicit) {
    places = places === 3 ? 4 : Math.max(1, places);
  }
  const group = explicit ? "" : (/\d([.,\s'’])\d{3}$/.exec(oldWhole)?.[1] ?? "");
  const plus = old.startsWith("+") ? "+" : "";
  return (
    (value < 0 ? "-" : plus) +
    whole.replace(/\B(?=(\d{3})+$)/g, group) +
    (places > 0 ? decimal + fraction.padEnd(places, "0") : "") +
    suffix
  );
}
