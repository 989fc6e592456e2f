import type { Check } from "../../analysis/goals/check.js";
import type { GoalResult, GoalStatus } from "../../analysis/goals/verdict.js";
import type { Proposal, Tuning } from "../../analysis/tune/tune.js";
import { counted } from "../../core/text.js";
import {
  obstaclesOf,
  showGoalValue,
  showOff,
  showRange,
  showTuned,
  tellCheck,
  tellOutside,
  tellTuning,
  tellUnverified,
} from "../../report/goals.js";
import { colours } from "../output.js";
import { prose, type TableColumn, tableLines } from "../table.js";

const PAINTS: Readonly<Record<GoalStatus, (text: string) => string>> = {
  met: colours.green,
  unmet: colours.red,
  undecided: colours.yellow,
};

export function* checkLines(check: Check): Generator<string> {
  const { goals } = check;
  yield* prose(tellCheck(check), colours.bold);
  yield "";
  yield* tableLines(
    [
      statusColumn(goals),
      { heading: "Goal", text: true },
      { heading: "Wanted" },
      { heading: "Value" },
      { heading: "", text: true, trailing: true },
    ],
    goals.map((goal) => [
      goal.status,
      goal.goal,
      showRange(goal),
      showGoalValue(goal),
      showOff(goal),
    ]),
  );
  yield* paragraphs(goals.map(outsideLine));
}

export function* tuningLines(tuning: Tuning): Generator<string> {
  const { goals, before, edits, evaluations } = tuning;
  yield* prose(tellTuning(tuning), colours.bold);
  yield* editLines(tuning);
  yield "";
  const painted = (results: readonly GoalResult[]): TableColumn["paint"] =>
    statusColumn(results).paint;
  yield* tableLines(
    [
      statusColumn(goals),
      { heading: "Goal", text: true },
      { heading: "Wanted" },
      { heading: "Before", paint: painted(before) },
      { heading: edits.length > 0 ? "After" : "", paint: painted(goals) },
    ],
    goals.map((goal, index) => [
      goal.status,
      goal.goal,
      showRange(goal),
      showGoalValue(before[index]),
      edits.length > 0 ? showGoalValue(goal) : "",
    ]),
  );
  yield* paragraphs([...goals.map(outsideLine), ...obstaclesOf(tuning)]);
  if (evaluations > 0) {
    yield* ["", colours.dim(`${counted(evaluations, "patch was", "patches were")} tried.`)];
  }
}

/** The best patch of a search that is still going, or was stopped. */
export function unverifiedLines(patch: Proposal): string[] {
  return [...prose(tellUnverified(patch)), ...editLines(patch)];
}

function* editLines(patch: Proposal): Generator<string> {
  const { edits } = patch;
  if (edits.length > 0) {
    yield "";
    yield* tableLines(
      [
        { heading: "Edit", text: true },
        { heading: "From" },
        { heading: "To", paint: colours.bold },
      ],
      edits.map(({ target, from, to }) => [
        target,
        showTuned(patch, target, from),
        showTuned(patch, target, to),
      ]),
    );
  }
}

function outsideLine(goal: GoalResult): string | null {
  const outside = tellOutside(goal);
  return outside && `${goal.goal}. ${outside}`;
}

function statusColumn(goals: readonly GoalResult[]): TableColumn {
  return {
    heading: "",
    text: true,
    paint: (cell, row) => PAINTS[goals[row].status](cell),
  };
}

function* paragraphs(texts: readonly (string | null)[]): Generator<string> {
  const lines = texts.flatMap((text) => (text ? prose(text) : []));
  yield* lines.length > 0 ? ["", ...lines] : [];
}
