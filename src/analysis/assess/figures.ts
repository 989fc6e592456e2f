import { OUTCOME_NAMES, Outcome, type OutcomeName } from "../../engine/outcome.js";
import { endedWeightOf, weightOf } from "../../engine/tally.js";
import type { Finding } from "./examine.js";
import { widestError } from "./intervals.js";

/** The chance of each outcome. They sum to 1. */
export type Chances = Readonly<Record<OutcomeName, number>>;

export interface Figures extends Chances {
  readonly method: "exact" | "sampled";
  /** The first side's: 1 for a win, 0 for a loss, and a half for anything else. */
  readonly score: number;
  /** Bounds the error of each exact chance. If sampled, it covers each chance's 95% interval. */
  readonly uncertainty: number;
  /** Over the fights that end, capped ones included. Null where none does, as `margin` is. */
  readonly meanRounds: number | null;
  /** The first side's mean share of its starting health left, less the second's. */
  readonly margin: number | null;
  /** The round after which sampled fights were stopped early, as `unresolved`. Null if none was. */
  readonly stoppedAfter: number | null;
}

/** Far more than the rounding in any solve within the budget. */
const ROUNDING = 1e-10;

export function figuresOf(finding: Finding): Figures {
  const { tally } = finding;
  const ended = endedWeightOf(tally);
  const weight = weightOf(tally);
  return {
    method: finding.method,
    ...byOutcome((outcome) => tally.outcomes[outcome] / weight),
    score: 0.5 + (tally.outcomes[Outcome.first] - tally.outcomes[Outcome.second]) / (2 * weight),
    uncertainty: uncertaintyOf(finding),
    meanRounds: ended > 0 ? tally.rounds / ended : null,
    margin: ended > 0 ? tally.margin / ended : null,
    stoppedAfter: unfinishedShareOf(finding) > 0 ? finding.patience : null,
  };
}

/** The share of the fights that were stopped early, and so might have ended in any way. */
export function unfinishedShareOf({ tally, patience }: Finding): number {
  return Number.isFinite(patience) ? tally.outcomes[Outcome.unresolved] / weightOf(tally) : 0;
}

export function byOutcome<Value>(value: (outcome: Outcome) => Value): Record<OutcomeName, Value> {
  const entries = OUTCOME_NAMES.map((name) => [name, value(Outcome[name])]);
  return Object.fromEntries(entries);
}

function uncertaintyOf({ method, dice, tally }: Finding): number {
  if (!dice) {
    return 0;
  }
  return method === "exact"
    ? tally.outcomes[Outcome.unresolved] + ROUNDING
    : widestError(tally.outcomes);
}
