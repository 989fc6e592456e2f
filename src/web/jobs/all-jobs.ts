import { playArena } from "../arena/duel.js";
import { playDodgeball } from "../dodgeball/play.js";
import { importFiles } from "../lab/import.js";
import { inspect } from "../lab/inspect.js";
import { LAB_JOBS } from "../lab/jobs.js";

/** All that a worker can do. Inputs and outputs are plain data. */
export const JOBS = {
  arena: playArena,
  dodgeball: playDodgeball,
  importFiles,
  inspect,
  ...LAB_JOBS,
};

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type OutputOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
