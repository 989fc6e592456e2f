import type { Check } from "../../analysis/goals/check.js";
import type { MatchOdds } from "../../analysis/odds/odds.js";
import type { Variation } from "../../analysis/odds/vary.js";
import type { PracticeScore } from "../../analysis/runner/task.js";
import type { ProvisionalTournament } from "../../analysis/tournament/provisional.js";
import type { ProvisionalWhy } from "../../analysis/why/why.js";
import { counted, printable, shortList } from "../../core/text.js";
import { plusOrMinus } from "./figures.js";
import { unitsOf } from "./units.js";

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
  return "standings" in answer
    ? `Provisional, from ${counted(answer.fights, "fight")} against random rivals (${widest(answer.standings)}).`
    : `Provisional, from ${counted(answer.samples ?? 0, "sampled fight")} (${widest([answer])}).`;
}

/** "Ann scores 71.3% (±2.1) so far, after 12,000 fights of practice." */
export function tellPractice({ fighters, fights, aim, mean, uncertainty }: PracticeScore): string {
  const { name, tell } = unitsOf(aim);
  const names = printable(shortList(fighters, "and"));
  const subject =
    name === null
      ? `${names} score${fighters.length > 1 ? "" : "s"}`
      : `For ${names}, ${name} averages`;
  return `${subject} ${tell(mean, uncertainty)} so far, after ${counted(fights, "fight")} of practice.`;
}

function widest(figures: readonly { readonly uncertainty: number }[]): string {
  const error = figures.reduce((most, { uncertainty }) => Math.max(most, uncertainty), 0);
  return `${plusOrMinus(error)} points at 95% confidence`;
}
