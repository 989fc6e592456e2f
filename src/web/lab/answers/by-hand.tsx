import { RotateCcw, Undo2 } from "lucide";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { counted } from "../../../core/text.js";
import { reviewReport, tellWorths } from "../../../report/fight/by-hand.js";
import { narrate } from "../../../report/fight/replay.js";
import { Findings, JobBar } from "../../jobs/answer.js";
import type { PlayedSoFar } from "../../jobs/by-hand-job.js";
import { useJob } from "../../jobs/use-job.js";
import { Button } from "../../parts/button.js";
import { Switch } from "../../parts/choices.js";
import { Problems } from "../../parts/problems.js";
import { Seed } from "../../parts/seed.js";
import { Commentary } from "../../replay/commentary.js";
import { Teams } from "../../replay/teams.js";
import type { LabProps } from "../../saved/lab-props.js";
import { Blocks } from "../blocks/blocks.js";
import { Notices } from "../blocks/report.js";
import { matchIn } from "./job-inputs.js";
import { PickPanel } from "./pick-panel.js";
import { playsIn } from "./play-pickers.js";

/** A fight in which a person makes the picks. */
export function ByHandAnswer({ content: folder, place, move, visit }: LabProps): JSX.Element {
  const [withWorths, setWithWorths] = useState(false);
  const match = { ...matchIn(folder, place), play: playsIn(place) };
  // The fight on show is out of date after an edit, which is given time to be finished. A pick is not.
  const shownMatch = useRef("");
  const isEdited = shownMatch.current !== JSON.stringify(match);
  const input = { ...match, picks: place.picks, withWorths };
  const job = useJob("playByHand", input, isEdited ? "at once" : "without delay");
  shownMatch.current = job.value ? JSON.stringify(match) : shownMatch.current;
  const shown = job.value ?? job.outdated;
  const picks = job.value?.picks ?? place.picks;
  const unused = place.picks.length - picks.length;
  const pick = job.value && ((made: string): void => move({ picks: [...picks, made] }));
  return (
    <div class="answer by-hand" aria-busy={job.status === "working"}>
      {job.status !== "done" && (
        <JobBar job={job} note="Stopped." action="Work it out" floats={job.status === "working"} />
      )}
      {job.problems && <Problems problems={job.problems} onVisit={visit} />}
      {unused > 0 && (
        <p class="caution">
          The game has changed, so the fight is played without your last {counted(unused, "pick")}.
        </p>
      )}
      {shown && (
        <Findings state={!job.value && (isEdited || job.status !== "working") ? "stale" : "final"}>
          <Board played={shown} onPick={pick} />
          <Notices folder={folder} notices={noticesOf(shown)} />
        </Findings>
      )}
      <div class="cluster spread">
        <div class="cluster">
          <Button
            icon={Undo2}
            disabled={picks.length === 0}
            onClick={() => move({ picks: picks.slice(0, -1) })}
          >
            Take back
          </Button>
          <Button
            icon={RotateCcw}
            disabled={picks.length === 0}
            onClick={() => move({ picks: [] })}
          >
            Start again
          </Button>
        </div>
        <Seed seed={place.seed} action="New fight" onChange={(seed) => move({ seed })} />
      </div>
      <Switch
        label="Show worths"
        about={tellWorths(shown ?? { aim: null, estimated: false })}
        on={withWorths}
        onChange={setWithWorths}
      />
    </div>
  );
}

function Board(props: { played: PlayedSoFar; onPick?: (pick: string) => void }): JSX.Element {
  const { fight, question, changing, picks, worths, review } = props.played;
  const replay = useMemo(() => narrate(fight), [fight]);
  const at = replay.steps.length;
  return (
    <div class="replay" tabIndex={-1}>
      <Teams result={fight} replay={replay} at={at} changing={changing} />
      <Commentary steps={replay.steps} playback={{ at, playing: false }} followsEnd />
      {question ? (
        <PickPanel
          question={question}
          number={picks.length}
          worths={worths?.value}
          kind={props.played}
          onPick={props.onPick}
        />
      ) : (
        <p class={`verdict side-${fight.winner ?? 0}`} role="status">
          {replay.verdict}
        </p>
      )}
      {replay.measures && <p>{replay.measures}</p>}
      {review?.value && <Blocks blocks={reviewReport(review.value)} />}
    </div>
  );
}

function noticesOf({ fight, question, worths, review }: PlayedSoFar): string[] {
  const refusal = (worths ?? review)?.problems?.[0].message;
  return [
    ...(refusal ? [`There ${worths ? "are no worths" : "is no review"}. ${refusal}`] : []),
    ...(question ? [] : fight.notices),
  ];
}
