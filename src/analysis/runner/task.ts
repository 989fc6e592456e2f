import type { Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";

/** How a match goes under what has been learnt of it so far. */
export interface PracticeScore {
  /** Those of the first side. */
  readonly fighters: readonly string[];
  /** How many fights have been practised. */
  readonly fights: number;
  /** The formula that `mean` is of. Null where that is the first side's score. */
  readonly aim: string | null;
  readonly mean: number;
  readonly uncertainty: number;
}

export type OnPractice = (soFar: PracticeScore) => void;

/** A kind of job. Its input and output are plain data, so that any thread can do it. */
export interface Task<Input, Output> {
  /** How a pool thread finds it in its list of tasks. */
  readonly name: string;
  /** `onPractice` is given only on the thread that shares the jobs out. */
  run(game: Game, input: Input, onPractice?: OnPractice): Work<Output>;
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
