import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { FightResult } from "../../core/events.js";
import { narrate } from "../../report/fight/replay.js";
import { Commentary } from "./commentary.js";
import { HealthChart } from "./health-chart.js";
import { Transport, usePlayback } from "./playback.js";
import { Teams } from "./teams.js";

const TURN_TIME = 900;

/** Any fight, from the Arena or the lab, to play, step and scrub through. */
export function Replay({ result }: { result: FightResult }): JSX.Element {
  const replay = useMemo(() => narrate(result), [result]);
  // A fighter's name is no part of the events, so a new name leaves the replay where it is.
  const identity = useMemo(() => JSON.stringify(result.events), [result]);
  const playback = usePlayback(identity, replay.steps.length, TURN_TIME);
  return (
    <div class="replay">
      <p class={`verdict side-${result.winner ?? 0}`} role="status">
        {replay.verdict}
      </p>
      {replay.measures && <p>{replay.measures}</p>}
      <Teams result={result} replay={replay} at={playback.at} />
      <Transport playback={playback} unit="turn" />
      <div class="record">
        <Commentary steps={replay.steps} playback={playback} />
        <HealthChart result={result} replay={replay} playback={playback} />
      </div>
    </div>
  );
}
