import type { ComponentChildren, JSX } from "preact";
import { signedPoints } from "../../../report/figures.js";
import { USUAL_FILES } from "../../../rules/builtin-files.js";
import type { MatchInput } from "../../jobs/lab-jobs.js";
import type { LabFolder, LabPlace } from "../../work/content.js";
import { withoutFile } from "../../work/lab-folder.js";

/** An edit of the goals changes no match, and should not have one worked out again. */
export function withoutGoals(folder: LabFolder): LabFolder {
  return withoutFile(folder, USUAL_FILES.goals);
}

export function matchIn(folder: LabFolder, { sides, seed, play }: LabPlace): MatchInput {
  return { folder: withoutGoals(folder), sides, seed, play };
}

/** How far the last edit moved a chance. Nothing if it did not, or there was none. */
export function Shift({
  now,
  before,
}: {
  now: number;
  before: number | undefined;
}): JSX.Element | null {
  if (before === undefined || Math.abs(now - before) < 0.0005) {
    return null;
  }
  return (
    <span class="shift" title="Since the last edit">
      {now > before ? "▲" : "▼"} {signedPoints(now - before)}
    </span>
  );
}

export function Sided({
  side,
  children,
}: {
  side: number;
  children: ComponentChildren;
}): JSX.Element {
  return <strong class={`sided side-${side}`}>{children}</strong>;
}
