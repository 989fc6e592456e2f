// The thread that works out a command's answer. See `LongQuestion`.

import { availableParallelism } from "node:os";
import { parentPort } from "node:worker_threads";
import { advise } from "../../analysis/advise/advise.js";
import type { MethodOptions } from "../../analysis/assess/method.js";
import { build } from "../../analysis/build/build.js";
import { check } from "../../analysis/goals/check.js";
import { odds } from "../../analysis/odds/odds.js";
import { vary } from "../../analysis/odds/vary.js";
import { price } from "../../analysis/price/price.js";
import type { PracticeScore } from "../../analysis/runner/task.js";
import { ThreadPool } from "../../analysis/runner/thread-pool.js";
import type { GridRowReader } from "../../analysis/tournament/grid-totals.js";
import { tournament } from "../../analysis/tournament/tournament.js";
import { tune } from "../../analysis/tune/tune.js";
import { why } from "../../analysis/why/why.js";
import { serve, type Tell } from "../../core/workers.js";
import { threadAt } from "./start-thread.js";

const QUESTIONS = { odds, vary, why, advise, tournament, check, tune, build, price };

/** The library's functions that this thread can call. */
export type LabQuestions = typeof QUESTIONS;

export interface QuestionInput {
  /** All but the options. */
  readonly args: readonly unknown[];
  readonly options: MethodOptions;
  /** Undefined leaves it to the machine and the length of the work. */
  readonly threads: number | undefined;
  readonly wantsProvisional: boolean;
  readonly wantsPractice: boolean;
  readonly wantsRows: boolean;
}

export type QuestionNews =
  | { readonly done: number }
  | { readonly practice: PracticeScore }
  | { readonly provisional: unknown }
  | { readonly row: Parameters<GridRowReader> };

/** Each thread may hold a solver's graph, so more than this are used only on request. */
const USUAL_THREADS = 8;

function answer(name: string, input: QuestionInput, tell: Tell<QuestionNews>): Promise<unknown> {
  const { args, threads } = input;
  const count = threads ?? Math.min(USUAL_THREADS, availableParallelism());
  const poolThread = threadAt(new URL("pool-thread.js", import.meta.url));
  const onProvisional = (provisional: unknown): unknown => tell({ provisional });
  const readRow: GridRowReader = (...row) => tell({ row });
  const options = {
    ...input.options,
    pool: new ThreadPool(poolThread, count, threads !== undefined),
    onProgress: (done: number) => tell({ done }),
    onPractice: input.wantsPractice ? (practice: PracticeScore) => tell({ practice }) : undefined,
    onProvisional: input.wantsProvisional ? onProvisional : undefined,
    onPatch: onProvisional,
    readRow: input.wantsRows ? readRow : undefined,
  };
  return Reflect.apply(QUESTIONS[name as keyof LabQuestions], undefined, [...args, options]);
}

parentPort?.on(
  "message",
  serve(answer, (reply) => parentPort?.postMessage(reply)),
);
