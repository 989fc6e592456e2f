import type { Check } from "../../analysis/goals/check.js";
import type { GoalResult, GoalStatus } from "../../analysis/goals/verdict.js";
import type { Value } from "../../core/events.js";
import { DIGITS } from "../../core/rounding.js";
import { counted, grouped, listed } from "../../core/text.js";
import { type Block, blocks, prose, table } from "../parts/blocks.js";
import { points, withError } from "../parts/figures.js";
import { isRounding, showMean, showMeanError } from "../parts/means.js";
import type { ReportRules } from "../parts/rules.js";
import { showValue } from "../parts/values.js";

const MOST_NAMED = 6;

/** `before` is the same check as it was before the last edit. */
export function checkReport({ goals }: Check, _: ReportRules, before?: Check): Block[] {
  return blocks(prose("headline", tellCheck(goals)), goalsOf(goals, before?.goals));
}

/** Each goal with its value, and with the value that it had `before` if that differs. */
export function goalsOf(
  goals: readonly GoalResult[],
  before: readonly GoalResult[] = [],
): Block | null {
  const rows = goals.map((goal, index) => {
    const was = before[index]?.goal === goal.goal ? showGoalValue(before[index]) : null;
    return { ...goal, was: was === showGoalValue(goal) ? null : was };
  });
  return table(
    "Goals",
    rows,
    [
      { heading: "", text: true, cell: ({ status }) => ({ text: status, tone: status }) },
      { heading: "Goal", text: true, cell: ({ goal }) => goal },
      { heading: "Wanted", text: true, cell: showRange },
      { heading: "Value", text: true, cell: (it) => ({ text: showGoalValue(it), tone: "strong" }) },
    ],
    {
      detail: (it) =>
        [tellOff(it), it.was && `It was ${it.was}.`, tellOutside(it), tellFailures(it)]
          .filter(Boolean)
          .join(" "),
    },
  );
}

function tellCheck(goals: readonly GoalResult[]): string {
  const count = (status: GoalResult["status"]): number =>
    goals.filter((goal) => goal.status === status).length;
  if (goals.length === 0) {
    return "There are no goals yet.";
  }
  if (count("met") === goals.length) {
    return goals.length === 1
      ? "The goal is met."
      : `${goals.length === 2 ? "Both" : `All ${grouped(goals.length)}`} goals are met.`;
  }
  const doubt = goals.some(({ status, unfinished }) => status === "undecided" && unfinished > 0)
    ? "undecided, since some fights were stopped unfinished: a cap on rounds would settle it"
    : "too close to a bound to call: more samples may settle it";
  if (goals.length === 1) {
    return count("unmet") > 0 ? "The goal is not met." : `The goal is ${doubt}.`;
  }
  const none =
    goals.length === 2 ? "Neither goal is" : `None of the ${grouped(goals.length)} goals is`;
  const some = `${grouped(count("met"))} of ${grouped(goals.length)} goals ${count("met") === 1 ? "is" : "are"}`;
  const met = `${count("unmet") === goals.length ? none : some} met.`;
  const undecided = `${counted(count("undecided"), "is", "are")} ${doubt}.`;
  return count("undecided") > 0 ? `${met} ${undecided}` : met;
}

function showGoalValue(goal: GoalResult): string {
  const { value, uncertainty, name } = goal;
  const where = goal.vary ? ` at ${showPoint(goal.vary.targets, goal.vary.worst)}` : "";
  if (value === null) {
    return `no fight ${name ? `of ${name} ` : ""}ends${where}`;
  }
  const error = showMeanError({ mean: value, uncertainty }, isShare(goal) ? "boolean" : "number");
  return (name ? `${name} ` : "") + withError(showFigure(goal, value), error) + where;
}

function showRange(goal: GoalResult): string {
  const [low, high] = goal.range.map((end) => (end === null ? null : showExactly(goal, end)));
  if (low !== null && high !== null) {
    return low === high ? low : `${low} to ${high}`;
  }
  return low === null ? `${high} or less` : `${low} or more`;
}

