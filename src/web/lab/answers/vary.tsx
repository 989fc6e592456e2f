import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Variation, VaryPoint } from "../../../analysis/odds/vary.js";
import { mean, percent, plusOrMinus, share, signedShare } from "../../../report/figures.js";
import { showValue } from "../../../report/sentences.js";
import { plotted, showPoint, tellFlips, tellPointMethods } from "../../../report/variation.js";
import { HeatMap } from "../../charts/heat-map.js";
import { Lines } from "../../charts/lines.js";
import { Answer } from "../../jobs/answer.js";
import { useJob } from "../../jobs/use-job.js";
import { Field } from "../../parts/field.js";
import { Cautions } from "../../parts/problems.js";
import { FoldedTable } from "../../parts/table.js";
import type { LabProps } from "../../work/lab-props.js";
import { matchIn, withoutGoals } from "./shared.js";

export function VaryAnswer({ work, place, move, visit }: LabProps): JSX.Element {
  const { sides, vary } = place;
  const list = useId();
  const suggested = useJob("axes", { folder: withoutGoals(work), sides });
  const axes = suggested.value ?? suggested.outdated ?? [];
  const job = useJob("vary", { ...matchIn(work, place), vary });
  return (
    <>
      <div class="axes">
        <Field
          label="Vary"
          list={list}
          placeholder={axes[0]}
          value={vary[0]}
          onInput={(text) => move({ vary: [text, vary[1]] })}
        />
        <Field
          label="Against, for a grid"
          list={list}
          placeholder="nothing"
          value={vary[1]}
          onInput={(text) => move({ vary: [vary[0], text] })}
        />
        <datalist id={list}>
          {axes.map((axis) => (
            <option key={axis} value={axis} />
          ))}
        </datalist>
      </div>
      <Answer job={job} onVisit={visit}>
        {(variation) => (
          <>
            {variation.axes.length === 1 ? (
              <Plot variation={variation} />
            ) : (
              <PointGrid variation={variation} />
            )}
            <PointTable variation={variation} />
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
        stops={order.map((at) => xs[at])}
        describe={(stop) => describe(variation, points[order[stop]])}
      />
    </>
  );
}

function PointGrid({ variation }: { variation: Variation }): JSX.Element {
  const { axes, points, sides, dice } = variation;
  const [down, across] = axes.map(({ values }) => values.map(showValue));
  const at = (row: number, column: number): VaryPoint => points[row * across.length + column];
  // What nobody wins counts for neither side, and so pales the colour.
  const lead = ({ first, second, margin }: VaryPoint): number =>
    dice ? first - second : first + second > 0 ? (margin ?? 0) : 0;
  return (
    <>
      <p class="verdict long" role="status">
        {plotted(variation)}, with {axes[0].target} down and {axes[1].target} across.
      </p>
      <HeatMap
        label={plotted(variation)}
        rows={down}
        columns={across}
        titles={[axes[0].target, axes[1].target]}
        ends={[`${sides[1]} wins`, `${sides[0]} wins`]}
        valueAt={(row, column) => (1 + lead(at(row, column))) / 2}
        textAt={(row, column) => mark(at(row, column)) + showPoint(variation, at(row, column))}
        describe={(row, column) => describe(variation, at(row, column))}
      />
      {points.some((point) => undecided(point) > 0) && (
        <p class="aside">Fights that nobody wins count for neither side, and pale the colour.</p>
      )}
    </>
  );
}

function PointTable({ variation }: { variation: Variation }): JSX.Element {
  const { axes, points, dice } = variation;
  return (
    <FoldedTable
      label="The points"
      rows={points}
      columns={[
        ...axes.map(({ target }, axis) => ({
          heading: target,
          cell: (point: VaryPoint) => showValue(point.values[axis]),
        })),
        {
          heading: dice ? "First side wins" : "Margin",
          cell: (point) => mark(point) + showPoint(variation, point),
        },
        dice && { heading: "Second side wins", cell: (it) => mark(it) + percent(it.second) },
        dice &&
          points.some((point) => undecided(point) > 0) && {
            heading: "Nobody wins",
            cell: (it) => mark(it) + percent(undecided(it)),
          },
        {
          heading: "Rounds",
          cell: ({ meanRounds }) => (meanRounds === null ? "-" : mean(meanRounds)),
        },
      ]}
    />
  );
}

function mark({ method }: VaryPoint): string {
  return method === "sampled" ? "~" : "";
}

function undecided({ draw, cap, endless }: VaryPoint): number {
  return draw + cap + endless;
}

function describe(variation: Variation, point: VaryPoint): string {
  const { axes, sides, dice } = variation;
  const where = axes.map(({ target }, axis) => `${target} = ${showValue(point.values[axis])}`);
  const chances = [
    `${sides[0]} wins ${percent(point.first)}`,
    `${sides[1]} ${percent(point.second)}`,
    ...(undecided(point) > 0 ? [`nobody ${percent(undecided(point))}`] : []),
  ];
  const error = mark(point) && ` (sampled, ${plusOrMinus(point.uncertainty)})`;
  return `${where.join(", ")}: ${dice ? chances.join(", ") + error : showPoint(variation, point)}`;
}
