import type { JSX } from "preact";
import { tellOdds } from "../../../report/odds.js";
import { Answer } from "../../jobs/answer.js";
import { useJob } from "../../jobs/use-job.js";
import { Cautions } from "../../parts/problems.js";
import { Seed } from "../../parts/seed.js";
import { Replay } from "../../replay/replay.js";
import type { LabProps } from "../../work/lab-props.js";
import { ByHandAnswer } from "./by-hand.js";
import { EarlierFights } from "./earlier-fights.js";
import { matchIn } from "./shared.js";

export function FightAnswer(props: LabProps): JSX.Element {
  return (
    <>
      {props.place.byHand.includes(true) ? <ByHandAnswer {...props} /> : <Watched {...props} />}
      <EarlierFights {...props} />
    </>
  );
}

function Watched({ work, place, move, visit }: LabProps): JSX.Element {
  const job = useJob("fight", matchIn(work, place));
  const odds = useJob("odds", matchIn(work, place));
  const overall = odds.status === "done" && odds.value?.dice && tellOdds(odds.value);
  return (
    <>
      <Answer job={job} onVisit={visit}>
        {(fight) => (
          <>
            <Replay result={fight} />
            <Cautions texts={fight.notices} />
          </>
        )}
      </Answer>
      {(job.value ?? job.outdated)?.seed !== null && (
        <div class="row spread">
          <p class="hint">{overall && `That is one fight of many. ${overall}`}</p>
          <Seed seed={place.seed} onChange={(seed) => move({ seed })} />
        </div>
      )}
    </>
  );
}
