import type { JSX } from "preact";
import type { Chart, Split } from "../../../report/parts/charts.js";
import { Amounts } from "../../charts/amounts.js";
import { Bars } from "../../charts/bars.js";
import { HeatMap } from "../../charts/heat-map.js";
import { Lines } from "../../charts/lines.js";
import { Scatter } from "../../charts/scatter.js";
import { PickMap } from "../pick-map/pick-map.js";
import { Shift } from "./cells.js";

interface Props {
  readonly chart: Chart;
  readonly onWatch: (sides: readonly [first: string, second: string]) => void;
}

export function ChartView({ chart, onWatch }: Props): JSX.Element {
  switch (chart.kind) {
    case "split":
      return <SplitBar parts={chart.parts} />;
    case "policy":
      return <PickMap policy={chart.policy} aim={chart.aim} />;
    case "amounts":
      return <Amounts {...chart} />;
    case "scatter":
      return <Scatter {...chart} />;
    case "histogram": {
      const { title, bars, start = 0 } = chart;
      return (
        <Bars
          label={title}
          title={title}
          bars={bars.map((bar, at) => ({ ...bar, from: start + at, to: start + at }))}
          show={(at) => bars[Math.min(bars.length - 1, Math.round(at) - start)].tick}
          describe={({ from }) => bars[from - start].readout}
        />
      );
    }
    case "plot": {
      const lines = chart.lines.map(({ name, side, heights }) => ({
        name,
        tone: `side-${side}`,
        points: heights.flatMap((y, at) => (y === null ? [] : [[chart.stops[at], y] as const])),
      }));
      return <Lines {...chart} label={chart.title} height={280} lines={lines} />;
    }
    case "grid": {
      const { title, heading, caption, sidesAt } = chart;
      return (
        <>
          {heading && <h2>{heading}</h2>}
          {caption && <p class="aside">{caption}</p>}
          <HeatMap
            {...chart}
            label={title}
            onOpen={sidesAt && ((row, column) => onWatch(sidesAt(row, column)))}
          />
        </>
      );
    }
  }
}

/** What nobody wins is the gap in the middle. */
function SplitBar({ parts: [first, second, ...others] }: Pick<Split, "parts">): JSX.Element {
  return (
    <div class="split">
      {[first, second].map(({ tone, label, text, note, shift }) => (
        <p key={tone} class={`total side-${tone}`}>
          <span>{label}</span>
          <b style={{ "--letters": text.length }}>{text}</b>
          {note && <span class="aside">{note}</span>}
          <Shift by={shift} />
        </p>
      ))}
      <div class="tug">
        <i class="side-1" style={{ width: `${100 * first.bar}%` }} />
        <i class="side-2" style={{ width: `${100 * second.bar}%` }} />
      </div>
      {others.length > 0 && (
        <p class="aside">{others.map(({ label, text }) => `${label}: ${text}`).join(" · ")}</p>
      )}
    </div>
  );
}
