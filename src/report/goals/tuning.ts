import type { Proposal, Tuning } from "../../analysis/tune/tune.js";
import { counted, grouped, listed, quote } from "../../core/text.js";
import { type Block, blocks, prose } from "../parts/blocks.js";
import { asPercent } from "../parts/figures.js";
import { figures, table, words } from "../parts/table.js";
import { few } from "../parts/values.js";
import { goalsOf } from "./goals.js";

const MOST_NAMED = 6;

/** A patch with no verdict is the best of a search that is still going, or was stopped. */
export function tuningReport(patch: Tuning | Proposal): Block[] {
  const show = (target: string, value: number): string => showTuned(patch, target, value);
  const edits = table("The patch", patch.edits, [
    words("Edit", ({ target }) => target),
    figures("From", ({ target, from }) => ({ text: show(target, from), tone: "old" })),
    figures("To", ({ target, to }) => ({ text: show(target, to), tone: "new" })),
  ]);
  if (!("status" in patch)) {
    return blocks(prose("text", tellUnverified(patch)), edits);
  }
  const { goals, before, evaluations } = patch;
  return blocks(
    prose("headline", tellTuning(patch)),
    prose("text", tellProof(patch)),
    edits,
    // An edit of a count renames its goals.
    goalsOf(
      goals,
      before.map((it, at) => ({ ...it, goal: goals[at].goal })),
    ),
    obstaclesOf(patch).map((obstacle) => prose("caution", obstacle)),
    evaluations > 0 &&
      prose("aside", `${counted(evaluations, "patch was", "patches were")} tried.`),
  );
}

function tellTuning(tuning: Tuning): string {
  const { status, edits, cost } = tuning;
  const count = counted(edits.length, "edit");
  if (status === "met") {
    const show = ({ target, from, to }: Tuning["edits"][number]): string =>
      `${target} from ${showTuned(tuning, target, from)} to ${showTuned(tuning, target, to)}`;
    const which = edits.length > 2 ? "" : `: ${edits.map(show).join(", and ")}`;
    return edits.length === 0
      ? "The goals are met already."
      : `${count} ${edits.length === 1 ? "meets" : "meet"} every goal${which}.`;
  }
  const verdict =
    status === "impossible"
      ? `No patch within the ranges meets the goals: all were tried${inSteps(tuning)}.`
      : "No patch was found that meets the goals, though one may exist.";
  return `${verdict} ${edits.length > 0 ? `The closest has ${count} (cost ${showCost(cost)}).` : "None comes closer than the game as it is."}`;
}

function tellProof(tuning: Tuning): string | false {
  const { status, minimal, edits, cost } = tuning;
  const proof = minimal ? `No cheaper patch does${inSteps(tuning)}.` : "A cheaper patch may exist.";
  return status === "met" && edits.length > 0 && `${proof} This one costs ${showCost(cost)}.`;
}

function showTuned({ steps }: Proposal, target: string, value: number): string {
  return steps.find((each) => each.target === target)?.percent ? asPercent(value) : grouped(value);
}

/** The steps that a proof covers, to end its sentence. */
function inSteps(tuning: Tuning): string {
  const sizes = tuning.steps.map(({ target, step }) => showTuned(tuning, target, step));
  const distinct = [...new Set(sizes)];
  const parts = distinct.map((size) => {
    const targets = tuning.steps.filter((_, at) => sizes[at] === size).map(({ target }) => target);
    return distinct.length > 1 ? `${size} for ${few(targets, 3)}` : size;
  });
  return parts.length > 0 ? `, in steps of ${parts.join("; ")}` : "";
}

/** For a search that was stopped. */
export function tellUnverified({ edits, cost }: Proposal): string {
  return edits.length > 0
    ? `The best patch so far costs ${showCost(cost)}. It is not verified, and may miss the goals.`
    : "No patch has helped so far.";
}

/** What stands in the way, and what to try. */
function obstaclesOf(tuning: Tuning): string[] {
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
