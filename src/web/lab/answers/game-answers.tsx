import { Check } from "lucide";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Proposal } from "../../../analysis/tune/tune.js";
import type { Problem } from "../../../core/error.js";
import { counted } from "../../../core/text.js";
import { checkReport } from "../../../report/goals/goals.js";
import { tuningReport } from "../../../report/goals/tuning.js";
import { tournamentReport } from "../../../report/tournament/tournament.js";
import { USUAL_FILES } from "../../../rules/builtin-files.js";
import { withFile } from "../../../rules/folder/folder.js";
import { JobBar } from "../../jobs/answer.js";
import { runJob } from "../../jobs/start-job.js";
import { knownAnswer, useJob } from "../../jobs/use-job.js";
import { Button } from "../../parts/button.js";
import { Problems } from "../../parts/problems.js";
import type { LabProps } from "../../saved/lab-props.js";
import { Blocks } from "../blocks/blocks.js";
import { Report } from "../blocks/report.js";
import { playIn, withoutGoals } from "./job-inputs.js";
import { MeasurePicker } from "./measure-picker.js";

export function TournamentAnswer(lab: LabProps): JSX.Element {
  const { content: folder, earlier, place } = lab;
  const { seed, plot } = place;
  const job = useJob("tournament", { folder: withoutGoals(folder), seed, ...playIn(place) });
  const before = knownAnswer(
    "tournament",
    earlier && { folder: withoutGoals(earlier), seed, ...playIn(place) },
  );
  const report = useCallback<typeof tournamentReport>(
    (found, rules, old) =>
      tournamentReport("format" in found ? { ...found, by: plot } : found, rules, old),
    [plot],
  );
  return (
    <>
      <MeasurePicker {...lab} label="Rank by" rules={(job.value ?? job.outdated)?.rules} />
      <Report lab={lab} job={job} before={before} report={report} />
    </>
  );
}

export function BalanceAnswer(lab: LabProps): JSX.Element {
  const { content: folder, earlier, place } = lab;
  const job = useJob("check", { folder, ...playIn(place) });
  const before = knownAnswer("check", earlier && { folder: earlier, ...playIn(place) });
  return (
    <Report lab={lab} job={job} before={before} report={checkReport}>
      {({ goals, status }) =>
        goals.length === 0 ? (
          <NoGoals {...lab} />
        ) : (
          status !== "met" && job.status === "done" && <Fix {...lab} />
        )
      }
    </Report>
  );
}

function NoGoals({ content: folder, change, move }: LabProps): JSX.Element {
  const add = async (): Promise<void> => {
    const { value: content } = await runJob("starterGoals", folder);
    if (content) {
      // Whatever the file holds, such as a `change` with no goal yet, is an undo away.
      change(withFile(folder, { name: USUAL_FILES.goals, content }), "Add a goal");
      move({ file: "goals" });
    }
  };
  return (
    <>
      <p>A goal says what fair means, such as a score of 40% to 60% for every fighter.</p>
      <div class="cluster">
        <Button once primary onClick={add}>
          Start with that one
        </Button>
      </div>
    </>
  );
}

function Fix({ content: folder, change, place, visit }: LabProps): JSX.Element {
  const job = useJob("tune", { folder, ...playIn(place) }, "on request");
  const [refusal, setRefusal] = useState<readonly Problem[] | undefined>(undefined);
  const accept = async ({ edits }: Proposal): Promise<void> => {
    const { value, problems } = await runJob("applyPatch", { folder, edits });
    setRefusal(problems);
    if (value) {
      change(value, `Accept a patch of ${counted(edits.length, "edit")}`);
    }
  };
  const patch = job.status === "working" ? undefined : job.value;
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
      {patch && <Blocks blocks={tuningReport(patch)} />}
      {patch && patch.edits.length > 0 && (
        <div class="cluster">
          <Button once primary icon={Check} onClick={() => accept(patch)}>
            Accept the patch
          </Button>
          <span class="aside">You can undo it.</span>
        </div>
      )}
    </>
  );
}
