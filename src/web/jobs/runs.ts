import type { Attempt } from "../../core/attempt.js";
import type { InputOf, JobName, OutputOf } from "./all-jobs.js";
import { type JobNews, runJob } from "./start-job.js";

/** For each job. That is enough to find an answer again after a change of tab, or a few undos. */
const MOST_KEPT = 8;

/** One job on one input, which outlives the part of the page that shows it. */
class JobRun<Name extends JobName> {
  progress: number = 0;
  practice: string | undefined;
  /** An answer that is not final. It stands if the run is stopped. */
  draft: OutputOf<Name> | undefined;
  draftNote: string = "";
  result: Attempt<OutputOf<Name>> | undefined;
  isWorking: boolean = true;
  onChange: () => void = () => {};
  private readonly stopper: AbortController = new AbortController();

  constructor(job: Name, input: InputOf<Name>) {
    const onNews = (news: JobNews<OutputOf<Name>>): void => {
      if ("done" in news) {
        this.progress = news.done;
      } else if ("practice" in news) {
        this.practice = news.practice;
      } else {
        this.draft = news.draft;
        this.draftNote = news.note;
      }
      this.onChange();
    };
    void runJob(job, input, { onNews, signal: this.stopper.signal }).then((result) => {
      this.result = result;
      this.isWorking = false;
      this.onChange();
    });
  }

  stop(): void {
    this.stopper.abort();
    this.isWorking = false;
  }
}

/** The latest runs of one job, by their input's JSON. Only the newest can still be working. */
class JobRuns<Name extends JobName> {
  private readonly runs: Map<string, JobRun<Name>> = new Map();
  private readonly job: Name;

  constructor(job: Name) {
    this.job = job;
  }

  find(key: string): JobRun<Name> | undefined {
    const run = this.runs.get(key);
    if (run) {
      this.runs.delete(key);
      this.runs.set(key, run);
    }
    return run;
  }

  start(key: string): void {
    this.abandon();
    this.runs.set(key, new JobRun(this.job, JSON.parse(key)));
    for (const old of [...this.runs.keys()].slice(0, -MOST_KEPT)) {
      this.runs.delete(old);
    }
  }

  /** Stops and forgets work that is under way, unless it is on this input. */
  abandon(except?: string): void {
    for (const [key, run] of this.runs) {
      if (run.isWorking && key !== except) {
        run.stop();
        this.runs.delete(key);
      }
    }
  }
}

const ALL_RUNS = new Map<JobName, unknown>();

export function runsOf<Name extends JobName>(job: Name): JobRuns<Name> {
  if (!ALL_RUNS.has(job)) {
    ALL_RUNS.set(job, new JobRuns(job));
  }
  return ALL_RUNS.get(job) as JobRuns<Name>;
}
