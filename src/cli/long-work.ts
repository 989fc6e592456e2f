import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { MethodOptions } from "../analysis/odds/method.js";
import type { StartThread } from "../analysis/runner/messages.js";
import type { RunOptions } from "../analysis/runner/runner.js";
import { ThreadPool } from "../analysis/runner/thread-pool.js";
import { readWhole, refusal } from "../games/checks.js";
import { readings } from "../rules/roster/number.js";
import type { WorkOptions } from "./lab-options.js";
import { notice } from "./output.js";
import { ProgressBar } from "./progress.js";

const MOST_THREADS = 64;
/** Each thread may hold a solver's graph, so more than this are used only on request. */
const USUAL_THREADS = 8;
const INTERRUPTED = 130;

/**
 * Runs an analysis with the threads and method that the options ask for, and a progress bar.
 * Ctrl-C aborts its signal. If that makes it fail, the program ends, after any `lastWords`.
 */
export async function longWork<Result>(
  label: string,
  options: WorkOptions,
  analyse: (options: MethodOptions & RunOptions) => Promise<Result>,
  lastWords: () => Promise<void> = async () => {},
): Promise<Result> {
  const method = readMethod(options);
  const pool = poolFor(options);
  const bar = new ProgressBar(label);
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  // Only once, so that a second Ctrl-C kills even work that does not listen.
  process.once("SIGINT", stop);
  try {
    const { signal } = stopper;
    return await analyse({ ...method, pool, signal, onProgress: (done) => bar.show(done) });
  } catch (error) {
    if (stopper.signal.aborted) {
      bar.clear();
      notice("Stopped.");
      await lastWords();
      process.exit(INTERRUPTED);
    }
    throw error;
  } finally {
    process.off("SIGINT", stop);
    bar.clear();
    pool.close();
  }
}

function readMethod({ method, samples, precision, seed }: WorkOptions): MethodOptions {
  return {
    method,
    seed,
    samples: readNumber(samples, "--samples", "100000"),
    precision: readNumber(precision, "--precision", "0.1%"),
  };
}

export function readNumber(
  text: string | undefined,
  flag: string,
  example: string,
): number | undefined {
  const value = text === undefined ? undefined : readings(text.trim())["."];
  if (value === null) {
    throw refusal(flag, `a number, such as ${example}`, text);
  }
  return value;
}

function poolFor({ threads }: WorkOptions): ThreadPool {
  return threads === undefined
    ? new ThreadPool(startThread, Math.min(USUAL_THREADS, availableParallelism()), false)
    : new ThreadPool(
        startThread,
        readWhole(threads, { name: "--threads", min: 1, max: MOST_THREADS }),
        true,
      );
}

const startThread: StartThread = (onReply) => {
  // This file is built into dist/chunks.
  const worker = new Worker(new URL("../thread.js", import.meta.url));
  worker.on("message", onReply);
  worker.on("error", (error) => onReply({ kind: "crashed", error }));
  return {
    send: (message) => worker.postMessage(message),
    close: () => void worker.off("message", onReply).terminate(),
  };
};
