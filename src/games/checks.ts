import { refusal } from "../core/arguments.js";
import { grouped } from "../core/text.js";

/** A whole number that a game asks for. */
export interface Whole {
  /** As it starts a sentence: "Max level". */
  readonly name: string;
  readonly min: number;
  readonly max: number;
}

const WHOLE = /^[+-]?(\d+|[1-9]\d{0,2}(,\d{3})+)$/;

/** A program's value, checked. */
export function checkWhole(value: unknown, whole: Whole, written: unknown = value): number {
  const { name, min, max } = whole;
  if (typeof value !== "number" || !Number.isInteger(value) || value < min || value > max) {
    throw refusal(name, `a whole number from ${grouped(min)} to ${grouped(max)}`, written);
  }
  return value;
}

/** A person's text, read as Java's `nextInt` reads it: `+7` and `1,000` pass, and `7.0` does not. */
export function readWhole(text: string, whole: Whole): number {
  const digits = text.trim();
  return checkWhole(WHOLE.test(digits) ? Number(digits.replaceAll(",", "")) : text, whole, text);
}
