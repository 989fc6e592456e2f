import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { FightResult } from "../../core/events.js";
import { grouped } from "../../core/text.js";
import type { Replay } from "../../report/fight/replay.js";
import { firstFew, showValue } from "../../report/parts/values.js";
import { type ChartLine, Lines } from "../charts/lines.js";
import { presentAt, sideOf, statesAt } from "./moment.js";
import type { Playback } from "./playback.js";

const MOST_POINTS = 600;

interface Props {
  readonly result: FightResult;
  readonly replay: Replay;
  readonly playback: Playback;
}

/**
 * The health of all that each side has in the fight, turn by turn. It reads out the turn on show,
 * and dragging across it scrubs. A log that leaves rounds out is laid out by round, to keep its scale.
 */
export function HealthChart({ result, replay, playback }: Props): JSX.Element {
  const { steps } = replay;
  const skips = useMemo(() => result.events.some(({ type }) => type === "skip"), [result]);
  const sampled = useMemo(() => sampleOf(replay), [replay]);
  const plotted = [...new Set([...sampled, playback.at])].sort((a, b) => a - b);
  const placeOf = (at: number): number => (skips ? (steps[at - 1]?.round ?? 0) : at);
  const lines = [1, 2].map((side): ChartLine => {
    const team = sideOf(replay, side);
    const names = team
      .filter((one) => one < result.fighters.length)
      .map((one) => replay.names[one]);
    const healthAt = (at: number): number =>
      team
        .filter((one) => presentAt(replay, at)[one])
        .reduce(
          (sum, one) => sum + Math.max(0, Number(statesAt(replay, at)[one][result.health])),
          0,
        );
    const points = plotted.map((at) => [placeOf(at), healthAt(at)] as const);
    return { name: firstFew(names, 2), tone: `side-${side}`, points };
  });
  const top = Math.max(...lines.flatMap(({ points }) => points.map(([, health]) => health)));
  const describe = (stop: number): string => {
    const healths = lines.map(({ name, points }) => `${name} ${showValue(points[stop][1])}`);
    return `${skips ? "Round" : "Turn"} ${grouped(placeOf(plotted[stop]))}: ${healths.join(", ")}`;
  };
  const title = `Each side's ${result.health}, ${skips ? "round by round" : "turn by turn"}`;
  return (
    <div>
      <p class="aside">
        {title}.{skips && " The line is straight where the log leaves rounds out."}
      </p>
      <Lines
        label={`Each side's ${result.health} over the fight`}
        x={{ from: 0, to: placeOf(steps.length), title, whole: true, show: grouped }}
        y={{ from: 0, to: top, show: showValue }}
        lines={lines}
        stops={plotted.map(placeOf)}
        current={plotted.indexOf(playback.at)}
        describe={describe}
        onPick={(stop) => playback.seek(plotted[stop])}
      />
    </div>
  );
}

/** The numbers of steps played at which to plot: evenly spread, and at both ends of a gap in the log. */
function sampleOf({ steps }: Replay): number[] {
  const every = Math.ceil(steps.length / MOST_POINTS) || 1;
  const endsGap = (at: number): boolean => steps[at - 1]?.round > steps[at - 2]?.round + 1;
  return Array.from({ length: steps.length + 1 }, (_, at) => at).filter(
    (at) => at % every === 0 || at === steps.length || endsGap(at) || endsGap(at + 1),
  );
}
