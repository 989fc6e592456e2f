import type { Stalemate } from "../analysis/tournament/stalemates.js";
import type { Standing } from "../analysis/tournament/standings.js";
import type { Tournament } from "../analysis/tournament/tournament.js";
import { counted, grouped, listed } from "../core/text.js";
import { capitalised, mean, percent, plusOrMinus, points, share } from "./figures.js";
import { showMeanWithError } from "./measures.js";
import { tellTournamentPlay } from "./play.js";
import { beingFirst, leadsWithMeasure, type ReportRules } from "./rules.js";

export interface Insight {
  readonly topic: string;
  readonly text: string;
}

const MOST_NAMED = 4;
/** Scores closer than this are level. */
const LEVEL = 0.0005;

export function tellStandings({ standings }: Pick<Tournament, "standings">): string {
  const [best, worst] = [standings[0], standings[standings.length - 1]];
  const noise = (a: Standing, b: Standing): number => {
    // Their errors are shared, and opposite, to the extent that they play each other.
    const shared = (2 * a.uncertainty * b.uncertainty) / (standings.length - 1);
    return Math.sqrt(a.uncertainty ** 2 + b.uncertainty ** 2 + shared);
  };
  if (best.score - worst.score < noise(best, worst)) {
    return "It is too close to call: the samples cannot tell the strongest from the weakest.";
  }
  if (best.score - worst.score < LEVEL) {
    return "All are level: each scores 50%.";
  }
  const end = (last: Standing, word: string): string => {
    const near = standings.filter(
      (each) => Math.abs(each.score - last.score) < noise(each, last) + 1e-9,
    );
    const who = few(near.map(({ name }) => name));
    return near.length > 1 && near.some(({ uncertainty }) => uncertainty > 0)
      ? `The ${word} is too close to call among ${who}, near ${percent(last.score)}.`
      : `${who} ${near.length > 1 ? "are" : "is"} the ${word}, scoring ${percent(last.score)}.`;
  };
  return `${end(best, "strongest")} ${end(worst, "weakest")}`;
}

/** Who has the most and the least of the first measure, where that says more than who wins. */
export function tellMeasureLeaders({ standings }: Tournament, rules: ReportRules): string | null {
  const ranked = standings
    .flatMap(({ name, measures: [first] = [] }) =>
      typeof first?.mean === "number"
        ? [{ name, mean: first.mean, uncertainty: first.uncertainty }]
        : [],
    )
    .sort((a, b) => b.mean - a.mean);
  if (!leadsWithMeasure(rules) || ranked.length === 0) {
    return null;
  }
  const [{ name, type }] = rules.measures;
  const [most, least] = [ranked[0], ranked[ranked.length - 1]];
  const isNear = (a: typeof most, b: typeof most): boolean =>
    Math.abs(a.mean - b.mean) < Math.hypot(a.uncertainty, b.uncertainty) + 1e-9;
  const end = (last: typeof most): string =>
    `${few(ranked.filter((each) => isNear(each, last)).map((each) => each.name))} (${showMeanWithError(last, type)})`;
  const where = rules.sides ? `As the ${rules.sides[0]}` : "Listed first";
  return isNear(most, least)
    ? `${where}, all have about the same ${name}: ${showMeanWithError(most, type)}.`
    : `${where}, ${name} is highest for ${end(most)}, and lowest for ${end(least)}.`;
}

/** Where a fight is meant to last one round, meeting the cap is no stalemate. */
export function hasStalemates({ stalemates }: Tournament, { rounds }: ReportRules): boolean {
  return rounds !== 1 && stalemates.cap + stalemates.endless + stalemates.unresolved > 0;
}

/** What a designer should know, each under a word or two. */
export function insightsOf(result: Tournament, rules: ReportRules): Insight[] {
  const insights = {
    Classes: tellClasses(result),
    [rules.sides ? "Roles" : "Order"]: tellOrder(result, rules),
    Stalemates: hasStalemates(result, rules) ? tellStalemates(result) : "",
    Dominated: tellDominated(result),
    Cycles: tellCycles(result),
    "Best picks": tellEquilibrium(result),
    [result.sampled > 0 ? "Never seen" : "Never used"]:
      few(result.unusedAbilities, 12) && `${few(result.unusedAbilities, 12)}.`,
  };
  return Object.entries(insights).flatMap(([topic, text]) => (text ? [{ topic, text }] : []));
}

export function tellTournamentMethod(result: Tournament): string {
  const { fights, dice, sampled, uncertainty, compared } = result;
  const played = counted(fights, "pairing");
  const which = sampled === fights ? "all" : grouped(sampled);
  const method = !dice
    ? `${played}, with no dice.`
    : sampled === 0
      ? `${played}, each solved exactly.`
      : `${played}, ${which} of them sampled, each to ${plusOrMinus(uncertainty)} points at 95% confidence.`;
  const scope = {
    entrants: "",
    classes: " With so many entrants, dominance, cycles and picks are worked out by class.",
    none: " With so many entrants and no classes, dominance, cycles and picks are skipped.",
  };
  const play = tellTournamentPlay(result.play);
  return `${play ? `${play} ` : ""}${method} A score is wins and half the draws.${scope[compared ?? "none"]}`;
}

/** By entrant: how often it is picked, or by how many points it falls short. */
export function picksIn({ compared, equilibrium }: Tournament): Map<string, string> {
  return new Map(
    (compared === "entrants" ? (equilibrium ?? []) : []).map((pick) => [
      pick.name,
      pick.share > 0 ? share(pick.share) : `${(pick.shortfall * 100).toFixed(1)} short`,
    ]),
  );
}

export function showStalemate({ ending, proved }: Stalemate): string {
  if (ending === "cap") {
    return proved ? "meets the cap, and is proved endless without it" : "meets the cap";
  }
  return ending === "endless" ? "is proved never to end" : "was stopped unfinished";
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
  const noise = Math.max(LEVEL, (2 * uncertainty * Math.sqrt(sampled)) / fights);
  const what = capitalised(beingFirst(rules));
  const [first, second] = rules.sides ?? ["first side", "second"];
  return Math.abs(gain) < noise
    ? `${what} makes no ${sampled > 0 ? "clear " : ""}difference.`
    : `${what} ${gain > 0 ? "is worth" : "costs"} ${points(gain)}: the ${first} wins ${percent(firstWins / fights)}, and the ${second} ${percent(secondWins / fights)}.`;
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
  const gap = next && next.shortfall < LEVEL ? "as good" : `${points(next?.shortfall ?? 0)} short`;
  const who = sampled > 0 ? "Going by the sampled scores, a" : "A";
  return `${who} well-informed player ${mix}.${next ? ` The best of the rest, ${next.name}, is ${gap}.` : ""}`;
}

function few(items: readonly string[], most: number = MOST_NAMED): string {
  const more = `${grouped(items.length - most + 1)} more`;
  return listed(items.length > most ? [...items.slice(0, most - 1), more] : items, "and");
}
