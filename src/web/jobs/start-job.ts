import { type Attempt, problemsOf } from "../../core/attempt.js";
import { WhoWinsError } from "../../core/error.js";
import { type StartWorker, WorkerLink } from "../../core/workers.js";
import type { InputOf, JobName, OutputOf } from "./all-jobs.js";

export type JobNews<Value> =
  | { readonly done: number }
  | { readonly practice: string }
  | { readonly draft: Value; readonly note: string };

const SCRIPT = document.getElementById("whowins")?.textContent ?? "";
const ADDRESS = URL.createObjectURL(new Blob([SCRIPT], { type: "text/javascript" }));
const DIED = "The browser stopped this work, perhaps for want of memory.";

/** Workers that have finished a job, and so have the rules parsed and compiled. */
const idle: { readonly link: WorkerLink<JobNews<unknown>>; readonly lastJob: JobName }[] = [];

const startWorker: StartWorker = (onReply, onDeath) => {
  const worker = new Worker(ADDRESS);
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = () => onDeath(new WhoWinsError("limit", DIED));
  return worker;
};

/** Does a job in a worker of its own. If the signal stops it first, nothing more is heard of it. */
export async function runJob<Name extends JobName>(
  job: Name,
  input: InputOf<Name>,
  {
    onNews,
    signal,
  }: { onNews?: (news: JobNews<OutputOf<Name>>) => void; signal?: AbortSignal } = {},
): Promise<Attempt<OutputOf<Name>>> {
  // The worker that last did this job may have kept what it worked out.
  const index = idle.findLastIndex(({ lastJob }) => lastJob === job);
  const link = idle.splice(index, 1)[0]?.link ?? new WorkerLink(startWorker);
  const stop = (): void => link.close();
  signal?.addEventListener("abort", stop);
  try {
    const hear = (news: JobNews<unknown>): void => onNews?.(news as JobNews<OutputOf<Name>>);
    return { value: await link.call<OutputOf<Name>>(job, input, hear) };
  } catch (error) {
    return { problems: problemsOf(error) };
  } finally {
    signal?.removeEventListener("abort", stop);
    idle.push(...(link.isAlive ? [{ link, lastJob: job }] : []));
  }
}
