import { WhoWinsError } from "./error.js";
import { quote } from "./text.js";

/** The error for a bad value: what is allowed, and the value that was not. */
export function refusal(name: string, allowed: string, value: unknown): WhoWinsError {
  return new WhoWinsError("input", `${name} must be ${allowed}, not ${show(value)}.`);
}

/** A list is refused too, since it would read as an object with nothing set. */
export function checkObject(value: unknown, name: string): void {
  if (typeof value !== "object" || value === null || Symbol.iterator in value) {
    throw refusal(name, "an object", value);
  }
}

/** Null stands for no seed, so that a result's `seed` can always be passed back. */
export function checkSeed(seed: unknown): void {
  if (typeof (seed ?? "") !== "string") {
    throw refusal("The seed", "text", seed);
  }
}

/** The options of a function that reads a file. */
export function checkFileOptions(options: { readonly file?: string }): void {
  // `texts.map(parseRulebook)` passes an index here, which does no harm.
  checkObject(typeof options === "number" ? {} : options, "The options");
  if (typeof (options.file ?? "") !== "string") {
    throw refusal("The option file", "a name for messages to use", options.file);
  }
}

function show(value: unknown): string {
  switch (typeof value) {
    case "string":
      return quote(value);
    case "object":
      return value === null ? "null" : Symbol.iterator in value ? "a list" : "an object";
    case "function":
      return "a function";
    case "bigint":
      return `${value}n`;
    default:
      return String(value);
  }
}
