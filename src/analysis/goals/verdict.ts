import type { Value } from "../../core/events.js";
import { nameOf } from "../../rules/game/target.js";
import type { Goal, GoalRange } from "../../rules/goals/goals.js";
import type { Estimate } from "../assess/estimate.js";
import { plainValue } from "../odds/axis.js";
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
  /** Only for a goal with `vary`. The fields above are then of the point that is nearest to failing. */
  readonly vary?: {
    readonly targets: readonly string[];
    /** The values at that point, one for each target. */
    readonly worst: readonly Value[];
    readonly points: readonly GoalPoint[];
  };
}

/** How a goal fares at one value of what it varies, or one of each. */
export interface GoalPoint extends Pick<GoalResult, "status" | "value" | "uncertainty" | "name"> {
  readonly values: readonly Value[];
}

/** One figure that a goal bounds. For `every` there is one for each `name`. */
export interface GoalFigure extends Estimate {
  readonly name?: string;
  readonly unfinished: number;
}

/** `figures` are by point. */
export function verdictOn(
  resolved: ResolvedGoal,
  figures: readonly (readonly GoalFigure[])[],
): GoalResult {
  const results = figures.map((estimates) => verdictAt(resolved, estimates));
  const [[{ game, varied }]] = resolved.points;
  if (varied.length === 0) {
    return results[0];
  }
  const points = results.map(({ status, value, uncertainty, name }, at) => {
    const values = resolved.points[at][0].varied.map(({ to }) => plainValue(to));
    return { values, status, value, uncertainty, name };
  });
  const status = worstOf(results.map((it) => it.status));
  const excessAt = (at: number): number => excessOf(resolved.goal.range, results[at].value ?? NaN);
  const [worst] = [...results.keys()]
    .filter((at) => results[at].status === status)
    .sort((a, b) => excessAt(b) - excessAt(a));
  const targets = varied.map(({ target }) => nameOf(game, target));
  return { ...results[worst], vary: { targets, worst: points[worst].values, points } };
}

/** How far a value is past the nearer bound, or if negative short of it. None is worse than no value. */
function excessOf({ low, high }: GoalRange, value: number): number {
  return Number.isNaN(value) ? Infinity : Math.max(low - value, value - high);
}

function verdictAt({ goal, label }: ResolvedGoal, estimates: readonly GoalFigure[]): GoalResult {
  const { range, measure } = goal;
  const ranked = estimates.toSorted((a, b) => excessOf(range, b.value) - excessOf(range, a.value));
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
      name === undefined || statuses[index] === "met" || Number.isNaN(value)
        ? []
        : [{ name, value }],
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
