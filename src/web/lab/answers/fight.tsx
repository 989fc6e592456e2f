import type { JSX } from "preact";
import { tellOdds } from "../../../report/odds.js";
import { Seed } from "../../parts/seed.js";
import { Replay } from "../../replay/replay.js";
import { Answer } from "../../tasks/answer.js";
import { useTask } from "../../tasks/use-task.js";
import type { LabProps } from "../lab.js";
import { Cautions, matchIn } from "./shared.js";

export function FightAnswer({ work, change, visit }: LabProps): JSX.Element {
  const task = useTask("fight", matchIn(work));
  const odds = useTask("odds", matchIn(work));
  const overall =
    odds.status === "done" && !odds.problems && odds.value?.dice && tellOdds(odds.value);
  return (
    <>
      <Answer task={task} onVisit={visit}>
        {(fight) => (
          <>
            <Replay result={fight} />
            <Cautions texts={fight.notices} />
          </>
        )}
      </Answer>
      {task.value?.seed !== null && (
        <div class="row spread">
          <p class="hint">{overall && `That is one fight. Over all of them, ${overall}`}</p>
          <Seed seed={work.seed} onChange={(seed) => change({ seed })} />
        </div>
      )}
    </>
  );
}
