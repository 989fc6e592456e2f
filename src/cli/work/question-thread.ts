// The thread that works out a command's answer. See `LongWork`.

import { availableParallelism } from "node:os";
import { parentPort, Worker } from "node:worker_threads";
import { advise } from "../../analysis/advise/advise.js";
import { check } from "../../analysis/goals/check.js";
import { odds } from "../../analysis/odds/odds.js";
import { vary } from "../../analysis/odds/vary.js";
import type { StartThread } from "../../analysis/runner/messages.js";
import { ThreadPool } from "../../analysis/runner/thread-pool.js";
import type { GridRowReader } from "../../analysis/tournament/grid-totals.js";
import { tournament } from "../../analysis/tournament/tournament.js";
import { tune } from "../../analysis/tune/tune.js";
import { why } from "../../analysis/why/why.js";
import { WhoWinsError } from "../../core/error.js";
import type {
  FromQuestionThread,
  LabQuestions,
  QuestionMessage,
  ToQuestionThread,
} from "./messages.js";

const QUESTIONS: LabQuestions = { odds, vary, why, advise, tournament, check, tune };
/** Each thread may hold a solver's graph, so more than this are used only on request. */
const USUAL_THREADS = 8;

const unreadRows: (() => void)[] = [];

parentPort?.on("message", (message: ToQuestionThread) =>
  message === "rowRead" ? unreadRows.shift()?.() : answer(message),
);

async function answer(question: QuestionMessage): Promise<void> {
  const { name, args, threads } = question;
  const count = threads ?? Math.min(USUAL_THREADS, availableParallelism());
  const provisional = (answer: unknown): void => send({ kind: "provisional", answer });
  const readRow: GridRowReader = (...row) => {
    send({ kind: "row", row });
    return new Promise<void>((resolve) => unreadRows.push(resolve));
  };
  const options = {
    ...question.options,
    pool: new ThreadPool(startPoolThread, count, threads !== undefined),
    onProgress: (done: number) => send({ kind: "progress", done }),
    onProvisional: question.wantsProvisional ? provisional : undefined,
    onPatch: provisional,
    readRow: question.wantsRows ? readRow : undefined,
  };
  try {
    const result = await Reflect.apply(QUESTIONS[name], undefined, [...args, options]);
    send({ kind: "done", result });
  } catch (error) {
    if (!(error instanceof WhoWinsError)) {
      throw error;
    }
    send({ kind: "refused", code: error.code, problems: error.problems });
  }
}

function send(message: FromQuestionThread): void {
  parentPort?.postMessage(message);
}

const startPoolThread: StartThread = (onReply) => {
  const worker = new Worker(new URL("pool-thread.js", import.meta.url));
  worker.on("message", onReply);
  worker.on("error", (error) => onReply({ kind: "crashed", error }));
  return {
    send: (job) => worker.postMessage(job),
    close: () => void worker.off("message", onReply).terminate(),
  };
};
