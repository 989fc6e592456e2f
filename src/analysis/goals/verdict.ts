import type { Goal, GoalRange } from "../../rules/goals/goals.js";
import type { Estimate } from "../assess/estimate.js";
import { distanceTo, isOfMeasure, type ResolvedGoal } from "./resolve.js";

/** `undecided` is a sampled figure whose interval straddles a bound, or that unfinished fights could move past one. */
export type GoalStatus = "met" | "unmet" | "undecided";

export interface GoalResult {
  readonly goal: string;
  readonly measure: Goal["measure"];
  /** Only for a `mean` or a `chance`: which of the rulebook's measures it is of. */
  readonly measureName?: string;
  readonly status: GoalStatus;
  /** Null for a mean where no fight ends. For `every`, that of the one who is nearest to failing. */
  readonly value: number | null;
  readonly uncertainty: number;
  /** The share of the fights behind the value that were stopped early, and might have ended in any way. */
  readonly unfinished: number;
  /** Null at an open end. */
  readonly range: readonly [low: number | null, high: number | null];
  /** How far the value is above the range, or if negative below it. */
  readonly off: number | null;
  /** For `every`: whose value it is, and all who are not clearly inside the range, the worst first. */
  readonly name: string | null;
  readonly outside: readonly { readonly name: string; readonly value: number }[];
}

/** One figure that a goal bounds. For `every` there is one for each `name`. */
export interface GoalFigure extends Estimate {
  readonly name?: string;
  readonly unfinished: number;
}

export function verdictOn(
  { goal, label }: ResolvedGoal,
  estimates: readonly GoalFigure[],
): GoalResult {
  const { range, measure } = goal;
  const excess = ({ value }: Estimate): number => Math.max(range.low - value, value - range.high);
  const ranked = estimates.toSorted((a, b) => excess(b) - excess(a));
  const [{ value, uncertainty, unfinished, name = null }] = ranked;
  const statuses = ranked.map((estimate) => statusOf(goal, estimate));
  const known = !Number.isNaN(value);
  return {
    goal: label,
    measure,
    ...(isOfMeasure(goal) && { measureName: goal.measureName }),
    status: worstOf(statuses),
    value: known ? value : null,
    uncertainty,
    unfinished,
    range: [finite(range.low), finite(range.high)],
    off: known ? distanceTo(range, value) * (value < range.low ? -1 : 1) + 0 : null,
    name,
    outside: ranked.flatMap(({ name, value }, index) =>
      name === undefined || statuses[index] === "met" ? [] : [{ name, value }],
    ),
  };
}

export function worstOf(statuses: readonly GoalStatus[]): GoalStatus {
  return (["unmet", "undecided"] as const).find((status) => statuses.includes(status)) ?? "met";
}

/** A bound that nothing can pass, such as 0% of draws, is dropped, so that no interval straddles it. */
export function bindingRange({ range: { low, high }, measure }: Goal): GoalRange {
  if (measure === "mean") {
    return { low, high };
  }
  return {
    low: low <= (measure === "margin" ? -1 : 0) ? -Infinity : low,
    high: measure !== "rounds" && high >= 1 ? Infinity : high,
  };
}

/**
 * How far down and up a figure could move if the unfinished fights ended, as a multiple of their share.
 * The other figures are means over the fights that were seen to end.
 */
const IF_FINISHED: Partial<Record<Goal["measure"], readonly [down: number, up: number]>> = {
  wins: [0, 1],
  score: [0.5, 0.5],
  draws: [1, 0],
};

function statusOf(goal: Goal, { value, uncertainty, unfinished }: GoalFigure): GoalStatus {
  const range = bindingRange(goal);
  const [down, up] = IF_FINISHED[goal.measure] ?? [0, 0];
  const least = value - uncertainty - down * unfinished;
  const most = value + uncertainty + up * unfinished;
  const nearest = Math.min(most, Math.max(least, range.low));
  if (Number.isNaN(value) || distanceTo(range, nearest) > 0) {
    return "unmet";
  }
  return distanceTo(range, least) + distanceTo(range, most) > 0 ? "undecided" : "met";
}

function finite(end: number): number | null {
  return Number.isFinite(end) ? end : null;
}
