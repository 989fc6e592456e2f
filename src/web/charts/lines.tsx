import type { JSX } from "preact";
import { Frame, type FrameProps } from "./frame.js";

/** A line of few points has a dot at each, or one of a single point could not be seen. */
const MOST_DOTS = 12;

export interface ChartLine {
  readonly name: string;
  /** The class that gives it its colour. */
  readonly tone: string;
  readonly points: readonly (readonly [x: number, y: number])[];
}

interface Props extends FrameProps {
  readonly lines: readonly ChartLine[];
}

export function Lines({ lines, ...frame }: Props): JSX.Element {
  return (
    <>
      <Frame {...frame}>
        {(x, y) => (
          <>
            {lines.map(({ tone, points }) => (
              <polyline
                key={tone}
                class={`line ${tone}`}
                points={points.map(([across, up]) => `${x(across)},${y(up)}`).join(" ")}
              />
            ))}
            {lines.map(({ tone, points }) =>
              points.length > MOST_DOTS
                ? null
                : points.map(([across, up]) => (
                    <circle
                      key={`${tone} ${across}`}
                      class={`dot ${tone}`}
                      cx={x(across)}
                      cy={y(up)}
                      r={3.5}
                    />
                  )),
            )}
          </>
        )}
      </Frame>
      <ul class="legend">
        {lines.map(({ name, tone }) => (
          <li key={tone} class={tone}>
            {name}
          </li>
        ))}
      </ul>
    </>
  );
}
