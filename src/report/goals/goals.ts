import type { Check } from "../../analysis/goals/check.js";
import type { GoalResult, GoalStatus } from "../../analysis/goals/verdict.js";
import type { Value } from "../../core/events.js";
import { counted, grouped } from "../../core/text.js";
import { type Block, blocks, paragraph, prose } from "../parts/blocks.js";
import { asPercent, points } from "../parts/figures.js";
import { isRounding, meanCell, showMean } from "../parts/means.js";
import type { ReportRules } from "../parts/rules.js";
import { table, words } from "../parts/table.js";
import { few, howMany, runsOf, showValue } from "../parts/values.js";

const MOST_NAMED = 7;
const LONGEST_GOAL = 44;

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
  // A team is spelled out once, over all its goals.
  const isGrouped = goals.some(({ goal }) => goal.length > LONGEST_GOAL);
  return table(
    "Goals",
    rows,
    [
      words("", ({ status }) => ({ text: status, tone: status })),
      words("Goal", (it) => (isGrouped ? figureOf(it) : it.goal)),
      words("Wanted", showRange),
      words("Value", (it) => ({ text: showGoalValue(it), tone: "strong" })),
    ],
    {
      group: isGrouped ? (it) => it.goal.slice(0, -`: ${figureOf(it)}`.length) : undefined,
      detail: (it) =>
        paragraph(tellOff(it), it.was && `It was ${it.was}.`, tellOutside(it), tellFailures(it)),
    },
  );
}

/** What a goal bounds, as its label ends. */
function figureOf({ measure, measureName }: GoalResult): string {
  return measureName === undefined ? measure : `${measure} of ${measureName}`;
}

function tellCheck(goals: readonly GoalResult[]): string {
  const [met, undecided] = ["met", "undecided"].map(
    (it) => goals.filter(({ status }) => status === it).length,
  );
  const doubt = goals.some(({ status, unfinished }) => status === "undecided" && unfinished > 0)
    ? "undecided, since some fights were stopped unfinished: a cap on rounds would settle it"
    : "too close to a bound to call: more samples may settle it";
  if (goals.length < 2) {
    const status = undecided > 0 ? doubt : met > 0 ? "met" : "not met";
    return goals.length === 0 ? "There are no goals yet." : `The goal is ${status}.`;
  }
  const verb = met > 1 ? "are" : "is";
  return paragraph(
    `${howMany(met, goals.length, "goal")} ${verb} ${met === 0 && undecided > 0 ? "known to be " : ""}met.`,
    undecided > 0 && `${counted(undecided, "is", "are")} ${doubt}.`,
  );
}

function showGoalValue(goal: GoalResult): string {
  const { value, uncertainty, name } = goal;
  const where = goal.vary ? ` at ${showPoint(goal.vary.targets, goal.vary.worst)}` : "";
  if (value === null) {
    return `no fight ${name ? `of ${name} ` : ""}ends${where}`;
  }
  const { note } = meanCell({ mean: value, uncertainty }, isShare(goal) ? "boolean" : "number");
  return [name, showFigure(goal, value), note].filter(Boolean).join(" ") + where;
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
  const named = outside.map(({ name, value }) => `${name} ${showFigure(goal, value)}`);
  const where = uncertainty > 0 ? "Outside the range, or too close to call" : "Outside the range";
  return outside.length > 1 ? `${where}: ${few(named, MOST_NAMED)}.` : null;
}

/** Null unless the goal varies something, and does not hold at each value. */
function tellFailures({ vary }: GoalResult): string | null {
  const where = (status: GoalStatus): string =>
    few(vary ? showPoints(vary, status) : [], MOST_NAMED);
  const [unmet, undecided] = [where("unmet"), where("undecided")];
  const parts = [unmet && `fails at ${unmet}`, undecided && `is too close to call at ${undecided}`];
  return unmet || undecided ? `It ${parts.filter(Boolean).join(", and ")}.` : null;
}

/** The points that have this status. Along one axis, three numbers or more in even steps are "3 to 7". */
function showPoints(
  { targets, points }: NonNullable<GoalResult["vary"]>,
  status: GoalStatus,
): string[] {
  const runs = runsOf(points, (it) => it.status).filter(([first]) => first.status === status);
  if (targets.length > 1) {
    return runs.flat().map(({ values }) => `(${showPoint(targets, values)})`);
  }
  const showRun = (run: readonly Value[]): string[] => {
    const [start, step] = [Number(run[0]), Number(run[1]) - Number(run[0])];
    const isEven = run.every(
      (it, at) => typeof it === "number" && isRounding(it - start - at * step),
    );
    const shown = run.map(showValue);
    return run.length > 2 && isEven ? [`${shown[0]} to ${shown.at(-1)}`] : shown;
  };
  const all = runs.flatMap((run) => showRun(run.map(({ values }) => values[0])));
  return all.map((run, at) => (at === 0 ? `${targets[0]}=${run}` : run));
}

function showPoint(targets: readonly string[], values: readonly Value[]): string {
  return targets.map((target, at) => `${target}=${showValue(values[at])}`).join(", ");
}

/** With more digits than usual where it would otherwise read as one of the goal's bounds. */
function showFigure(goal: GoalResult, value: number): string {
  const show = (it: number): string =>
    showMean(it, isShare(goal) ? "boolean" : "number", goal.uncertainty);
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

function isShare({ measure }: GoalResult): boolean {
  return measure !== "rounds" && measure !== "mean";
}
