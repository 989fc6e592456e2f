import { USUAL_FILES } from "../../../rules/builtin-files.js";
import type { LabFolder } from "../../../rules/folder/folder.js";
import { withoutFile } from "../../../rules/folder/folder.js";
import type { MatchInput, PlayInput } from "../../jobs/lab-jobs.js";
import type { LabPlace } from "../../saved/content.js";
import { mayPractise } from "./play-pickers.js";

/** An edit of the goals changes no match, and should not have one worked out again. */
export function withoutGoals(folder: LabFolder): LabFolder {
  return withoutFile(folder, USUAL_FILES.goals);
}

/** The length of practice also sets that of a search, so it counts only while its picker is on show. */
export function playIn(place: LabPlace): Omit<PlayInput, "folder"> {
  return { play: place.play, budget: mayPractise(place) ? place.budget : 1 };
}

export function matchIn(folder: LabFolder, place: LabPlace): MatchInput {
  return { folder: withoutGoals(folder), sides: place.sides, seed: place.seed, ...playIn(place) };
}
