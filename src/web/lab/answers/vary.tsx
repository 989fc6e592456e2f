import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Variation } from "../../../analysis/odds/vary.js";
import { mean, share, signedShare } from "../../../report/figures.js";
import { showValue } from "../../../report/sentences.js";
import {
  heightOf,
  plotted,
  showPoint,
  tellFlips,
  tellPointMethods,
} from "../../../report/variation.js";
import { HeatMap } from "../../charts/heat-map.js";
import { Lines } from "../../charts/lines.js";
import { Field } from "../../parts/field.js";
import { Table } from "../../parts/table.js";
import { Answer } from "../../tasks/answer.js";
import { useTask } from "../../tasks/use-task.js";
import type { LabProps } from "../lab.js";
import { Cautions, matchIn } from "./shared.js";

const MOST_ROWS = 300;

export function VaryAnswer({ work, change, visit }: LabProps): JSX.Element {
  const { rulebook, roster, sides, vary } = work;
  const list = useId();
  const axes = useTask("axes", { rulebook, roster, sides }, "always").value ?? [];
  const task = useTask("vary", { ...matchIn(work), vary });
  return (
    <>
      <div class="row fill">
        <Field
          label="Vary"
          list={list}
          placeholder={axes[0]}
          value={vary[0]}
          onInput={(text) => change({ vary: [text, vary[1]] })}
        />
        <Field
          label="Against, for a grid"
          list={list}
          placeholder="nothing"
          value={vary[1]}
          onInput={(text) => change({ vary: [vary[0], text] })}
        />
        <datalist id={list}>
          {axes.map((axis) => (
            <option key={axis} value={axis} />
          ))}
        </datalist>
      </div>
      <Answer task={task} onVisit={visit}>
        {(variation) => (
          <>
            {variation.axes.length === 1 ? (
              <Plot variation={variation} />
            ) : (
              <Grid variation={variation} />
            )}
            <Cautions texts={variation.notices} />
            <p class="aside">{tellPointMethods(variation)}</p>
          </>
        )}
      </Answer>
    </>
  );
}

function Plot({ variation }: { variation: Variation }): JSX.Element {
  const {
    axes: [{ target, values }],
    points,
    dice,
    sides,
  } = variation;
  const numeric = values.every((value) => typeof value === "number");
  const xs = values.map((value, index) => (numeric ? Number(value) : index));
  const order = [...xs.keys()].sort((a, b) => xs[a] - xs[b]);
  const nearest = (x: number): number =>
    order.reduce((best, at) => (Math.abs(xs[at] - x) < Math.abs(xs[best] - x) ? at : best));
  const line = (name: string, side: number, height: (at: number) => number) => ({
    name,
    tone: `side-${side}`,
    points: order.map((at) => [xs[at], height(at)] as const),
  });
  const lines = dice
    ? [
        line(`${sides[0]} wins`, 1, (at) => points[at].first),
        line(`${sides[1]} wins`, 2, (at) => points[at].second),
      ]
    : [line(plotted(variation), 1, (at) => points[at].margin ?? 0)];
  return (
    <>
      <p class="verdict long" role="status">
        {tellFlips(variation)}
      </p>
      <Lines
        label={`${plotted(variation)}, by ${target}`}
        height={280}
        x={{
          from: xs[order[0]],
          to: xs[order[order.length - 1]],
          title: target,
          whole: xs.every(Number.isInteger),
          show: (x) => showValue(numeric ? x : values[x]),
        }}
        y={dice ? { from: 0, to: 1, show: share } : { from: -1, to: 1, show: signedShare }}
        lines={lines}
        describe={(x) =>
          `${target} = ${showValue(values[nearest(x)])}: ${showPoint(variation, points[nearest(x)])}`
        }
      />
      <details>
        <summary>As a table</summary>
        <Table
          label="The points"
          rows={points.slice(0, MOST_ROWS)}
          columns={[
            { heading: target, cell: (point) => showValue(point.values[0]) },
            {
              heading: dice ? "First side wins" : "Margin",
              cell: (point) => showPoint(variation, point),
            },
            {
              heading: "Rounds",
              cell: ({ meanRounds }) => (meanRounds === null ? "-" : mean(meanRounds)),
            },
          ]}
        />
      </details>
    </>
  );
}

function Grid({ variation }: { variation: Variation }): JSX.Element {
  const { axes, points, sides } = variation;
  const [down, across] = axes.map(({ values }) => values.map(showValue));
  const at = (row: number, column: number): Variation["points"][number] =>
    points[row * across.length + column];
  return (
    <>
      <p class="verdict long" role="status">
        {plotted(variation)}, with {axes[0].target} down and {axes[1].target} across.
      </p>
      <HeatMap
        label={plotted(variation)}
        rows={down}
        columns={across}
        ends={[`${sides[1]} wins`, `${sides[0]} wins`]}
        valueAt={(row, column) => heightOf(variation, at(row, column))}
        textAt={(row, column) => showPoint(variation, at(row, column)).replace(/\.\d+%|%/, "")}
        describe={(row, column) =>
          `${axes[0].target} = ${down[row]}, ${axes[1].target} = ${across[column]}: ${showPoint(variation, at(row, column))}`
        }
      />
    </>
  );
}
