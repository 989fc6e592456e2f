import { Check, Wrench } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GoalResult } from "../../../analysis/goals/verdict.js";
import type { Problem } from "../../../core/error.js";
import { counted, grouped } from "../../../core/text.js";
import {
  obstaclesOf,
  showGoalValue,
  showOff,
  showRange,
  tellCheck,
  tellOutside,
  tellTuning,
  tellUnverified,
} from "../../../report/goals.js";
import { Button } from "../../parts/button.js";
import { Problems } from "../../parts/problems.js";
import { Table } from "../../parts/table.js";
import { Answer, Progress } from "../../tasks/answer.js";
import { ask } from "../../tasks/hire.js";
import { useTask } from "../../tasks/use-task.js";
import type { Tuned } from "../jobs.js";
import type { LabProps } from "../lab.js";
import { Cautions } from "./shared.js";

export function BalanceAnswer(props: LabProps): JSX.Element {
  const { rulebook, roster, goals } = props.work;
  const task = useTask("check", { rulebook, roster, goals });
  return (
    <Answer task={task} onVisit={props.visit}>
      {(check) =>
        check.goals.length === 0 ? (
          <NoGoals {...props} />
        ) : (
          <>
            <p class="verdict" role="status">
              {tellCheck(check)}
            </p>
            <GoalList goals={check.goals} before={task.previous?.goals} />
            <Cautions texts={check.notices} />
            {check.status !== "met" && <Fix {...props} />}
          </>
        )
      }
    </Answer>
  );
}

function NoGoals({ replace }: LabProps): JSX.Element {
  const goals =
    'format: 1\ngoals:\n  - every: fighter\n    score: 40%..60%\n\n# What may be edited, as in "*.hp": 10..50\nchange:\n';
  return (
    <>
      <p class="verdict">There are no goals yet.</p>
      <p>A goal says what fair means, such as a score of 40% to 60% for every fighter.</p>
      <div class="row">
        <Button primary onClick={() => replace("Added a goal.", { goals, file: "goals" })}>
          Start with that one
        </Button>
      </div>
    </>
  );
}

function GoalList({
  goals,
  before,
}: {
  goals: readonly GoalResult[];
  before?: readonly GoalResult[];
}): JSX.Element {
  return (
    <ul class="goals">
      {goals.map((goal, index) => {
        const earlier = before?.[index]?.goal === goal.goal ? showGoalValue(before[index]) : null;
        return (
          <li key={index}>
            <span class={`status ${goal.status}`}>{goal.status}</span>
            <div>
              <strong>{goal.goal}</strong>
              <p class="aside">
                {[
                  `Wanted: ${showRange(goal)}.`,
                  showOff(goal) && `It is ${showOff(goal)}.`,
                  tellOutside(goal),
                ]
                  .filter(Boolean)
                  .join(" ")}
              </p>
            </div>
            <p>
              <b>{showGoalValue(goal)}</b>
              {earlier && earlier !== showGoalValue(goal) && (
                <span class="aside">was {earlier}</span>
              )}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

function Fix({ work, replace, visit }: LabProps): JSX.Element {
  const { rulebook, roster, goals } = work;
  const task = useTask("tune", { rulebook, roster, goals }, "on request");
  const [refusal, setRefusal] = useState<readonly Problem[] | undefined>(undefined);
  const accept = async ({ patch }: Tuned): Promise<void> => {
    const { value, problems } = await ask("applyPatch", { rulebook, roster, patch });
    setRefusal(problems);
    if (value) {
      replace(`Made ${counted(patch.edits.length, "edit")}.`, value);
    }
  };
  const problems = task.status === "done" ? (task.problems ?? refusal) : undefined;
  return (
    <>
      <h2>The smallest fix</h2>
      {task.status === "waiting" && (
        <div class="row spread">
          <p class="hint">
            Search what the goals allow to change for the least that meets them all.
          </p>
          <Button primary icon={Wrench} onClick={task.start}>
            Find it
          </Button>
        </div>
      )}
      {task.status === "working" && <Progress task={task} />}
      {problems && <Problems problems={problems} onVisit={visit} />}
      {task.status === "done" && !problems && task.value && (
        <Patch tuned={task.value} onAccept={accept} />
      )}
    </>
  );
}

function Patch({
  tuned,
  onAccept,
}: {
  tuned: Tuned;
  onAccept: (tuned: Tuned) => void;
}): JSX.Element {
  const { patch, tuning } = tuned;
  return (
    <>
      <p role="status">{tuning ? tellTuning(tuning) : tellUnverified(patch)}</p>
      <Cautions texts={tuning ? obstaclesOf(tuning) : []} />
      {patch.edits.length > 0 && (
        <>
          <Table
            label="The patch"
            rows={patch.edits}
            columns={[
              { heading: "Edit", text: true, cell: ({ target }) => <code>{target}</code> },
              { heading: "From", cell: ({ from }) => <del>{grouped(from)}</del> },
              { heading: "To", cell: ({ to }) => <ins>{grouped(to)}</ins> },
            ]}
          />
          {tuning && <GoalList goals={tuning.goals} before={tuning.before} />}
          <div class="row">
            <Button primary icon={Check} onClick={() => onAccept(tuned)}>
              Accept the patch
            </Button>
            <span class="aside">You can undo it.</span>
          </div>
        </>
      )}
    </>
  );
}
