import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { FightResult } from "../../core/events.js";
import type { Replay } from "../../report/replay.js";
import { firstFew, showValue } from "../../report/sentences.js";
import { type ChartLine, Lines } from "../charts/lines.js";
import type { Playback } from "../parts/playback.js";
import { presentAt, sideOf, statesAt } from "./moment.js";

const MOST_POINTS = 600;

interface Props {
  readonly result: FightResult;
  readonly replay: Replay;
  readonly playback: Playback;
}

/** The health of all that each side has in the fight, turn by turn. Dragging across it scrubs. */
export function HealthChart({ result, replay, playback }: Props): JSX.Element {
  const lines = useMemo(() => [1, 2].map((side) => lineOf(result, replay, side)), [result, replay]);
  const top = Math.max(...lines.flatMap(({ points }) => points.map(([, health]) => health)));
  return (
    <div>
      <Lines
        label={`Each side's ${result.health} over the fight`}
        x={{
          from: 0,
          to: playback.length,
          title: `${result.health} left, ${playback.length > MOST_POINTS ? `at ${MOST_POINTS} of the turns` : "turn by turn"}`,
          whole: true,
          show: String,
        }}
        y={{ from: 0, to: top, show: showValue }}
        lines={lines}
        mark={playback.at}
        stops={lines[0].points.map(([at]) => at)}
        describe={(stop) =>
          `Turn ${lines[0].points[stop][0]}: ${lines.map(({ name, points }) => `${name} ${showValue(points[stop][1])}`).join(", ")}`
        }
        onPick={(stop) => playback.seek(lines[0].points[stop][0])}
      />
    </div>
  );
}

function lineOf(result: FightResult, replay: Replay, side: number): ChartLine {
  const team = sideOf(replay, side);
  const count = Math.min(replay.steps.length, MOST_POINTS);
  const points = Array.from({ length: count + 1 }, (_, point): [number, number] => {
    const at = Math.round((point * replay.steps.length) / count) || 0;
    const states = statesAt(replay, at);
    const present = team.filter((one) => presentAt(replay, at)[one]);
    return [
      at,
      present.reduce((sum, one) => sum + Math.max(0, Number(states[one][result.health])), 0),
    ];
  });
  const names = team.filter((one) => one < result.fighters.length).map((one) => replay.names[one]);
  return { name: firstFew(names, 2), tone: `side-${side}`, points };
}
