import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Variation, VaryPoint } from "../../../analysis/odds/vary.js";
import { mean, percent, plusOrMinus, share, signedShare } from "../../../report/figures.js";
import { MeasurePlot } from "../../../report/measure-plot.js";
import { showMean } from "../../../report/measures.js";
import { leadsWithMeasure } from "../../../report/rules.js";
import { showValue } from "../../../report/sentences.js";
import { plotted, showPoint, tellFlips, tellPointMethods } from "../../../report/variation.js";
import { HeatMap } from "../../charts/heat-map.js";
import { Lines } from "../../charts/lines.js";
import { Answer } from "../../jobs/answer.js";
import type { WithRules } from "../../jobs/lab-jobs.js";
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
        {(variation) => {
          const { measures } = variation.rules;
          const name = place.plot ?? (leadsWithMeasure(variation.rules) ? measures[0].name : "");
          const index = measures.findIndex((measure) => measure.name === name);
          const plot = index < 0 ? null : new MeasurePlot(variation, measures, index);
          const Chart = variation.axes.length === 1 ? Plot : PointGrid;
          return (
            <>
              {measures.length > 0 && (
                <label class="row picker">
                  Plot
                  <select
                    class="button"
                    value={plot ? name : ""}
                    onChange={({ currentTarget }) => move({ plot: currentTarget.value })}
                  >
                    <option value="">Who wins</option>
                    {measures.map((measure) => (
                      <option key={measure.name} value={measure.name}>
                        {measure.name}
                      </option>
                    ))}
                  </select>
                </label>
              )}
              <Chart variation={variation} plot={plot} />
              <PointTable variation={variation} />
              <Cautions texts={variation.notices} />
              <p class="aside">
                {tellPointMethods(variation)} {plot?.tellError()}
              </p>
            </>
          );
        }}
      </Answer>
    </>
  );
}

interface ChartProps {
  readonly variation: Variation;
  /** The measure to show, or null for who wins. */
  readonly plot: MeasurePlot | null;
}

function Plot({ variation, plot }: ChartProps): JSX.Element {
  const {
    axes: [{ target, values }],
    points,
    dice,
    sides,
  } = variation;
  const numeric = values.every((value) => typeof value === "number");
  const xs = values.map((value, index) => (numeric ? Number(value) : index));
  const order = [...xs.keys()].sort((a, b) => xs[a] - xs[b]);
  const line = (name: string, side: number, height: (at: number) => number | null) => ({
    name,
    tone: `side-${side}`,
    points: order.flatMap((at) => {
      const y = height(at);
      return y === null ? [] : [[xs[at], y] as const];
    }),
  });
  const winLines = dice
    ? [
        line(`${sides[0]} wins`, 1, (at) => points[at].first),
        line(`${sides[1]} wins`, 2, (at) => points[at].second),
      ]
    : [line(plotted(variation), 1, (at) => points[at].margin ?? 0)];
  const winAxis = dice ? { from: 0, to: 1, show: share } : { from: -1, to: 1, show: signedShare };
  return (
    <>
      <p class="verdict long" role="status">
        {plot?.tellRange() ?? tellFlips(variation)}
      </p>
      <Lines
        label={`${plot?.title ?? plotted(variation)}, by ${target}`}
        height={280}
        x={{
          from: xs[order[0]],
          to: xs[order[order.length - 1]],
          title: target,
          whole: xs.every(Number.isInteger),
          show: (x) => showValue(numeric ? x : values[x]),
        }}
        y={plot ? { from: plot.low, to: plot.high, show: (y) => plot.show(y) } : winAxis}
        lines={plot ? [line(plot.title, 1, (at) => plot.meanAt(points[at]))] : winLines}
        stops={order.map((at) => xs[at])}
        describe={(stop) => describe(variation, points[order[stop]], plot)}
      />
    </>
  );
}

function PointGrid({ variation, plot }: ChartProps): JSX.Element {
  const { axes, points, sides, dice } = variation;
  const [down, across] = axes.map(({ values }) => values.map(showValue));
  const at = (row: number, column: number): VaryPoint => points[row * across.length + column];
  // What nobody wins counts for neither side, and so pales the colour.
  const lead = ({ first, second, margin }: VaryPoint): number =>
    dice ? first - second : first + second > 0 ? (margin ?? 0) : 0;
  const title = plot?.title ?? plotted(variation);
  const heightOf = (point: VaryPoint): number | null =>
    plot ? plot.heightAt(point) : (1 + lead(point)) / 2;
  const textOf = (point: VaryPoint): string =>
    mark(point) + (plot?.show(plot.meanAt(point)) ?? showPoint(variation, point));
  return (
    <>
      <p class="verdict long" role="status">
        {title}, with {axes[0].target} down and {axes[1].target} across.
      </p>
      <HeatMap
        label={title}
        rows={down}
        columns={across}
        titles={[axes[0].target, axes[1].target]}
        ends={
          plot
            ? [plot.show(plot.low), plot.show(plot.high)]
            : [`${sides[1]} wins`, `${sides[0]} wins`]
        }
        valueAt={(row, column) => heightOf(at(row, column))}
        textAt={(row, column) => textOf(at(row, column))}
        describe={(row, column) => describe(variation, at(row, column), plot)}
      />
      {!plot && points.some((point) => undecided(point) > 0) && (
        <p class="aside">Fights that nobody wins count for neither side, and pale the colour.</p>
      )}
    </>
  );
}

function PointTable({ variation }: { variation: WithRules<Variation> }): JSX.Element {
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
        ...variation.rules.measures.map(({ name, type }, index) => ({
          heading: name,
          cell: (point: VaryPoint) => mark(point) + showMean(point.measures[index].mean, type),
        })),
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

function describe(variation: Variation, point: VaryPoint, plot: MeasurePlot | null): string {
  const { axes, sides, dice } = variation;
  const where = axes.map(({ target }, axis) => `${target} = ${showValue(point.values[axis])}`);
  if (plot) {
    return `${where.join(", ")}: ${plot.measure.name} ${plot.showAt(point)}`;
  }
  const chances = [
    `${sides[0]} wins ${percent(point.first)}`,
    `${sides[1]} ${percent(point.second)}`,
    ...(undecided(point) > 0 ? [`nobody ${percent(undecided(point))}`] : []),
  ];
  const error = mark(point) && ` (sampled, ${plusOrMinus(point.uncertainty)})`;
  return `${where.join(", ")}: ${dice ? chances.join(", ") + error : showPoint(variation, point)}`;
}
