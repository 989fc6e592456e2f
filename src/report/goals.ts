import type { Check } from "../analysis/goals/check.js";
import type { GoalResult } from "../analysis/goals/verdict.js";
import type { Proposal, Tuning } from "../analysis/tune/tune.js";
import { counted, grouped, listed, quote } from "../core/text.js";
import { points } from "./figures.js";
import { showMean, showMeanError } from "./measures.js";
import { firstFew } from "./sentences.js";

const MOST_NAMED = 6;

export function tellCheck({ goals }: Pick<Check, "goals">): string {
  const count = (status: GoalResult["status"]): number =>
    goals.filter((goal) => goal.status === status).length;
  if (count("met") === goals.length) {
    return goals.length === 1
      ? "The goal is met."
      : `${goals.length === 2 ? "Both" : `All ${grouped(goals.length)}`} goals are met.`;
  }
  if (goals.length === 1) {
    return count("unmet") > 0
      ? "The goal is not met."
      : "The goal is too close to a bound to call: more samples may settle it.";
  }
  const met = `${grouped(count("met"))} of ${grouped(goals.length)} goals ${count("met") === 1 ? "is" : "are"} met.`;
  const undecided = `${counted(count("undecided"), "is", "are")} too close to a bound to call: more samples may settle it.`;
  return count("undecided") > 0 ? `${met} ${undecided}` : met;
}

export function showGoalValue({ measure, value, uncertainty, name }: GoalResult): string {
  if (value === null) {
    return "no fight ends";
  }
  const noise = uncertainty > 0 && showNoise(measure, uncertainty);
  return [name, showFigure(measure, value), noise].filter(Boolean).join(" ");
}

export function showRange({ measure, range }: GoalResult): string {
  const [low, high] = range.map((end) =>
    end === null ? null : isShare(measure) ? asPercent(end) : grouped(end),
  );
  if (low !== null && high !== null) {
    return low === high ? low : `${low} to ${high}`;
  }
  return low === null ? `${high} or less` : `${low} or more`;
}

/** Empty for a value inside its range. */
export function showOff({ measure, off }: GoalResult): string {
  if (!off) {
    return "";
  }
  const size = isShare(measure) ? points(off) : grouped(Number(Math.abs(off).toPrecision(2)));
  return `${size} too ${off > 0 ? "high" : "low"}`;
}

/** Null unless several miss a goal for `every`. */
export function tellOutside({ measure, outside, uncertainty }: GoalResult): string | null {
  const named = outside
    .slice(0, MOST_NAMED)
    .map(({ name, value }) => `${name} ${showFigure(measure, value)}`);
  const more = outside.length > MOST_NAMED ? [`${grouped(outside.length - MOST_NAMED)} more`] : [];
  const where = uncertainty > 0 ? "Outside the range, or too close to call" : "Outside the range";
  return outside.length > 1 ? `${where}: ${listed([...named, ...more], "and")}.` : null;
}

export function tellTuning(tuning: Tuning): string {
  const { status, minimal, edits, cost } = tuning;
  const patch = `${counted(edits.length, "edit")} (cost ${showCost(cost)})`;
  if (status === "met") {
    const proof = minimal
      ? `No cheaper patch does${inSteps(tuning)}.`
      : "A cheaper patch may exist.";
    return edits.length === 0
      ? "The goals are met already."
      : `${patch} ${edits.length === 1 ? "meets" : "meet"} every goal. ${proof}`;
  }
  const verdict =
    status === "impossible"
      ? `No patch within the ranges meets the goals: all were tried${inSteps(tuning)}.`
      : "No patch was found that meets the goals, though one may exist.";
  return `${verdict} ${edits.length > 0 ? `The closest has ${patch}.` : "None comes closer than the game as it is."}`;
}

/** A value of an edit as its owner writes it: 6.25% and not 0.0625. */
export function showTuned({ steps }: Proposal, target: string, value: number): string {
  return steps.find((each) => each.target === target)?.percent ? asPercent(value) : grouped(value);
}

/** The steps that a proof covers, to end its sentence. */
function inSteps(tuning: Tuning): string {
  const sizes = tuning.steps.map(({ target, step }) => showTuned(tuning, target, step));
  const distinct = [...new Set(sizes)];
  const parts = distinct.map((size) => {
    const targets = tuning.steps.filter((_, at) => sizes[at] === size).map(({ target }) => target);
    return distinct.length > 1 ? `${size} for ${firstFew(targets, 2)}` : size;
  });
  return parts.length > 0 ? `, in steps of ${parts.join("; ")}` : "";
}

function asPercent(value: number): string {
  return `${grouped(Number((value * 100).toPrecision(12)))}%`;
}

/** For a search that was stopped. */
export function tellUnverified({ edits, cost }: Proposal): string {
  return edits.length > 0
    ? `The best patch so far costs ${showCost(cost)}. It is not verified, and may miss the goals.`
    : "No patch has helped so far.";
}

/** What stands in the way, and what to try. */
export function obstaclesOf(tuning: Tuning): string[] {
  const { status, conflicts, bounds, goals, steps } = tuning;
  const tried = status === "impossible" ? "No patch on those steps" : "No patch tried";
  const ends = bounds.map(
    ({ target, end, value }) =>
      `${target} ${end === "low" ? "below" : "above"} ${showTuned(tuning, target, value)}`,
  );
  const doubtful = goals.some(({ uncertainty }) => uncertainty > 0);
  return [
    ...conflicts.map((goals) =>
      goals.length === 1
        ? `${tried} meets ${quote(goals[0])}, even on its own.`
        : `These conflict. ${tried} meets them together: ${listed(goals.map(quote), "and")}.`,
    ),
    ...(ends.length > 0
      ? [`It may help to allow ${listed(ends.slice(0, MOST_NAMED), "or")}.`]
      : []),
    ...(status === "impossible" && steps.some(({ step }) => step !== 1)
      ? ["A smaller `step` under `change` may find one."]
      : []),
    ...(status === "gaveUp"
      ? [`A larger budget${doubtful ? " or more samples" : ""} may find one.`]
      : []),
  ];
}

function showCost(cost: number): string {
  return String(Number(cost.toPrecision(3)));
}

function isShare(measure: GoalResult["measure"]): boolean {
  return measure !== "rounds" && measure !== "mean";
}

function showNoise(measure: GoalResult["measure"], uncertainty: number): string {
  return measure === "rounds"
    ? `±${uncertainty.toFixed(2)}`
    : showMeanError(uncertainty, isShare(measure) ? "boolean" : "number");
}

function showFigure(measure: GoalResult["measure"], value: number): string {
  if (measure === "rounds") {
    return grouped(Number(value.toFixed(2)));
  }
  return showMean(value, isShare(measure) ? "boolean" : "number");
}
