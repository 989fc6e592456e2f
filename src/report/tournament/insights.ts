import type { Tournament } from "../../analysis/tournament/tournament.js";
import { grouped, listed } from "../../core/text.js";
import { tellOrderWorth } from "../odds/outcome.js";
import type { Block } from "../parts/blocks.js";
import { capitalised, mean, percent, share } from "../parts/figures.js";
import type { ReportRules } from "../parts/rules.js";
import { withVerb } from "../parts/sides.js";
import { table, words } from "../parts/table.js";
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
    [words("", ([topic]) => ({ text: topic, tone: "strong" })), words("", ([, text]) => text)],
  );
}

/** Where a fight is meant to last one round, meeting the cap is no stalemate. */
export function hasStalemates({ stalemates }: Tournament, { rounds }: ReportRules): boolean {
  return rounds !== 1 && stalemates.cap + stalemates.endless + stalemates.unresolved > 0;
}

function tellClasses({ classes }: Tournament): string {
  const ranked = classes.toSorted((a, b) => b.score - a.score);
  const scores = ranked.map(({ name, score }) => `${name} ${percent(score)}`);
  return scores.length > 0 ? `Against the other classes: ${few(scores, 8)}.` : "";
}

function tellOrder(result: Tournament, rules: ReportRules): string {
  const { firstWins, secondWins, fights, sampled, uncertainty } = result;
  const error = (2 * uncertainty * Math.sqrt(sampled)) / fights;
  const worth = capitalised(tellOrderWorth((firstWins - secondWins) / fights, error, rules));
  const [first, second] = rules.sides ?? ["first side", "second"];
  return worth.endsWith("difference")
    ? `${worth}.`
    : `${worth}: ${withVerb(`the ${first}`, "wins")} ${percent(firstWins / fights)}, and the ${second} ${percent(secondWins / fights)}.`;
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
        `${mean(count)} of the ${grouped(fights)} fights ${count === 1 ? "is" : "are"} ${kind}`,
    );
  const example = pairs.length > 0 ? `, such as ${pairs[0].first} vs ${pairs[0].second}` : "";
  return counts.length > 0 ? `${listed(counts, "and")}${example}.` : "";
}

function tellDominated({ dominated }: Tournament): string {
  const betters = [...new Set(dominated.map(({ by }) => by))];
  const cases = betters.slice(0, 2).map((better) => {
    const names = dominated.filter(({ by }) => by === better).map(({ name }) => name);
    return `${better} does at least as well as ${few(names)}`;
  });
  const rest = betters.length > 2 ? ` In all, ${grouped(dominated.length)} are dominated.` : "";
  return cases.length > 0 ? `Against everyone, ${cases.join("; ")}.${rest}` : "";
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
  const shares = picked.map((pick) => `${pick.name} ${share(pick.share)}`);
  const mix = picked.length === 1 ? `always picks ${picked[0].name}` : `picks ${few(shares, 6)}`;
  const rest =
    next &&
    ` Against that, the best of the rest is ${next.name}, scoring ${percent(0.5 - next.shortfall)}.`;
  const who = sampled > 0 ? "Going by the sampled scores, a" : "A";
  return `${who} well-informed player ${mix}.${rest ?? ""}`;
}
