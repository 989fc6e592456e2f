import { USUAL_FILES } from "../../../rules/builtin-files.js";
import type { LabFolder } from "../../../rules/folder/folder.js";
import { withoutFile } from "../../../rules/folder/folder.js";
import type { MatchInput } from "../../jobs/lab-jobs.js";
import type { LabPlace } from "../../saved/content.js";

/** An edit of the goals changes no match, and should not have one worked out again. */
export function withoutGoals(folder: LabFolder): LabFolder {
  return withoutFile(folder, USUAL_FILES.goals);
}

export function matchIn(folder: LabFolder, { sides, seed, play }: LabPlace): MatchInput {
  return { folder: withoutGoals(folder), sides, seed, play };
}
