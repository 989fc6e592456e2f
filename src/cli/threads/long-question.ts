import type { MethodOptions } from "../../analysis/assess/method.js";
import type { GridRowReader } from "../../analysis/tournament/grid-totals.js";
import { refusal } from "../../core/arguments.js";
import type { PlayOptions } from "../../core/play.js";
import { WorkerLink } from "../../core/workers.js";
import { readWhole } from "../../games/checks.js";
import { readings } from "../../rules/cells/number.js";
import type { QuestionFlags } from "../lab-options.js";
import { notice } from "../output.js";
import { LiveView } from "./live-view.js";
import type { LabQuestions, QuestionInput, QuestionNews } from "./question-thread.js";
import { threadAt } from "./start-thread.js";

type QuestionName = keyof LabQuestions;
type ArgumentsOf<Asked extends QuestionName> =
  Required<Parameters<LabQuestions[Asked]>> extends [...infer Args, unknown] ? Args : never;
type OptionsOf<Asked extends QuestionName> =
  Required<Parameters<LabQuestions[Asked]>> extends [...unknown[], infer Options] ? Options : never;
type ResultOf<Asked extends QuestionName> = Awaited<ReturnType<LabQuestions[Asked]>>;

interface QuestionRequest<Asked extends QuestionName, Provisional> {
  /** For the progress bar. */
  readonly label: string;
  readonly args: ArgumentsOf<Asked>;
  /** Beyond those that the shared flags give. */
  readonly options?: Partial<OptionsOf<Asked>>;
  /** What a terminal shows until the answer comes. */
  readonly provisionalLines?: (answer: Provisional) => Iterable<string>;
  /** Prints the latest provisional answer after Ctrl-C. Otherwise it just stays on the screen. */
  readonly onStop?: (answer: Provisional | undefined) => Promise<void>;
  readonly readRow?: GridRowReader;
}

const MOST_THREADS = 64;
const INTERRUPTED = 130;

/**
 * Has one question answered on a thread of its own. The main thread only draws and listens, so
 * Ctrl-C works at once, however long the work goes without yielding.
 */
export class LongQuestion {
  private readonly method: MethodOptions & PlayOptions;
  private readonly threads: number | undefined;
  private readonly forPeople: boolean;
  private readonly thread: WorkerLink<QuestionNews>;

  /** Make it before reading the game's files, so that the thread starts up meanwhile. */
  constructor(flags: QuestionFlags) {
    const { method, samples, precision, seed, play, threads, budget } = flags;
    this.method = {
      method,
      seed,
      play,
      samples: readNumberFlag(samples, "--samples", "100000"),
      precision: readNumberFlag(precision, "--precision", "0.1%"),
      budget: readNumberFlag(budget, "--budget", "10"),
    };
    this.threads =
      threads === undefined
        ? undefined
        : readWhole(threads, { name: "--threads", min: 1, max: MOST_THREADS });
    this.forPeople = process.stdout.isTTY === true && !flags.json && !flags.csv;
    // This file is built into dist/chunks.
    this.thread = new WorkerLink(threadAt(new URL("../question-thread.js", import.meta.url)));
  }

  async ask<Asked extends QuestionName, Provisional>(
    name: Asked,
    request: QuestionRequest<Asked, Provisional>,
  ): Promise<ResultOf<Asked>> {
    const { args, provisionalLines, onStop, readRow } = request;
    const { thread, threads } = this;
    // Rows that stream to the terminal would be drawn over.
    const view = new LiveView(request.label, !(readRow && process.stdout.isTTY));
    const wantsProvisional = this.forPeople && view.isShown;
    let latest: Provisional | undefined;

    const stop = async (): Promise<void> => {
      thread.close();
      view.close(onStop ? "erase" : "keep");
      notice("Stopped.");
      await onStop?.(latest);
      process.exit(INTERRUPTED);
    };
    // Only once, so that a second Ctrl-C ends even a write that nobody reads.
    process.once("SIGINT", stop);
    const onNews = (news: QuestionNews): unknown => {
      if ("done" in news) {
        return view.setProgress(news.done);
      }
      if ("practice" in news) {
        return view.setPractice(news.practice);
      }
      if ("row" in news) {
        return readRow?.(...news.row);
      }
      const answer = news.provisional as Provisional;
      latest = answer;
      return wantsProvisional && view.setLines(() => provisionalLines?.(answer) ?? []);
    };
    const options = { ...this.method, ...request.options };
    const input: QuestionInput = {
      args,
      options,
      threads,
      wantsProvisional: wantsProvisional || Boolean(onStop),
      wantsPractice: view.isShown,
      wantsRows: Boolean(readRow),
    };
    try {
      return await thread.call<ResultOf<Asked>>(name, input, onNews);
    } finally {
      process.off("SIGINT", stop);
      view.close("erase");
      thread.close();
    }
  }
}

export function readNumberFlag(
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
