// The headline of a variation: who is ahead at which values, and by how much.
import type { Variation, VaryPoint } from "../../analysis/odds/vary.js";
import { type Lead, leadIn } from "../../core/lead.js";
import { grouped, listed } from "../../core/text.js";
import { percentInWords, share } from "../parts/figures.js";
import { owned } from "../parts/sides.js";
import { firstFew, showValue } from "../parts/values.js";

/** Neighbouring points with the same lead. */
interface LeadRun {
  readonly lead: Lead;
  readonly points: VaryPoint[];
}

const MOST_RUNS = 5;

export function tellLeads(variation: Variation): string {
  const { axes, points, sides, dice } = variation;
  const isNumeric = typeof points[0].values[0] === "number";
  const ordered = points.toSorted((a, b) =>
    isNumeric ? Number(a.values[0]) - Number(b.values[0]) : leadIn(a).localeCompare(leadIn(b)),
  );
  const runs = runsOf(ordered);
  const tell = (lead: Lead): string => tellLead(variation, lead);
  const what = nameOf(axes[0].target);
  if (runs.length === 1) {
    return tellOneLead(variation, runs[0].lead);
  }
  if (axes.length > 1) {
    const counts = (["first", "second"] as const).map((lead) =>
      grouped(points.filter((point) => leadIn(point) === lead).length),
    );
    return `${tell("first")} in ${counts[0]} of the ${grouped(points.length)} matches, and ${sides[1]} in ${counts[1]}.`;
  }
  const flip = runs.findIndex(({ lead }) => lead === "first");
  if (dice && isNumeric && runs.length === 2 && flip >= 0) {
    const won = runs[flip].points;
    const edge = flip === 0 ? won.length - 1 : ordered.length - won.length;
    const [inside, outside] = [edge, flip === 0 ? edge + 1 : edge - 1].map(
      (at) => `${showChance(ordered[at], "first")} at ${showValue(ordered[at].values[0])}`,
    );
    return `${tell("first")} while ${what} is ${showSpan(won)}: it wins ${inside}, but ${outside}.`;
  }
  if (isNumeric && runs.length > MOST_RUNS) {
    const won = runsOf(ordered.filter((point) => isSide(leadIn(point))));
    return won.length > 1
      ? `The lead changes ${won.length === 2 ? "once" : `${won.length - 1} times`} as ${what} rises.`
      : `As ${what} changes, ${won.length > 0 ? `${tell(won[0].lead)} wherever a side is ahead` : "neither side is ever clearly ahead"}.`;
  }
  const parts = runs.map(({ lead, points }) =>
    isNumeric && valuesOf(points).length > 1
      ? `${tell(lead)} from ${showSpan(points)}`
      : `${tell(lead)} at ${firstFew(valuesOf(points), MOST_RUNS)}`,
  );
  return `As ${what} changes, ${listed(parts, "and")}.`;
}

/** Two points by their values: "where Knight's hp is 10", and then "where it is 60". */
export function tellWhere({ axes }: Variation, from: VaryPoint, to: VaryPoint): [string, string] {
  const [first, second] = [from, to].map(({ values }) => values.map(showValue));
  const named = axes.map(({ target }, axis) => `${nameOf(target)} is ${first[axis]}`);
  return [
    `where ${named.join(" and ")}`,
    `where ${axes.length > 1 ? "they are" : "it is"} ${second.join(" and ")}`,
  ];
}

/** The same lead at every point, with a side's least and greatest figure. */
function tellOneLead(variation: Variation, lead: Lead): string {
  const { points, dice, axes } = variation;
  const told = tellLead(variation, lead);
  const where = axes.length > 1 ? "In every match" : `At each value of ${nameOf(axes[0].target)}`;
  if (!isSide(lead)) {
    return `${where}, ${told}.`;
  }
  const sizeAt = (it: VaryPoint): number => (dice ? it[lead] : Math.abs(it.margin ?? 0));
  const ranked = points.toSorted((a, b) => sizeAt(a) - sizeAt(b));
  const ends = [ranked[0], ranked[ranked.length - 1]] as const;
  const [least, most] = ends.map((it) => (dice ? showChance(it, lead) : share(sizeAt(it))));
  const how = dice ? "winning" : "by a margin of";
  if (least === most) {
    return `${told} throughout, ${how} ${least}.`;
  }
  const [from, to] = tellWhere(variation, ...ends);
  return `${told} throughout, ${how} ${least} ${from}, and ${most} ${to}.`;
}

function tellLead({ sides, dice, points }: Variation, lead: Lead): string {
  if (isSide(lead)) {
    return `${sides[lead === "first" ? 0 : 1]} ${dice ? "is the favourite" : "wins"}`;
  }
  if (lead === "nobody" && points.some(({ unresolved }) => unresolved > 0.5)) {
    return "most fights are stopped before anyone wins";
  }
  return {
    even: "neither is the favourite",
    unclear: "it is too close to call",
    nobody: dice ? "the likeliest end is that nobody wins" : "nobody wins",
  }[lead];
}

function isSide(lead: Lead): lead is "first" | "second" {
  return lead === "first" || lead === "second";
}

function showChance(point: VaryPoint, side: "first" | "second"): string {
  return point.method === "sampled"
    ? percentInWords(point[side]).replace(/^\d/, "about $&")
    : percentInWords(point[side]);
}

/** What is varied, in words: "Knight's hp", "the Goblin count", "power". */
function nameOf(target: string): string {
  const [, owner, stat] = /^(.+)\.([^.]+)$/.exec(target) ?? [];
  return !owner ? target : stat === "count" ? `the ${owner} count` : owned(owner, stat);
}

function runsOf(points: readonly VaryPoint[]): LeadRun[] {
  const runs: LeadRun[] = [];
  for (const point of points) {
    if (runs.at(-1)?.lead !== leadIn(point)) {
      runs.push({ lead: leadIn(point), points: [] });
    }
    runs[runs.length - 1].points.push(point);
  }
  return runs;
}

function valuesOf(points: readonly VaryPoint[]): string[] {
  return [...new Set(points.map(({ values }) => showValue(values[0])))];
}

function showSpan(points: readonly VaryPoint[]): string {
  const values = valuesOf(points);
  return values.length > 1 ? `${values[0]} to ${values.at(-1)}` : values[0];
}
