import { EXAMINE, SAMPLE } from "../odds/assess.js";
import type { Task } from "../runner/task.js";
import { PLAY_PAIRINGS } from "../tournament/pairings.js";
import { STUDY_ABILITY } from "../why/abilities.js";
import { STUDY_STAT } from "../why/breakpoint.js";

/** What a pool thread can do. Each one loads all of these, so none may import a file reader. */
export const TASKS: readonly Task<unknown, unknown>[] = [
  EXAMINE,
  SAMPLE,
  PLAY_PAIRINGS,
  STUDY_ABILITY,
  STUDY_STAT,
];
