import { WhoWinsError } from "../../core/error.js";
import type { Work } from "../../engine/work.js";

/** Null where the rules fail, for fights that nobody asked for, such as those of an edit. */
export function* unlessFaulty<Result>(work: Work<Result>): Work<Result | null> {
  try {
    return yield* work;
  } catch (error) {
    if (error instanceof WhoWinsError && ["fault", "rulebook"].includes(error.code)) {
      return null;
    }
    throw error;
  }
}
