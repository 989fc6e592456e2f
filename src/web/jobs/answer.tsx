import { Play, Square } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import type { Position } from "../../core/error.js";
import { Button } from "../parts/button.js";
import { Problems } from "../parts/problems.js";
import type { JobState } from "./use-job.js";

interface Props<Value> {
  readonly job: JobState<Value>;
  readonly onVisit?: (position: Position) => void;
  readonly children: (value: Value) => ComponentChildren;
}

/** A job's answer. Until there is one, the last stays in sight, greyed and marked. */
export function Answer<Value>({ job, onVisit, children }: Props<Value>): JSX.Element {
  const { status, value, outdated, problems } = job;
  const shown = value ?? outdated;
  const isProvisional = value !== undefined && status !== "done";
  return (
    <div class="answer" aria-busy={status === "working"}>
      {status !== "done" && (
        <JobBar
          job={job}
          note="Stopped before the final answer."
          action="Work it out"
          floats={status === "working" && !isProvisional}
        />
      )}
      {isProvisional && <p class="caution">{job.draftNote}</p>}
      {problems && <Problems problems={problems} onVisit={onVisit} />}
      {shown !== undefined && (
        <Findings state={value === undefined ? "stale" : isProvisional ? "provisional" : "final"}>
          {children(shown)}
        </Findings>
      )}
    </div>
  );
}

export function Findings(props: {
  state: "final" | "provisional" | "stale";
  children: ComponentChildren;
}): JSX.Element {
  const { state, children } = props;
  return (
    <div class={`findings ${state}`}>
      {state === "stale" && <p class="stamp">Out of date</p>}
      <div inert={state === "stale"}>{children}</div>
    </div>
  );
}

interface BarProps {
  readonly job: JobState<unknown>;
  readonly note: string;
  readonly action: string;
  /** Over the answer, so that a quick job moves nothing. */
  readonly floats?: boolean;
}

/** Starts and stops a job with one button, which so keeps the focus. */
export function JobBar({ job, note, action, floats }: BarProps): JSX.Element {
  const isWorking = job.status === "working";
  return (
    <div class={floats && !job.practice ? "note-bar floating" : "note-bar"}>
      <div class="state">
        {isWorking ? (
          <progress aria-label="Progress" value={job.progress || undefined} />
        ) : (
          <p>{note}</p>
        )}
        {job.status !== "done" && job.practice && <p class="aside">{job.practice}</p>}
      </div>
      <Button
        once
        primary={!isWorking}
        icon={isWorking ? Square : Play}
        onClick={isWorking ? job.stop : job.start}
      >
        {isWorking ? "Stop" : action}
      </Button>
    </div>
  );
}
