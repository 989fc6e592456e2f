import type { Variation, VaryPoint } from "../../analysis/odds/vary.js";
import { leadIn } from "../../core/lead.js";
import { mean, percent } from "../../report/figures.js";
import type { MeasurePlot } from "../../report/measure-plot.js";
import { showValue } from "../../report/sentences.js";
import {
  heightOf,
  plotted,
  showPoint,
  tellFlips,
  tellPointMethods,
} from "../../report/variation.js";
import { colours, outputWidth } from "../output.js";
import { bar, barWidth, prose, type TableColumn, tableLines } from "../table.js";
import { widthOf } from "../width.js";
import { SIDE_PAINTS } from "./odds.js";

const NARROWEST_PLOT = 12;

/** `plot` is the measure to show, or null for who wins. */
export function* variationLines(variation: Variation, plot: MeasurePlot | null): Generator<string> {
  const [rows, columns] = variation.axes;
  if (columns) {
    const layout = `with ${rows.target} down and ${columns.target} across`;
    yield* prose(`${plot?.title ?? plotted(variation)}, ${layout}.`, colours.bold);
    yield* gridLines(variation, plot);
  } else {
    yield* prose(plot?.tellRange() ?? tellFlips(variation), colours.bold);
    yield "";
    yield* plot ? measurePlotLines(variation, plot) : plotLines(variation);
  }
  yield "";
  const key = !columns && !variation.dice && !plot && `${plotted(variation)}.`;
  const notes = [key, tellPointMethods(variation), plot?.tellError()];
  yield* prose(notes.filter(Boolean).join(" "), colours.dim);
}

function measurePlotLines(variation: Variation, plot: MeasurePlot): Iterable<string> {
  const { axes, points } = variation;
  return tableLines(
    [
      { heading: axes[0].target },
      { heading: plot.measure.name, paint: colours.bold },
      { heading: "First wins" },
      { heading: "", text: true, paint: colours.blue },
    ],
    points.map((point) => [
      showValue(point.values[0]),
      cell(variation, point, plot),
      mark(variation, point) + percent(point.first),
      bar(plot.heightAt(point) ?? 0, barWidth()),
    ]),
  );
}

function plotLines(variation: Variation): Iterable<string> {
  const { axes, points, sides, dice } = variation;
  const drawn = dice && points.some(({ first, second }) => first + second < 1 - 1e-9);
  const paint = (cell: string, row: number): string => paintLeader(points[row], cell);
  const columns: TableColumn[] = [
    { heading: axes[0].target },
    ...(dice
      ? sides.map((side) => ({ heading: side.length > 16 ? `${side.slice(0, 15)}…` : side }))
      : [{ heading: "Winner", text: true, paint }, { heading: "Margin" }]),
    ...(drawn ? [{ heading: "Neither" }] : []),
    { heading: "Rounds" },
  ];
  const rows = points.map((point) => {
    const { first, second, meanRounds } = point;
    const winner = first + second > 0 ? sides[first > 0 ? 0 : 1] : "nobody";
    return [
      showValue(point.values[0]),
      ...(dice ? [cell(variation, point), percent(second)] : [winner, cell(variation, point)]),
      ...(drawn ? [percent(Math.max(0, 1 - first - second))] : []),
      meanRounds === null ? "-" : mean(meanRounds),
    ];
  });
  const used = columns.reduce(
    (sum, { heading }, at) => sum + room([heading, ...rows.map((row) => row[at])]),
    0,
  );
  const width = 2 * Math.floor(Math.min(barWidth(), outputWidth() - used - 3) / 2);
  if (width < NARROWEST_PLOT) {
    return tableLines(columns, rows);
  }
  const plot = (point: VaryPoint): string =>
    Array.from({ length: width + 1 }, (_, at): string => (at === width / 2 ? "┆" : " "))
      .with(Math.round(heightOf(variation, point) * width), "●")
      .join("");
  const heading = ruler(dice ? ["0", "50%", "100%"] : ["-100%", "0", "+100%"], width);
  return tableLines(
    [...columns, { heading, paint }],
    rows.map((row, at) => [...row, plot(points[at])]),
  );
}

/** The width of a column that holds these texts, with its gap. */
function room(texts: readonly string[]): number {
  return Math.max(...texts.map(widthOf)) + 2;
}

function ruler([left, middle, right]: readonly string[], width: number): string {
  const start = left.padEnd(width / 2 - Math.floor(middle.length / 2)) + middle;
  return start + right.padStart(width + 1 - start.length);
}

/** A grid too wide for the window is printed in strips. */
function* gridLines(variation: Variation, plot: MeasurePlot | null): Generator<string> {
  const { axes, points } = variation;
  const [down, across] = axes.map(({ values }) => values.map(showValue));
  const cells = points.map((point) => cell(variation, point, plot));
  const perStrip = Math.max(
    1,
    Math.floor((outputWidth() - room(down)) / room([...across, ...cells])),
  );
  for (let left = 0; left < across.length; left += perStrip) {
    const headings = across.slice(left, left + perStrip);
    const at = (row: number, column: number): number => row * across.length + left + column;
    const columns = headings.map((heading, column) => ({
      heading,
      paint: (text: string, row: number): string =>
        plot ? text : paintLeader(points[at(row, column)], text),
    }));
    yield "";
    yield* tableLines(
      [{ heading: "", paint: colours.dim }, ...columns],
      down.map((label, row) => [label, ...cells.slice(at(row, 0), at(row, headings.length))]),
    );
  }
}

function cell(variation: Variation, point: VaryPoint, plot?: MeasurePlot | null): string {
  return mark(variation, point) + (plot?.show(plot.meanAt(point)) ?? showPoint(variation, point));
}

function mark({ dice }: Variation, { method }: VaryPoint): string {
  return dice && method === "sampled" ? "~" : "";
}

function paintLeader(point: VaryPoint, text: string): string {
  return SIDE_PAINTS[["first", "second"].indexOf(leadIn(point))]?.(text) ?? text;
}
