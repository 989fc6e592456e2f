import type { Variation, VaryPoint } from "../../analysis/odds/vary.js";
import { type Lead, leadIn } from "../../core/lead.js";
import { grouped } from "../../core/text.js";
import { percentInWords, share } from "../parts/figures.js";
import { owned, possessive, withVerb } from "../parts/sides.js";
import { few, runsOf, showValue } from "../parts/values.js";

const MOST_RUNS = 5;

export function tellLeads(variation: Variation): string {
  const { axes, points, sides, dice } = variation;
  const isNumeric = typeof points[0].values[0] === "number";
  const ordered = points.toSorted((a, b) =>
    isNumeric ? Number(a.values[0]) - Number(b.values[0]) : leadIn(a).localeCompare(leadIn(b)),
  );
  const runs = runsOf(ordered, leadIn);
  const tell = (lead: Lead): string => tellLead(variation, lead);
  const what = nameOf(axes[0].target);
  if (runs.length === 1) {
    return tellOneLead(variation, leadIn(points[0]));
  }
  if (axes.length > 1) {
    const counts = (["first", "second"] as const).map((lead) =>
      grouped(points.filter((point) => leadIn(point) === lead).length),
    );
    return `${tell("first")} in ${counts[0]} of the ${grouped(points.length)} matches, and ${sides[1]} in ${counts[1]}.`;
  }
  const flip = runs.findIndex(([point]) => leadIn(point) === "first");
  if (dice && isNumeric && runs.length === 2 && flip >= 0) {
    const edge = runs[0].length;
    const [inside, outside] = flip === 0 ? [edge - 1, edge] : [edge, edge - 1];
    const [won, lost] = [inside, outside].map((at) => showChance(ordered[at], "first"));
    const where = runs[flip].length > 1 ? `at ${showSpan([ordered[inside]])}` : "there";
    const own = what.replace(`${possessive(sides[0])} `, "its ");
    return `${tell("first")} with ${own} at ${showSpan(runs[flip])}, winning ${won} ${where} but ${lost} at ${showSpan([ordered[outside]])}.`;
  }
  if (isNumeric && runs.length > MOST_RUNS) {
    const won = runsOf(
      ordered.filter((point) => isSide(leadIn(point))),
      leadIn,
    );
    return won.length > 1
      ? `The lead changes ${won.length === 2 ? "once" : `${won.length - 1} times`} with ${what} at ${showSpan(ordered)}.`
      : `With ${what} at ${showSpan(ordered)}, ${won.length > 0 ? `${tell(leadIn(won[0][0]))} wherever a side is ahead` : "neither side is ever clearly ahead"}.`;
  }
  const parts = runs.map((run, at) => {
    const values = isNumeric ? showSpan(run) : few(valuesOf(run), MOST_RUNS);
    return `${at === 0 ? `With ${what} at` : "At"} ${values}, ${tell(leadIn(run[0]))}.`;
  });
  return parts.join(" ");
}

/** Two points by their values: "with Knight's hp at 10", and then "at 60". */
export function tellWhere({ axes }: Variation, from: VaryPoint, to: VaryPoint): [string, string] {
  const [first, second] = [from, to].map(({ values }) => values.map(showValue));
  const named = axes.map(({ target }, axis) => `${nameOf(target)} at ${first[axis]}`);
  return [`with ${named.join(" and ")}`, `at ${second.join(" and ")}`];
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
    const side = sides[lead === "first" ? 0 : 1];
    return dice ? `${withVerb(side, "is")} the favourite` : withVerb(side, "wins");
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
  const [, owner, stat] = /^([^.]+)\.([^.]+)$/.exec(target) ?? [];
  return !owner ? target : stat === "count" ? `the ${owner} count` : owned(owner, stat);
}

function valuesOf(points: readonly VaryPoint[]): string[] {
  return [...new Set(points.map(({ values }) => showValue(values[0])))];
}

function showSpan(points: readonly VaryPoint[]): string {
  const values = valuesOf(points);
  return values.length > 1 ? `${values[0]} to ${values.at(-1)}` : values[0];
}
