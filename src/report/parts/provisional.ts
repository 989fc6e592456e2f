import type { Check } from "../../analysis/goals/check.js";
import type { MatchOdds } from "../../analysis/odds/odds.js";
import type { Variation } from "../../analysis/odds/vary.js";
import type { ProvisionalTournament } from "../../analysis/tournament/provisional.js";
import type { ProvisionalWhy } from "../../analysis/why/why.js";
import { hasLearnedPlay } from "../../core/play.js";
import { counted } from "../../core/text.js";
import { percent, plusOrMinus } from "./figures.js";

export type Provisional = MatchOdds | Variation | ProvisionalTournament | ProvisionalWhy | Check;

/** The line that marks an answer as provisional, and says how rough it is. */
export function tellProvisional(answer: Provisional): string {
  if ("breakpoints" in answer) {
    return answer.odds.method === "exact"
      ? "Provisional: the odds are final, and more findings are to come."
      : `${tellProvisional(answer.odds)} More findings are to come.`;
  }
  if ("goals" in answer) {
    return "Provisional, from a small sample. Each ± is at 95% confidence.";
  }
  if ("points" in answer) {
    return `Provisional, from a small sample (${widest(answer.points)}).`;
  }
  if ("play" in answer && !("standings" in answer) && hasLearnedPlay(answer.play)) {
    return `Provisional, while practice goes on: the first side scores ${percent(answer.score)} so far (${widest([answer])}).`;
  }
  return "standings" in answer
    ? `Provisional, from ${counted(answer.fights, "fight")} against random rivals (${widest(answer.standings)}).`
    : `Provisional, from ${counted(answer.samples ?? 0, "sampled fight")} (${widest([answer])}).`;
}

function widest(figures: readonly { readonly uncertainty: number }[]): string {
  const error = figures.reduce((most, { uncertainty }) => Math.max(most, uncertainty), 0);
  return `${plusOrMinus(error)} points at 95% confidence`;
}
