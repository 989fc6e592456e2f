import type { Attempt } from "../work/attempt.js";
import type { InputOf, JobName, OutputOf } from "./all-jobs.js";

/** The build puts the worker's code here. */
declare const WORKER_SOURCE: string;

export type JobMessage<Value> =
  | { readonly done: number }
  | { readonly draft: Value; readonly note: string }
  | { readonly result: Attempt<Value> };

const ADDRESS = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const DIED = [{ message: "The browser stopped this work, perhaps for want of memory." }];

/** Workers that have finished a job, and so have the rules parsed and compiled. */
const idle: { readonly worker: Worker; readonly lastJob: JobName }[] = [];

/** Starts a job in a worker of its own. The function that it returns stops it, and its messages. */
export function startJob<Name extends JobName>(
  job: Name,
  input: InputOf<Name>,
  onMessage: (message: JobMessage<OutputOf<Name>>) => void,
): () => void {
  // The worker that last did this job may have kept what it worked out.
  const index = idle.findLastIndex(({ lastJob }) => lastJob === job);
  const worker = idle.splice(index, 1)[0]?.worker ?? new Worker(ADDRESS);
  let busy = true;
  worker.onmessage = ({ data }: MessageEvent<JobMessage<OutputOf<Name>>>) => {
    if (busy && "result" in data) {
      busy = false;
      idle.push({ worker, lastJob: job });
      onMessage(data);
    } else if (busy) {
      onMessage(data);
    }
  };
  const stop = (): void => {
    if (busy) {
      busy = false;
      worker.terminate();
    }
  };
  worker.onerror = () => {
    stop();
    onMessage({ result: { problems: DIED } });
  };
  worker.postMessage({ job, input });
  return stop;
}

export function runJob<Name extends JobName>(
  job: Name,
  input: InputOf<Name>,
): Promise<Attempt<OutputOf<Name>>> {
  return new Promise((resolve) =>
    startJob(job, input, (message) => "result" in message && resolve(message.result)),
  );
}
