import type { JSX } from "preact";
import type { Scatter as ScatterChart } from "../../report/parts/charts.js";
import { Frame, type Scale } from "./frame.js";

/** About the size of a letter of a label, in pixels. */
const LETTER = { width: 7, height: 14 };

export function Scatter({ title, x, y, points }: ScatterChart): JSX.Element {
  return (
    <Frame
      label={title}
      x={x}
      y={y}
      height={320}
      stops={points.map((point) => point.x)}
      describe={(stop) => points[stop].readout}
    >
      {(across, up) => (
        <>
          <line
            class="pointer"
            x1={across(x.from)}
            y1={up(x.from)}
            x2={across(x.to)}
            y2={up(x.to)}
          />
          {points.map((point) => (
            <g key={point.label} class={point.x > point.y ? "side-1" : "side-2"}>
              <line
                class="line"
                x1={across(Math.max(x.from, point.x - point.error))}
                x2={across(Math.min(x.to, point.x + point.error))}
                y1={up(point.y)}
                y2={up(point.y)}
              />
              <circle class="dot" cx={across(point.x)} cy={up(point.y)} r={4.5} />
            </g>
          ))}
          {labelsFor(points, across, up, across(x.to)).map(({ label, left, base }) => (
            <text key={label} x={left} y={base}>
              {label}
            </text>
          ))}
        </>
      )}
    </Frame>
  );
}

interface Label {
  readonly label: string;
  readonly left: number;
  readonly right: number;
  readonly base: number;
}

/** Over or under each point where there is room, starting with those farthest from the line. */
function labelsFor(
  points: ScatterChart["points"],
  across: Scale,
  up: Scale,
  edge: number,
): Label[] {
  const placed: Label[] = [];
  const offLine = ({ x, y }: { x: number; y: number }): number => Math.abs(x - y);
  for (const { label, x, y } of points.toSorted((a, b) => offLine(b) - offLine(a))) {
    const width = LETTER.width * label.length;
    const left = Math.min(edge - width, across(x) - width / 2);
    const isFree = (base: number): boolean =>
      placed.every(
        (it) =>
          it.right < left || it.left > left + width || Math.abs(it.base - base) > LETTER.height,
      );
    const base = [up(y) - 8, up(y) + 18].find(isFree);
    placed.push(...(base === undefined ? [] : [{ label, left, right: left + width, base }]));
  }
  return placed;
}
