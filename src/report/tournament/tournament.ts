import type { ProvisionalTournament } from "../../analysis/tournament/provisional.js";
import type { Stalemate } from "../../analysis/tournament/stalemates.js";
import type { Standing } from "../../analysis/tournament/standings.js";
import type { Tournament } from "../../analysis/tournament/tournament.js";
import { rankedBy } from "../../core/ranking.js";
import { counted, grouped, quote } from "../../core/text.js";
import { tellPracticeLuck } from "../odds/outcome.js";
import { usuallyPlotted } from "../odds/variation.js";
import { type Block, blocks, prose, type Said, section } from "../parts/blocks.js";
import { percent, plusOrMinus, SLIGHT } from "../parts/figures.js";
import { tellMean } from "../parts/means.js";
import type { ReportRules } from "../parts/rules.js";
import { tellPlay } from "../parts/sides.js";
import { leadOf, table, words } from "../parts/table.js";
import { few } from "../parts/values.js";
import { hasStalemates, insightsOf } from "./insights.js";
import { pairingsOf } from "./pairings.js";
import { classesOf, meanColumn, roleBlocks, type Standings, standingsOf } from "./standings.js";

/** `before` is the same tournament as it was before the last edit. */
export function tournamentReport(
  result: Tournament | ProvisionalTournament,
  rules: ReportRules,
  before?: Standings,
): Block[] {
  if (!("format" in result)) {
    return blocks(prose("headline", tellStandings(result)), standingsOf(result, null));
  }
  const measure = usuallyPlotted(rules, result.by);
  const ranked = {
    standings: rankedBy(result.standings, rules.measures[measure ?? -1]?.name ?? null),
  };
  const column = measure !== null && meanColumn(rules, measure, (it) => it.measures);
  const leaders = measure === null ? null : tellMeasureLeaders(ranked, rules, measure);
  const strongest = tellStandings({ standings: rankedBy(result.standings, null) });
  return blocks(
    prose("headline", leaders ?? strongest),
    leaders !== null && prose("text", strongest),
    insightsOf(result, rules),
    result.matrix && pairingsOf(result.matrix, ranked, rules, measure),
    section("Standings", standingsOf(ranked, result, before, column)),
    section(rules.sides ? "By role" : "Measures", roleBlocks(ranked, rules, measure)),
    section("By class", classesOf(result)),
    section("Stalemates", hasStalemates(result, rules) && stalematesOf(result)),
    prose("aside", ...tellMethod(result)),
  );
}

export function tellStandings({ standings }: Standings): string {
  const [best, worst] = [standings[0], standings[standings.length - 1]];
  const noise = (a: Standing, b: Standing): number => {
    // Their errors are shared, and opposite, to the extent that they play each other.
    const shared = (2 * a.uncertainty * b.uncertainty) / (standings.length - 1);
    return Math.sqrt(a.uncertainty ** 2 + b.uncertainty ** 2 + shared);
  };
  if (best.score - worst.score < noise(best, worst)) {
    return "It is too close to call: the samples cannot tell the strongest from the weakest.";
  }
  if (best.score - worst.score < SLIGHT) {
    return "All are level: each scores 50%.";
  }
  const end = (last: Standing, word: string): string => {
    const near = standings.filter(
      (each) => Math.abs(each.score - last.score) < noise(each, last) + 1e-9,
    );
    const who = few(near.map(({ name }) => name));
    return near.length > 1 && near.some(({ uncertainty }) => uncertainty > 0)
      ? `The ${word} is too close to call ${near.length > 2 ? "among" : "between"} ${who}, near ${percent(last.score)}.`
      : `The ${word} ${near.length > 1 ? "are" : "is"} ${who}, scoring ${percent(last.score)}.`;
  };
  return `${end(best, "strongest")} ${end(worst, "weakest")}`;
}

/** Who has the most and the least of the measure that the standings are ranked by. */
function tellMeasureLeaders(
  { standings }: Standings,
  rules: ReportRules,
  measure: number,
): string | null {
  const ranked = standings.flatMap(({ name, measures = [] }) => {
    const { mean, uncertainty } = measures[measure];
    return mean === null ? [] : { name, mean, uncertainty };
  });
  if (ranked.length === 0) {
    return null;
  }
  const { name, type } = rules.measures[measure];
  const [most, least] = [ranked[0], ranked[ranked.length - 1]];
  const isNear = (a: typeof most, b: typeof most): boolean =>
    Math.abs(a.mean - b.mean) < Math.hypot(a.uncertainty, b.uncertainty) + 1e-9;
  const end = (last: typeof most): string =>
    `${few(ranked.filter((each) => isNear(each, last)).map((each) => each.name))} at ${tellMean(last, type)}`;
  const where = rules.sides ? `As the ${rules.sides[0]}` : "Listed first";
  return isNear(most, least)
    ? `${where}, all average about the same ${quote(name)}: ${tellMean(most, type)}.`
    : `${where}, the average of ${quote(name)} is highest for ${end(most)}, and lowest for ${end(least)}.`;
}

function stalematesOf({ stalemates: { pairs } }: Tournament): Block | null {
  return table(
    "Stalemates",
    pairs,
    [
      words("Match", ({ first, second }) => `${first} vs ${second}`),
      words("How it ends", showStalemate),
    ],
    { lead: leadOf(pairs.length) },
  );
}

function showStalemate({ ending, proved, chance }: Stalemate): string {
  const often = chance < 1 - 1e-9 ? ` ${percent(chance)} of the time` : "";
  if (ending === "cap") {
    return `meets the cap${often}${proved ? ", and is proved endless without it" : ""}`;
  }
  return (ending === "endless" ? "is proved never to end" : "was stopped unfinished") + often;
}

function tellMethod(result: Tournament): Said[] {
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
    classes: "With so many entrants, dominance, cycles and picks are worked out by class.",
    none: "With so many entrants and no classes, dominance, cycles and picks are skipped.",
  };
  const play = tellPlay(result.play, ["Whoever is listed first", "the other"]);
  return [
    play,
    method,
    tellPracticeLuck(result.play),
    "A score is wins and half the draws.",
    compared === "entrants" &&
      result.equilibrium?.some((it) => it.shortfall >= SLIGHT) &&
      "One that is never picked is so many points short of even against the best picks.",
    scope[compared ?? "none"],
  ];
}
