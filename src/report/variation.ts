import type { Variation, VaryPoint } from "../analysis/odds/vary.js";
import type { Value } from "../core/events.js";
import { type Lead, leadIn } from "../core/lead.js";
import { listed } from "../core/text.js";
import { percent, plusOrMinus, signedShare } from "./figures.js";
import { firstFew, showValue } from "./sentences.js";

/** Neighbouring values of an axis with the same lead. */
interface LeadRun {
  readonly lead: Lead;
  readonly values: string[];
}

const MOST_RUNS = 5;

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
export function tellFlips({ axes: [{ target }], points, sides, dice }: Variation): string {
  const tell = (lead: Lead): string => {
    if (lead === "first" || lead === "second") {
      return `${sides[lead === "first" ? 0 : 1]} ${dice ? "is the favourite" : "wins"}`;
    }
    return {
      even: "neither is the favourite",
      unclear: "it is too close to call",
      nobody: dice ? "the likeliest end is that nobody wins" : "nobody wins",
    }[lead];
  };
  const isNumeric = typeof points[0].values[0] === "number";
  const ordered = points
    .map((point) => ({ value: point.values[0], lead: leadIn(point) }))
    .sort((a, b) => (isNumeric ? Number(a.value) - Number(b.value) : a.lead.localeCompare(b.lead)));
  const runs = runsOf(ordered);
  if (runs.length === 1) {
    return `At each ${target}, ${tell(runs[0].lead)}.`;
  }
  if (isNumeric && runs.length > MOST_RUNS) {
    const won = runsOf(ordered.filter(({ lead }) => lead === "first" || lead === "second"));
    return won.length > 1
      ? `The lead changes ${won.length === 2 ? "once" : `${won.length - 1} times`} as ${target} rises.`
      : `As ${target} changes, ${won.length > 0 ? `${tell(won[0].lead)} wherever a side is ahead` : "neither side is ever clearly ahead"}.`;
  }
  const parts = runs.map(({ lead, values }) =>
    isNumeric && values.length > 1
      ? `${tell(lead)} from ${values[0]} to ${values.at(-1)}`
      : `${tell(lead)} at ${firstFew(values, MOST_RUNS)}`,
  );
  return `As ${target} changes, ${listed(parts, "and")}.`;
}

function runsOf(points: readonly { value: Value; lead: Lead }[]): LeadRun[] {
  const runs: LeadRun[] = [];
  for (const { value, lead } of points) {
    if (runs.at(-1)?.lead !== lead) {
      runs.push({ lead, values: [] });
    }
    const { values } = runs[runs.length - 1];
    values.push(...(values.at(-1) === showValue(value) ? [] : [showValue(value)]));
  }
  return runs;
}

export function tellPointMethods({ points, dice }: Variation): string {
  const sampled = points.filter(({ method }) => method === "sampled");
  if (!dice || sampled.length === 0) {
    return dice ? "All are exact." : "No dice are rolled.";
  }
  const widest = plusOrMinus(Math.max(...sampled.map(({ uncertainty }) => uncertainty)));
  const which = sampled.length === points.length ? "All are" : "Some are";
  return `${which} sampled, to within ${widest} points at 95% confidence. The table marks them with ~.`;
}

/** A header and a row for each point, for a spreadsheet. */
export function variationRows({ axes, points }: Variation): (string | number | null)[][] {
  const keys = [
    ...["first", "second", "draw", "cap", "endless", "unresolved"],
    ...["uncertainty", "meanRounds", "margin", "method"],
  ] as Exclude<keyof VaryPoint, "values" | "measures" | "endings">[];
  return [
    [
      ...axes.map(({ target }) => target),
      ...keys,
      ...points[0].measures.flatMap(({ name }) => [`${name} mean`, `${name} uncertainty`]),
      ...points[0].endings.map(({ name }) => `ends by ${name}`),
    ],
    ...points.map((point) => [
      ...point.values.map((value) => (typeof value === "boolean" ? showValue(value) : value)),
      ...keys.map((key) => point[key]),
      ...point.measures.flatMap(({ mean, uncertainty }) => [mean, uncertainty]),
      ...point.endings.map(({ chance }) => chance),
    ]),
  ];
}
