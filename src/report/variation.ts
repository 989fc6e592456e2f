import type { Variation, VaryPoint } from "../analysis/odds/vary.js";
import { listed } from "../core/text.js";
import { percent, plusOrMinus, signedShare } from "./figures.js";
import { showValue } from "./sentences.js";

const MOST_FLIPS = 4;

/** What a plot of these points should show: the first side's chance, or without dice its margin. */
export function plotted({ dice, sides }: Variation): string {
  return dice
    ? `The chance that ${sides[0]} wins`
    : `The margin of ${sides[0]}: its share of health left, less that of ${sides[1]}`;
}

/** From 0 to 1, with an even match at one half. */
export function heightOf({ dice }: Variation, { first, margin }: VaryPoint): number {
  return dice ? first : ((margin ?? 0) + 1) / 2;
}

export function showPoint({ dice }: Variation, { first, second, margin }: VaryPoint): string {
  if (dice) {
    return percent(first);
  }
  return first + second > 0 ? signedShare(margin ?? 0) : "draw";
}

/** Where along one axis the lead changes hands. */
export function tellFlips({ axes: [axis], points, sides, dice }: Variation): string {
  const leaders = points.map(({ first, second }) =>
    Math.abs(first - second) < 1e-9 ? null : sides[first > second ? 0 : 1],
  );
  const leads = (name: string | null): string =>
    dice ? `${name ?? "neither"} is the favourite` : `${name ?? "nobody"} wins`;
  const starts = [...leaders.keys()].filter((at) => at === 0 || leaders[at] !== leaders[at - 1]);
  if (starts.length === 1) {
    return `At each ${axis.target}, ${leads(leaders[0])}.`;
  }
  if (starts.length > MOST_FLIPS) {
    return `The lead changes ${starts.length - 1} times as ${axis.target} does.`;
  }
  const runs = starts.map((start, run) => {
    const end = (starts[run + 1] ?? points.length) - 1;
    const [from, to] = [start, end].map((at) => showValue(axis.values[at]));
    return `${leads(leaders[start])} ${start === end ? `at ${from}` : `from ${from} to ${to}`}`;
  });
  return `As ${axis.target} changes, ${listed(runs, "and")}.`;
}

export function tellPointMethods({ points, dice }: Variation): string {
  const sampled = points.filter(({ method }) => method === "sampled");
  if (!dice || sampled.length === 0) {
    return dice ? "All are exact." : "No dice are rolled.";
  }
  const widest = plusOrMinus(Math.max(...sampled.map(({ uncertainty }) => uncertainty)));
  return `Those marked ~ are sampled, to within ${widest} points at 95% confidence.`;
}

/** A header and a row for each point, for a spreadsheet. */
export function variationRows({ axes, points }: Variation): (string | number | null)[][] {
  const keys = [
    ...["first", "second", "draw", "cap", "endless", "unresolved"],
    ...["uncertainty", "meanRounds", "margin", "method"],
  ] as Exclude<keyof VaryPoint, "values">[];
  return [
    [...axes.map(({ target }) => target), ...keys],
    ...points.map((point) => [
      ...point.values.map((value) => (typeof value === "boolean" ? showValue(value) : value)),
      ...keys.map((key) => point[key]),
    ]),
  ];
}
