import { Outcome } from "../../engine/outcome.js";
import { endedWeightOf, weightOf } from "../../engine/tally.js";
import type { MatchStatistic } from "../../rules/goals/goals.js";
import { type Finding, isSampled } from "./examine.js";
import { chanceError, meanError } from "./intervals.js";
import { measureMeanOf } from "./measures.js";

/** A figure, with an error that covers its own 95% interval: 0 unless it was sampled. */
export interface Estimate {
  /** NaN for a mean over the fights that end, where none does. */
  readonly value: number;
  readonly uncertainty: number;
}

/** A figure of a match, from the view of the side that is listed first unless it is `swapped`. */
export function estimateOf(finding: Finding, figure: MatchStatistic, swapped: boolean): Estimate {
  const { tally } = finding;
  const sampled = isSampled(finding);
  const weight = weightOf(tally);
  const [first, second] = [tally.outcomes[Outcome.first], tally.outcomes[Outcome.second]];
  const [wins, draws] = [swapped ? second : first, Math.max(0, weight - first - second)];
  const ofChance = (count: number): Estimate => ({
    value: count / weight,
    uncertainty: sampled ? chanceError(count, weight) : 0,
  });
  const ofMean = (count: number, sum: number, squares: number, ends: number[]): Estimate => {
    const [mean, low, high] = [sum / count, Math.min(...ends), Math.max(...ends)];
    const moments = { count, mean, scatter: squares - sum * mean, low, high };
    return { value: mean, uncertainty: sampled && count > 0 ? meanError(moments) : 0 };
  };
  switch (figure) {
    case "wins":
      return ofChance(wins);
    case "draws":
      return ofChance(draws);
    case "score":
      return ofMean(weight, wins + draws / 2, wins + draws / 4, [0, 1]);
    case "margin": {
      const sum = swapped ? 0 - tally.margin : tally.margin;
      return ofMean(endedWeightOf(tally), sum, tally.marginSquared, [-1, 1]);
    }
    case "rounds": {
      const lengths = sampled ? [...(tally.lengths?.keys() ?? [])] : [];
      const longest = lengths.reduce((most, rounds) => Math.max(most, rounds), 0);
      return ofMean(endedWeightOf(tally), tally.rounds, tally.roundsSquared, [0, longest]);
    }
  }
}

/** The mean of the rulebook's measure at this index. */
export function estimateOfMeasure(finding: Finding, measure: number): Estimate {
  const { mean, uncertainty } = measureMeanOf(finding, measure);
  return { value: mean ?? NaN, uncertainty: isSampled(finding) ? uncertainty : 0 };
}
