import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../core/error.js";
import type { InputOf, JobName, OutputOf } from "./all-jobs.js";
import { runsOf } from "./runs.js";

/** Typing goes on for about this long between keys. */
const SETTLE_MS = 140;

export interface JobState<Value> {
  /** `waiting` is for a request. `stopped` lasts until one, or until the input changes. */
  readonly status: "working" | "done" | "waiting" | "stopped";
  /** The answer to the present input, which is provisional unless the job is done. */
  readonly value?: Value;
  /** For a provisional answer, how rough it is. */
  readonly draftNote?: string;
  /** The last answer that there was, if there is none to the present input. */
  readonly outdated?: Value;
  readonly problems?: readonly Problem[];
  readonly progress: number;
  /** The score so far, in words, if learned play has practised. */
  readonly practice?: string;
  readonly start: () => void;
  readonly stop: () => void;
}

/** Keeps a job's answer up with its input. Work on request goes on while it is out of sight. */
export function useJob<Name extends JobName>(
  job: Name,
  input: InputOf<Name>,
  when: "without delay" | "at once" | "on request" = "at once",
): JobState<OutputOf<Name>> {
  const [, setDrawn] = useState({});
  const redraw = (): void => setDrawn({});
  const latest = useRef<OutputOf<Name> | undefined>(undefined);
  const runs = runsOf(job);
  const key = JSON.stringify(input);
  const run = runs.find(key);
  const value = run?.result ? run.result.value : run?.draft;
  latest.current = value ?? latest.current;
  const isDue = !run && when !== "on request";
  const start = (): void => {
    runs.start(key);
    redraw();
  };

  useLayoutEffect(() => {
    runs.abandon(key);
    if (run) {
      run.onChange = redraw;
    }
    const delay = latest.current && when === "at once" ? SETTLE_MS : 0;
    const timer = isDue ? setTimeout(start, delay) : undefined;
    return () => clearTimeout(timer);
  }, [key, run, isDue]);
  useLayoutEffect(() => (when === "on request" ? undefined : () => runs.abandon()), []);

  const isWorking = run?.isWorking ?? isDue;
  return {
    status: isWorking ? "working" : run?.result ? "done" : run ? "stopped" : "waiting",
    value,
    draftNote: run?.result ? undefined : run?.draftNote,
    outdated: value === undefined ? latest.current : undefined,
    problems: run?.result?.problems,
    progress: run?.progress ?? 0,
    practice: run?.practice,
    start,
    stop: () => {
      run?.stop();
      redraw();
    },
  };
}

/** The final answer to an input, if it has been worked out lately. */
export function knownAnswer<Name extends JobName>(
  job: Name,
  input: InputOf<Name> | null,
): OutputOf<Name> | undefined {
  return input ? runsOf(job).find(JSON.stringify(input))?.result?.value : undefined;
}
