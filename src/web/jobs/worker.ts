import { serve, type Tell } from "../../core/workers.js";
import { tellPractice } from "../../report/parts/provisional.js";
import { JOBS, type JobName } from "./all-jobs.js";
import type { JobNews } from "./start-job.js";

function run(job: string, input: never, tell: Tell<JobNews<unknown>>): unknown {
  return JOBS[job as JobName](input, {
    onProgress: (done) => tell({ done }),
    onPractice: (soFar) => tell({ practice: tellPractice(soFar) }),
    onDraft: (draft: unknown, note: string) => tell({ draft, note }),
  });
}

const receive = serve(run, (reply) => postMessage(reply));
addEventListener("message", ({ data }) => receive(data));
