import { problemsOf } from "../work/attempt.js";
import { JOBS, type JobName } from "./all-jobs.js";
import type { JobMessage } from "./start-job.js";

const send = (message: JobMessage<unknown>): void => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<{ job: JobName; input: never }>) => {
  try {
    const value = await JOBS[data.job](data.input, {
      onProgress: (done) => send({ done }),
      onDraft: (draft: unknown, note: string) => send({ draft, note }),
    });
    send({ result: { value } });
  } catch (error) {
    send({ result: { problems: problemsOf(error) } });
  }
});
