import type { JSX } from "preact";
import { hasLearnedPlay } from "../../../core/play.js";
import { tellOverAllFights } from "../../../report/odds/outcome.js";
import { Answer } from "../../jobs/answer.js";
import { useJob } from "../../jobs/use-job.js";
import { Seed } from "../../parts/seed.js";
import { Replay } from "../../replay/replay.js";
import type { LabProps } from "../../saved/lab-props.js";
import { Notices } from "../blocks/report.js";
import { ByHandAnswer } from "./by-hand.js";
import { EarlierFights } from "./earlier-fights.js";
import { matchIn } from "./job-inputs.js";

export function FightAnswer(props: LabProps): JSX.Element {
  return (
    <>
      {props.place.byHand.includes(true) ? <ByHandAnswer {...props} /> : <Watched {...props} />}
      <EarlierFights {...props} />
    </>
  );
}

function Watched({ content: folder, place, move, visit }: LabProps): JSX.Element {
  const job = useJob("fight", matchIn(folder, place));
  // Odds that practised beside the fight would slow it, and go on after Stop.
  const odds = useJob(
    "odds",
    matchIn(folder, place),
    hasLearnedPlay(place.play) ? "on request" : "at once",
  );
  const overall =
    odds.status === "done" && odds.value?.dice && tellOverAllFights(odds.value, odds.value.rules);
  return (
    <>
      <Answer job={job} onVisit={visit}>
        {(fight) => (
          <>
            <Replay result={fight} />
            <Notices folder={folder} notices={fight.notices} />
          </>
        )}
      </Answer>
      {(job.value ?? job.outdated)?.seed !== null && (
        <div class="cluster spread">
          <p class="hint">{overall}</p>
          <Seed seed={place.seed} onChange={(seed) => move({ seed })} />
        </div>
      )}
    </>
  );
}
