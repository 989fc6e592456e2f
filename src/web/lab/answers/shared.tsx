import type { ComponentChildren, JSX } from "preact";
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

export function Sided({
  side,
  children,
}: {
  side: number;
  children: ComponentChildren;
}): JSX.Element {
  return <strong class={`sided side-${side}`}>{children}</strong>;
}
