import type { Proposal } from "../../analysis/tune/tune.js";
import { tuningReport } from "../../report/tuning.js";
import { blockLines } from "./blocks.js";

export function tuningLines(patch: Proposal): Iterable<string> {
  return blockLines(tuningReport(patch));
}

export { tuningLines as unverifiedLines };
