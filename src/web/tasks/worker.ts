import { problemsOf } from "./attempt.js";
import type { Message } from "./hire.js";
import { JOBS, type JobName } from "./jobs.js";

const send = (message: Message<unknown>): void => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<{ job: JobName; input: never }>) => {
  try {
    const value = await JOBS[data.job](data.input, {
      onProgress: (done) => send({ done }),
      onDraft: (draft) => send({ draft }),
    });
    send({ result: { value } });
  } catch (error) {
    send({ result: { problems: problemsOf(error) } });
  }
});