/** Null for a value inside its range. */
function tellOff(goal: GoalResult): string | null {
  if (!goal.off) {
    return null;
  }
  const size = isShare(goal)
    ? points(goal.off)
    : grouped(Number(Math.abs(goal.off).toPrecision(2)));
  return `It ${goal.status === "unmet" ? "is" : "may be"} ${size} too ${goal.off > 0 ? "high" : "low"}.`;
}

/** Null unless several miss a goal for `every`. */
function tellOutside(goal: GoalResult): string | null {
  const { outside, uncertainty } = goal;
  const named = outside
    .slice(0, MOST_NAMED)
    .map(({ name, value }) => `${name} ${showFigure(goal, value)}`);
  const more = outside.length > MOST_NAMED ? [`${grouped(outside.length - MOST_NAMED)} more`] : [];
  const where = uncertainty > 0 ? "Outside the range, or too close to call" : "Outside the range";
  return outside.length > 1 ? `${where}: ${listed([...named, ...more], "and")}.` : null;
}

/** Null unless the goal varies something, and does not hold at each value. */
function tellFailures({ vary }: GoalResult): string | null {
  const where = (status: GoalStatus): string | null => {
    const runs = vary ? runsOf(vary, status) : [];
    const more = runs.length > MOST_NAMED ? [`${grouped(runs.length - MOST_NAMED)} more`] : [];
    return runs.length > 0 ? listed([...runs.slice(0, MOST_NAMED), ...more], "and") : null;
  };
  const [unmet, undecided] = [where("unmet"), where("undecided")];
  const parts = [unmet && `fails at ${unmet}`, undecided && `is too close to call at ${undecided}`];
  return unmet || undecided ? `It ${parts.filter(Boolean).join(", and ")}.` : null;
}

/** The points that have this status. Along one axis, three numbers or more in even steps are "3 to 7". */
function runsOf(
  { targets, points }: NonNullable<GoalResult["vary"]>,
  status: GoalStatus,
): string[] {
  if (targets.length > 1) {
    return points.flatMap((it) =>
      it.status === status ? `(${showPoint(targets, it.values)})` : [],
    );
  }
  const runs: Value[][] = [];
  points.forEach(({ values: [value], status: own }, at) => {
    if (own === status && points[at - 1]?.status === status) {
      runs[runs.length - 1].push(value);
    } else if (own === status) {
      runs.push([value]);
    }
  });
  const isEven = (run: readonly Value[]): boolean =>
    run.every(
      (value, at) =>
        typeof value === "number" &&
        isRounding(value - Number(run[0]) - at * (Number(run[1]) - Number(run[0]))),
    );
  return runs
    .flatMap((run) =>
      run.length > 2 && isEven(run)
        ? `${showValue(run[0])} to ${showValue(run[run.length - 1])}`
        : run.map((value) => showValue(value)),
    )
    .map((run, at) => (at === 0 ? `${targets[0]}=${run}` : run));
}

function showPoint(targets: readonly string[], values: readonly Value[]): string {
  return targets.map((target, at) => `${target}=${showValue(values[at])}`).join(", ");
}

/** With more digits than usual where it would otherwise read as one of the goal's bounds. */
function showFigure(goal: GoalResult, value: number): string {
  const show = (it: number): string => showMean(it, isShare(goal) ? "boolean" : "number");
  const near = goal.range.find(
    (end) => end !== null && !isRounding(end - value) && show(end) === show(value),
  );
  if (typeof near !== "number") {
    return show(value);
  }
  const places = Math.ceil(-Math.log10(Math.abs(near - value)));
  return showExactly(goal, Number(value.toFixed(Math.max(0, places))));
}

function showExactly(goal: GoalResult, value: number): string {
  return isShare(goal) ? asPercent(value) : grouped(value);
}

/** A share as its owner writes it: 6.25% and not 0.0625. */
export function asPercent(value: number): string {
  return `${grouped(Number((value * 100).toPrecision(DIGITS)))}%`;
}

function isShare({ measure }: GoalResult): boolean {
  return measure !== "rounds" && measure !== "mean";
}
