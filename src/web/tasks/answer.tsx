import { Play } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import type { Position } from "../../core/error.js";
import { Button } from "../parts/button.js";
import { Problems } from "../parts/problems.js";
import type { Task } from "./use-task.js";

interface Props<Value> {
  readonly task: Task<Value>;
  readonly onVisit?: (position: Position) => void;
  readonly children: (value: Value) => ComponentChildren;
}

/** A task's answer. While a newer one is on its way, or wanted, the last stays in sight but greyed. */
export function Answer<Value>({ task, onVisit, children }: Props<Value>): JSX.Element {
  const { status, value, problems } = task;
  const stale = status === "waiting" || problems !== undefined;
  return (
    <div class="answer" aria-busy={status === "working"}>
      {status === "working" && <Progress task={task} />}
      {status === "waiting" && (
        <div class="note-bar">
          <p>This takes a while, so it waits until you ask.</p>
          <Button primary icon={Play} onClick={task.start}>
            Work it out
          </Button>
        </div>
      )}
      {problems && status !== "waiting" && <Problems problems={problems} onVisit={onVisit} />}
      {value !== undefined && (
        <div class={stale ? "findings stale" : "findings"} inert={stale}>
          {children(value)}
        </div>
      )}
    </div>
  );
}

export function Progress({
  task,
}: {
  task: Pick<Task<unknown>, "progress" | "stop">;
}): JSX.Element {
  return (
    <div class="note-bar working">
      <progress aria-label="Progress" value={task.progress || undefined} />
      <Button onClick={task.stop}>Stop</Button>
    </div>
  );
}
