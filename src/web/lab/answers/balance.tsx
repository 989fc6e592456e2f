import { Check } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GoalResult } from "../../../analysis/goals/verdict.js";
import type { Problem } from "../../../core/error.js";
import { counted } from "../../../core/text.js";
import {
  obstaclesOf,
  showGoalValue,
  showOff,
  showRange,
  showTuned,
  tellCheck,
  tellOutside,
  tellTuning,
  tellUnverified,
} from "../../../report/goals.js";
import { USUAL_FILES } from "../../../rules/builtin-files.js";
import { Answer, JobBar } from "../../jobs/answer.js";
import type { FoundPatch } from "../../jobs/lab-jobs.js";
import { runJob } from "../../jobs/start-job.js";
import { knownAnswer, useJob } from "../../jobs/use-job.js";
import { Button } from "../../parts/button.js";
import { Cautions, Problems } from "../../parts/problems.js";
import { Table } from "../../parts/table.js";
import { withFile } from "../../work/lab-folder.js";
import type { LabProps } from "../../work/lab-props.js";

export function BalanceAnswer(props: LabProps): JSX.Element {
  const { work, earlier, place } = props;
  const job = useJob("check", { folder: work, play: place.play });
  const known = knownAnswer("check", earlier && { folder: earlier, play: place.play });
  const before = job.status === "done" && job.value ? known : undefined;
  return (
    <Answer job={job} onVisit={props.visit}>
      {(check) =>
        check.goals.length === 0 ? (
          <NoGoals {...props} />
        ) : (
          <>
            <p class="verdict" role="status">
              {tellCheck(check)}
            </p>
            <GoalList goals={check.goals} before={before?.goals} />
            <Cautions texts={check.notices} />
            {check.status !== "met" && job.status === "done" && <Fix {...props} />}
          </>
        )
      }
    </Answer>
  );
}

function NoGoals({ work, change, move }: LabProps): JSX.Element {
  const add = async (): Promise<void> => {
    const { value: content } = await runJob("starterGoals", work);
    if (content) {
      // Whatever the file holds, such as a `change` with no goal yet, is an undo away.
      change(withFile(work, { name: USUAL_FILES.goals, content }), "Add a goal");
      move({ file: "goals" });
    }
  };
  return (
    <>
      <p class="verdict">There are no goals yet.</p>
      <p>A goal says what fair means, such as a score of 40% to 60% for every fighter.</p>
      <div class="row">
        <Button once primary onClick={add}>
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

function Fix({ work, change, place, visit }: LabProps): JSX.Element {
  const job = useJob("tune", { folder: work, play: place.play }, "on request");
  const [refusal, setRefusal] = useState<readonly Problem[] | undefined>(undefined);
  const accept = async ({ patch }: FoundPatch): Promise<void> => {
    const { value, problems } = await runJob("applyPatch", { folder: work, edits: patch.edits });
    setRefusal(problems);
    if (value) {
      change(value, `Accept a patch of ${counted(patch.edits.length, "edit")}`);
    }
  };
  const problems = job.problems ?? refusal;
  const note = {
    waiting: "Search what the goals allow to change for the least that meets them all.",
    working: "",
    stopped: "The search was stopped.",
    done: "The search is over.",
  }[job.status];
  return (
    <>
      <h2>The smallest fix</h2>
      <JobBar
        job={job}
        note={note}
        action={job.status === "waiting" ? "Find it" : "Search again"}
      />
      {problems && <Problems problems={problems} onVisit={visit} />}
      {job.status !== "working" && job.value && <Patch tuned={job.value} onAccept={accept} />}
    </>
  );
}

function Patch({
  tuned,
  onAccept,
}: {
  tuned: FoundPatch;
  onAccept: (tuned: FoundPatch) => void;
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
              {
                heading: "From",
                cell: (it) => <del>{showTuned(patch, it.target, it.from)}</del>,
              },
              {
                heading: "To",
                cell: (it) => <ins>{showTuned(patch, it.target, it.to)}</ins>,
              },
            ]}
          />
          {tuning && <GoalList goals={tuning.goals} before={tuning.before} />}
          <div class="row">
            <Button once primary icon={Check} onClick={() => onAccept(tuned)}>
              Accept the patch
            </Button>
            <span class="aside">You can undo it.</span>
          </div>
        </>
      )}
    </>
  );
}
