import { importFiles } from "../game-files/import.js";
import { inspect } from "../game-files/inspect.js";
import { starterGoals } from "../game-files/starter-goals.js";
import { playArena } from "./arena-job.js";
import { BUILD_JOBS } from "./build-jobs.js";
import { playByHand } from "./by-hand-job.js";
import { playDodgeball } from "./dodgeball-job.js";
import { LAB_JOBS } from "./lab-jobs.js";

/** All that a worker can do. Inputs and outputs are plain data. */
export const JOBS = {
  arena: playArena,
  dodgeball: playDodgeball,
  importFiles,
  inspect,
  playByHand,
  starterGoals,
  ...LAB_JOBS,
  ...BUILD_JOBS,
};

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type OutputOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
