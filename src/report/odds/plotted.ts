import type { Variation, VaryPoint } from "../../analysis/odds/vary.js";
import { quote } from "../../core/text.js";
import type { Measure } from "../../rules/model.js";
import type { Grid, Plot } from "../parts/charts.js";
import { percent, plusOrMinus, share, signedShare } from "../parts/figures.js";
import { isRounding, meanCell, showMean, tellMean } from "../parts/means.js";
import { its, opening, owned, possessive, withVerb } from "../parts/sides.js";
import type { Column } from "../parts/table.js";
import { showValue } from "../parts/values.js";
import { tellLeads, tellWhere } from "./leads.js";

/** The figure that a variation shows at each of its points: who wins, or a measure. */
export interface Plotted {
  /** The measure's index, or null for who wins. */
  readonly measure: number | null;
  readonly headline: string;
  readonly title: string;
  readonly heading: string;
  readonly note: string | null;
  readonly axis: Plot["y"];
  readonly scale?: Column<never>["scale"];
  readonly ends: Grid["ends"];
  readonly lines: readonly {
    readonly name: string;
    readonly side: 1 | 2;
    readonly heightAt: (point: VaryPoint) => number | null;
  }[];
  readonly show: (point: VaryPoint) => string;
  readonly describe: (point: VaryPoint) => string;
  /** From 0 to 1: the figure's place on the axis, and its colour in a grid. Null where it has none. */
  readonly heightAt: (point: VaryPoint) => number | null;
  readonly shadeAt: (point: VaryPoint) => number | null;
}

export function undecidedAt({ draw, cap, endless, unresolved }: VaryPoint): number {
  return draw + cap + endless + unresolved;
}

/** The first side's chance, or without dice its margin. */
export function plottedWins(variation: Variation): Plotted {
  const [first, second] = variation.sides;
  const common = {
    measure: null,
    headline: tellLeads(variation),
    ends: [opening(withVerb(second, "wins")), opening(withVerb(first, "wins"))],
  } as const;
  if (!variation.dice) {
    const title = opening(owned(first, "margin"));
    const isWon = (point: VaryPoint): boolean => point.first + point.second > 0;
    const show = (point: VaryPoint): string =>
      isWon(point) ? signedShare(point.margin ?? 0) : "draw";
    return {
      ...common,
      title,
      heading: "Margin",
      note: `${title} is ${its(first)} share of health left, less ${possessive(second)}.`,
      axis: { from: -1, to: 1, show: signedShare },
      scale: ["-100%", "0", "+100%"],
      lines: [{ name: title, side: 1, heightAt: ({ margin }) => margin ?? 0 }],
      show,
      describe: show,
      heightAt: ({ margin }) => (1 + (margin ?? 0)) / 2,
      shadeAt: (point) => (1 + (isWon(point) ? (point.margin ?? 0) : 0)) / 2,
    };
  }
  return {
    ...common,
    title: `The chance that ${withVerb(first, "wins")}`,
    heading: opening(first),
    note: null,
    axis: { from: 0, to: 1, show: share },
    scale: ["0", "50%", "100%"],
    lines: [
      { name: common.ends[1], side: 1, heightAt: (point) => point.first },
      { name: common.ends[0], side: 2, heightAt: (point) => point.second },
    ],
    show: (point) => percent(point.first),
    describe: (point) => {
      const nobody = undecidedAt(point) > 0 ? `, nobody ${percent(undecidedAt(point))}` : "";
      const error =
        point.method === "sampled" ? ` (sampled, ${plusOrMinus(point.uncertainty)})` : "";
      return `${withVerb(first, "wins")} ${percent(point.first)}, ${second} ${percent(point.second)}${nobody}${error}`;
    },
    heightAt: (point) => point.first,
    shadeAt: (point) => (1 + point.first - point.second) / 2,
  };
}

export function plottedMeasure(
  variation: Variation,
  measures: readonly Measure[],
  measure: number,
): Plotted {
  const { points, dice } = variation;
  const { name, type } = measures[measure];
  const title = `The ${dice ? (type === "boolean" ? "chance" : "average") : "value"} of ${quote(name)}`;
  const meanAt = (point: VaryPoint): number | null => point.measures[measure].mean;
  // The axis takes in 0 and every mean.
  const means = points.map((point) => meanAt(point) ?? 0);
  const from = Math.min(0, ...means);
  const to = type === "boolean" ? 1 : Math.max(0, ...means) || Number(from === 0);
  const heightAt = (point: VaryPoint): number | null => {
    const mean = meanAt(point);
    return mean === null ? null : (mean - from) / (to - from);
  };
  const [roughest] = points
    .map((point) => point.measures[measure])
    .sort((a, b) => b.uncertainty - a.uncertainty);
  const error = meanCell(roughest, type).note;
  return {
    measure,
    headline: tellRange(variation, measure, measures[measure], title),
    title,
    heading: name,
    note: error ? `${title} is good to ${error}.` : null,
    axis: { from, to, show: type === "boolean" ? share : showValue },
    ends: [showMean(from, type), showMean(to, type)],
    lines: [{ name: title, side: 1, heightAt: meanAt }],
    show: (point) => showMean(meanAt(point), type),
    describe: (point) => `${name} ${tellMean(point.measures[measure], type)}`,
    heightAt,
    shadeAt: heightAt,
  };
}

/** Where a measure is lowest and highest. */
function tellRange(
  variation: Variation,
  index: number,
  { name, type }: Measure,
  title: string,
): string {
  const ranked = variation.points
    .flatMap((point) => {
      const { mean, uncertainty } = point.measures[index];
      return mean === null ? [] : [{ mean, uncertainty, point }];
    })
    .sort((a, b) => a.mean - b.mean);
  if (ranked.length === 0) {
    return `No fight ends, so ${quote(name)} has no value.`;
  }
  const lowest = ranked[0];
  const highest = ranked.find(({ mean }) => isRounding(ranked[ranked.length - 1].mean - mean));
  const low = showMean(lowest.mean, type);
  if (!highest || highest === lowest) {
    return `${title} is ${low} throughout.`;
  }
  if (highest.mean - lowest.mean < Math.hypot(lowest.uncertainty, highest.uncertainty)) {
    return `${title} is near ${low} throughout: the samples show no change.`;
  }
  const [from, to] = tellWhere(variation, lowest.point, highest.point);
  return `${title} runs from ${low} ${from}, to ${showMean(highest.mean, type)} ${to}.`;
}
