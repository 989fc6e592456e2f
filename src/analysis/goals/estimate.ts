import { Outcome } from "../../engine/outcome.js";
import { endedWeightOf, weightOf } from "../../engine/tally.js";
import type { MatchStatistic } from "../../rules/goals/goals.js";
import type { Finding } from "../odds/examine.js";
import { measureMeanOf } from "../odds/measures.js";
import { isSampled } from "../odds/odds.js";
import { wilson, Z95 } from "../odds/wilson.js";

/** A figure, with the half-width of its 95% interval: 0 unless it was sampled. */
export interface Estimate {
  /** NaN for a mean over the fights that end, where none does. */
  readonly value: number;
  readonly uncertainty: number;
}

/** A figure of a match, from the view of the side that is listed first unless it is `swapped`. */
export function estimateOf(finding: Finding, measure: MatchStatistic, swapped: boolean): Estimate {
  const { tally } = finding;
  const sampled = isSampled(finding);
  if (measure === "wins" || measure === "score" || measure === "draws") {
    const weight = weightOf(tally);
    const [first, second] = [tally.outcomes[Outcome.first], tally.outcomes[Outcome.second]];
    const [wins, draws] = [swapped ? second : first, Math.max(0, weight - first - second)];
    // A score varies less than a count of wins does, so the interval of such a count covers it.
    const count = { wins, score: wins + draws / 2, draws }[measure];
    const [low, high] = sampled ? wilson(count, weight) : [0, 0];
    const value = count / weight;
    return { value, uncertainty: sampled ? Math.max(value - low, high - value) : 0 };
  }
  const ended = endedWeightOf(tally);
  const value = tally[measure] / ended;
  const variance = Math.max(0, tally[`${measure}Squared`] / ended - value * value);
  return {
    value: swapped && measure === "margin" ? 0 - value : value,
    uncertainty: sampled && ended > 0 ? Z95 * Math.sqrt(variance / ended) : 0,
  };
}

/** The mean of the rulebook's measure at this index. */
export function estimateOfMeasure(finding: Finding, measure: number): Estimate {
  const { mean, uncertainty } = measureMeanOf(finding, measure);
  return { value: mean ?? NaN, uncertainty: isSampled(finding) ? uncertainty : 0 };
}

export function meanOf(estimates: readonly Estimate[]): Estimate {
  const { length } = estimates;
  return {
    value: estimates.reduce((sum, { value }) => sum + value, 0) / length,
    uncertainty: Math.hypot(...estimates.map(({ uncertainty }) => uncertainty)) / length,
  };
}
