import { WhoWinsError } from "../core/error.js";
import { grouped, quote } from "../core/text.js";

/** A whole number that a game asks for. */
export interface Whole {
  /** As it starts a sentence: "Max level". */
  readonly name: string;
  readonly min: number;
  readonly max: number;
}

const WHOLE = /^[+-]?(\d+|[1-9]\d{0,2}(,\d{3})+)$/;

/** The games' error for bad input: what is allowed, and the value that was not. */
export function refusal(name: string, allowed: string, value: unknown): WhoWinsError {
  return new WhoWinsError("input", `${name} must be ${allowed}, not ${show(value)}.`);
}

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

export function checkObject(value: unknown, name: string): void {
  if (typeof value !== "object" || value === null) {
    throw refusal(name, "an object", value);
  }
}

export function checkSeed(seed: unknown): void {
  if (seed !== undefined && typeof seed !== "string") {
    throw refusal("The seed", "text", seed);
  }
}

function show(value: unknown): string {
  switch (typeof value) {
    case "string":
      return quote(value);
    case "object":
      return value === null ? "null" : "an object";
    case "function":
      return "a function";
    case "bigint":
      return `${value}n`;
    default:
      return String(value);
  }
}
