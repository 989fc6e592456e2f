import type { JSX } from "preact";
import { Frame } from "./frame.js";

/** A chance that the outcome is a whole number from `from` to `to`. */
export interface Bar {
  readonly from: number;
  readonly to: number;
  readonly chance: number;
  readonly marked?: boolean;
}

interface Props {
  readonly label: string;
  readonly title: string;
  readonly bars: readonly Bar[];
  /** Labels a place on the axis. Default: its number. */
  readonly show?: (place: number) => string;
  readonly describe: (bar: Bar) => string;
}

export function Bars({ label, title, bars, show = String, describe }: Props): JSX.Element {
  const from = bars[0].from - 0.5;
  const to = bars[bars.length - 1].to + 0.5;
  const top = Math.max(...bars.map(({ chance }) => chance));
  return (
    <Frame
      label={label}
      height={190}
      x={{ from, to, title, whole: true, show }}
      y={{ from: 0, to: top, show: (chance) => `${Number((100 * chance).toPrecision(6))}%` }}
      stops={bars.map((bar) => (bar.from + bar.to) / 2)}
      describe={(stop) => describe(bars[stop])}
    >
      {(x, y) =>
        bars.map((bar) => {
          const width = x(bar.to + 1) - x(bar.from);
          const gap = width < 3 ? 0 : Math.max(1, width * 0.16);
          return (
            <rect
              key={bar.from}
              class={bar.marked ? "bar marked" : "bar"}
              x={x(bar.from - 0.5) + gap / 2}
              y={y(bar.chance)}
              width={width - gap}
              height={y(0) - y(bar.chance)}
              rx={Math.min(3, gap)}
            />
          );
        })
      }
    </Frame>
  );
}
