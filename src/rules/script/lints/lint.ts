import type { Position } from "../../../core/error.js";
import type { Rulebook } from "../../model.js";
import type { Part } from "../../parts.js";
import type { Declarations } from "../check/scope/declarations.js";
import type { Origins } from "../check/scope/origins.js";

// A lint refuses a script that would run, but could be meant in two ways. Its message says how to
// write each. Lints see only a rulebook that has no other problem.

export interface Linting {
  readonly book: Declarations;
  readonly rules: Pick<Rulebook, "cardLists" | "classes" | "events" | "fields" | "health">;
  /** Of all the classes' scripts and measures, and of the actions that they call. */
  readonly parts: readonly Part[];
  readonly origins: Origins;
  /** The names of the actions and events that some script calls. */
  readonly called: ReadonlySet<string>;
  /** Whether there is an `initiative` that does not say how often it is worked out. */
  readonly isEachLeftOut: boolean;
  report(at: Position, message: string): void;
}
