// What a designer should know of a tournament, beyond who is first and last.

import type { Tournament } from "../../analysis/tournament/tournament.js";
import { grouped, listed } from "../../core/text.js";
import { type Block, table } from "../parts/blocks.js";
import { capitalised, mean, percent, points, SLIGHT, share } from "../parts/figures.js";
import { beingFirst, type ReportRules } from "../parts/rules.js";
import { roleName } from "../parts/sides.js";
import { few } from "../parts/values.js";

/** Each insight beside a word or two. */
export function insightsOf(result: Tournament, rules: ReportRules): Block | null {
  const insights = Object.entries({
    Classes: tellClasses(result),
    [rules.sides ? "Roles" : "Order"]: tellOrder(result, rules),
    Stalemates: hasStalemates(result, rules) ? tellStalemates(result) : "",
    Dominated: tellDominated(result),
    Cycles: tellCycles(result),
    "Best picks": tellEquilibrium(result),
    [result.sampled > 0 ? "Never seen" : "Never used"]:
      few(result.unusedAbilities, 12) && `${few(result.unusedAbilities, 12)}.`,
  });
  return table(
    "What stands out",
    insights.filter(([, text]) => text),
    [
      { heading: "", text: true, cell: ([topic]) => ({ text: topic, tone: "strong" }) },
      { heading: "", text: true, cell: ([, text]) => text },
    ],
  );
}

/** Where a fight is meant to last one round, meeting the cap is no stalemate. */
export function hasStalemates({ stalemates }: Tournament, { rounds }: ReportRules): boolean {
  return rounds !== 1 && stalemates.cap + stalemates.endless + stalemates.unresolved > 0;
}

/** A count of fights, which with dice is an expected value. */
export function showCount(count: number): string {
  return Number.isInteger(count) ? grouped(count) : mean(count);
}

function tellClasses({ classes }: Tournament): string {
  const ranked = classes.toSorted((a, b) => b.score - a.score);
  const scores = ranked.map(({ name, score }) => `${name} ${percent(score)}`);
  return scores.length > 0 ? `Against the other classes: ${few(scores, 8)}.` : "";
}

function tellOrder(result: Tournament, rules: ReportRules): string {
  const { firstWins, secondWins, fights, sampled, uncertainty } = result;
  const gain = (firstWins - secondWins) / fights;
  const noise = Math.max(SLIGHT, (2 * uncertainty * Math.sqrt(sampled)) / fights);
  const what = capitalised(beingFirst(rules));
  const [first, second] = rules.sides?.map(roleName) ?? ["the first side", "the second"];
  return Math.abs(gain) < noise
    ? `${what} makes no ${sampled > 0 ? "clear " : ""}difference.`
    : `${what} ${gain > 0 ? "is worth" : "costs"} ${points(gain)}: ${first} wins ${percent(firstWins / fights)}, and ${second} ${percent(secondWins / fights)}.`;
}

function tellStalemates({ stalemates, fights }: Tournament): string {
  const { endless, cap, unresolved, pairs } = stalemates;
  const kinds = [
    [endless, "proved never to end"],
    [cap, "stopped by the cap"],
    [unresolved, "stopped unfinished"],
  ] as const;
  const counts = kinds
    .filter(([count]) => count >= 0.05)
    .map(
      ([count, kind]) =>
        `${showCount(count)} of the ${grouped(fights)} fights ${count === 1 ? "is" : "are"} ${kind}`,
    );
  const example = pairs.length > 0 ? `, such as ${pairs[0].first} v ${pairs[0].second}` : "";
  return counts.length > 0 ? `${listed(counts, "and")}${example}.` : "";
}

function tellDominated({ dominated }: Tournament): string {
  const cases = dominated.map(({ name, by }) => `${name} (by ${by})`);
  return cases.length > 0 ? `Another does at least as well against everyone: ${few(cases)}.` : "";
}

function tellCycles({ cycles, cycleCount }: Tournament): string {
  if (cycleCount === 0) {
    return "";
  }
  const [a, b, c] = cycles[0];
  const more = cycleCount > 1 ? ` There are ${grouped(cycleCount)} such cycles.` : "";
  return `${a} beats ${b}, who beats ${c}, who beats ${a}.${more}`;
}

function tellEquilibrium({ equilibrium, compared, sampled }: Tournament): string {
  if (!equilibrium) {
    return compared ? "These could not be worked out." : "";
  }
  const picked = equilibrium.filter((pick) => pick.share > 0);
  const [next] = equilibrium.slice(picked.length);
  const mix =
    picked.length === 1
      ? `always picks ${picked[0].name}`
      : `picks ${few(
          picked.map((pick) => `${pick.name} ${share(pick.share)}`),
          6,
        )}`;
  const gap = next && next.shortfall < SLIGHT ? "as good" : `${points(next?.shortfall ?? 0)} short`;
  const who = sampled > 0 ? "Going by the sampled scores, a" : "A";
  return `${who} well-informed player ${mix}.${next ? ` The best of the rest, ${next.name}, is ${gap}.` : ""}`;
}
