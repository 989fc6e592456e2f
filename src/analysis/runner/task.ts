import type { Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";

/** A kind of job. Its input and output are plain data, so that any thread can do it. */
export interface Task<Input, Output> {
  /** How a pool thread finds it in its list of tasks. */
  readonly name: string;
  run(game: Game, input: Input): Work<Output>;
}

export type JobResult<Output> = { readonly output: Output } | { readonly error: unknown };

export interface Job {
  readonly task: string;
  readonly game: Game;
  readonly input: unknown;
  settle(result: JobResult<unknown>): void;
}

/** Jobs that nobody has started. */
export interface Backlog {
  readonly left: number;
  claim(): Job;
}
