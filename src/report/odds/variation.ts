import type { Variation, VaryPoint } from "../../analysis/odds/vary.js";
import { leadIn } from "../../core/lead.js";
import { type Block, blocks, charts, folded, prose } from "../parts/blocks.js";
import type { Grid, Plot } from "../parts/charts.js";
import { mean, percent, plusOrMinus } from "../parts/figures.js";
import { showMean } from "../parts/means.js";
import { leadsWithMeasure, type ReportRules } from "../parts/rules.js";
import { introduce, opening, tellPlay, withShortNames } from "../parts/sides.js";
import { type Cell, type Column, figures, type Table, table, words } from "../parts/table.js";
import { showValue } from "../parts/values.js";
import { tellPracticeLuck } from "./outcome.js";
import { type Plotted, plottedMeasure, plottedWins, undecidedAt } from "./plotted.js";

/** The index of the measure to show, or null for who wins. Without a name, it is what the rules lead with. */
export function usuallyPlotted(rules: ReportRules, name: string | null = null): number | null {
  const index = rules.measures.findIndex((measure) => measure.name === name);
  return name === null && leadsWithMeasure(rules) ? 0 : index < 0 ? null : index;
}

/** `measure` is the index of the measure to show, or null for who wins. */
export function variationReport(
  written: Variation,
  rules: ReportRules,
  measure: number | null,
): Block[] {
  const variation = withShortNames(written, rules);
  const plotted =
    measure === null ? plottedWins(variation) : plottedMeasure(variation, rules.measures, measure);
  const { sides, axes, play } = variation;
  return blocks(
    prose("headline", plotted.headline),
    prose("text", ...introduce(written.sides, rules), tellPlay(play, sides)),
    axes.length === 1 ? plotOf(variation, rules, plotted) : gridOf(variation, rules, plotted),
    prose("aside", plotted.note, tellMethods(variation), tellPracticeLuck(play)),
  );
}

function plotOf(variation: Variation, rules: ReportRules, plotted: Plotted): Block {
  const { axes, points } = variation;
  const [{ target, values }] = axes;
  const isNumeric = values.every((value) => typeof value === "number");
  const xs = values.map((value, index) => (isNumeric ? Number(value) : index));
  const order = [...xs.keys()].sort((a, b) => xs[a] - xs[b]);
  const stops = order.map((at) => xs[at]);
  const plot: Plot = {
    kind: "plot",
    title: `${plotted.title}, by ${target}`,
    x: {
      from: stops[0],
      to: stops[stops.length - 1],
      title: target,
      whole: xs.every(Number.isInteger),
      show: (x) => showValue(isNumeric ? x : values[x]),
    },
    y: plotted.axis,
    stops,
    describe: (stop) => describe(variation, points[order[stop]], plotted),
    lines: plotted.lines.map(({ heightAt, ...line }) => ({
      ...line,
      heights: order.map((at) => heightAt(points[at])),
    })),
  };
  return charts([plot], pointsOf(variation, rules, plotted));
}

function gridOf(variation: Variation, rules: ReportRules, plotted: Plotted): Block[] {
  const { axes, points } = variation;
  const [rows, columns] = axes.map(({ values }) => values.map(showValue));
  const [down, across] = axes.map(({ target }) => target);
  const at = (row: number, column: number): VaryPoint => points[row * columns.length + column];
  const cell = (point: VaryPoint): Cell => ({
    text: mark(variation, point) + plotted.show(point),
    tone: plotted.measure === null ? leaderAt(point) : undefined,
  });
  const isPaled = plotted.measure === null && points.some((point) => undecidedAt(point) > 0);
  const grid: Grid = {
    kind: "grid",
    title: plotted.title,
    caption: isPaled
      ? "Fights that nobody wins count for neither side, and pale the colour."
      : null,
    rows,
    columns,
    titles: [down, across],
    ends: plotted.ends,
    valueAt: (row, column) => plotted.shadeAt(at(row, column)),
    textAt: (row, column) => cell(at(row, column)).text,
    describe: (row, column) => describe(variation, at(row, column), plotted),
  };
  const cells = columns.map((heading, column) =>
    figures(heading, (_, row) => cell(at(row, column))),
  );
  return blocks(
    prose("text", `${plotted.title}, with ${down} down and ${across} across:`),
    charts([grid], table(plotted.title, rows, [figures("", (label) => label), ...cells])),
    folded("Every figure", pointsOf(variation, rules, plotted)),
  );
}

/** A row for each point. What is plotted has a place on a scale, or a bar. */
function pointsOf(variation: Variation, rules: ReportRules, plotted: Plotted): Table | null {
  const { measures, rounds } = rules;
  const { axes, points, sides, dice } = variation;
  const figure = (heading: string, show: (point: VaryPoint) => string): Column<VaryPoint> =>
    figures(heading, (point) => mark(variation, point) + show(point));
  const showsWins = plotted.measure === null;
  const main: Column<VaryPoint> = {
    heading: plotted.heading,
    scale: plotted.scale,
    cell: (point) => ({
      text: mark(variation, point) + plotted.show(point),
      tone: showsWins ? leaderAt(point) : "strong",
      bar: plotted.heightAt(point) ?? 0,
    }),
  };
  return table("The points", points, [
    ...axes.map(({ target }, axis) =>
      figures(target, ({ values }: VaryPoint) => showValue(values[axis])),
    ),
    main,
    !dice &&
      words("Winner", ({ first, second }) =>
        first + second > 0 ? sides[first > 0 ? 0 : 1] : "nobody",
      ),
    dice && !showsWins && figure(opening(sides[0]), ({ first }) => percent(first)),
    dice && figure(opening(sides[1]), ({ second }) => percent(second)),
    dice &&
      points.some((point) => undecidedAt(point) > 1e-9) &&
      figure("Neither", (point) => percent(undecidedAt(point))),
    ...measures.map(
      ({ name, type }, index) =>
        index !== plotted.measure && figure(name, (it) => showMean(it.measures[index].mean, type)),
    ),
    rounds !== 1 &&
      figures("Rounds", ({ meanRounds }) => (meanRounds === null ? "-" : mean(meanRounds))),
  ]);
}

function describe({ axes }: Variation, point: VaryPoint, plotted: Plotted): string {
  const where = axes.map(({ target }, axis) => `${target} = ${showValue(point.values[axis])}`);
  return `${where.join(", ")}: ${plotted.describe(point)}`;
}

/** Tells a sampled figure from the exact ones beside it. */
function mark({ dice, points }: Variation, { method }: VaryPoint): string {
  return dice && method === "sampled" && points.some((it) => it.method !== method) ? "~" : "";
}

function leaderAt(point: VaryPoint): 1 | 2 | undefined {
  const lead = leadIn(point);
  return lead === "first" ? 1 : lead === "second" ? 2 : undefined;
}

function tellMethods({ points, dice }: Variation): string {
  const sampled = points.filter(({ method }) => method === "sampled");
  if (!dice || sampled.length === 0) {
    return dice ? "All are exact." : "No dice are rolled.";
  }
  const widest = plusOrMinus(Math.max(...sampled.map(({ uncertainty }) => uncertainty)));
  const which =
    sampled.length === points.length ? "All are" : "Those that the table marks with ~ are";
  return `${which} sampled, to within ${widest} points at 95% confidence.`;
}
