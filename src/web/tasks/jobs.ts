import { playDodgeball } from "../dodgeball/outcome.js";
import { inspect } from "../lab/inspect.js";
import { LAB_JOBS } from "../lab/jobs.js";

/** What a job is given besides its input. */
export interface Reporter {
  readonly onProgress: (done: number) => void;
  /** Sends an answer that stands if the job is stopped. */
  readonly onDraft: (draft: unknown) => void;
}

/** All that a worker can do. Inputs and outputs are plain data. */
export const JOBS = { dodgeball: playDodgeball, inspect, ...LAB_JOBS };

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type OutputOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
