import type { Proposal } from "../../../analysis/tune/tune.js";
import { WhoWinsError } from "../../../core/error.js";
import { listed } from "../../../core/text.js";
import { tuningReport } from "../../../report/goals/tuning.js";
import { loadGoals } from "../../files/load-goals.js";
import { patchAndShow } from "../../files/write-patch.js";
import type { QuestionFlags } from "../../lab-options.js";
import { notice, notices, printJson, printLines } from "../../output.js";
import { LongQuestion } from "../../threads/long-question.js";
import { AnswerPrinter } from "../../views/answer.js";
import { blockLines } from "../../views/blocks.js";

interface TuneFlags extends QuestionFlags {
  readonly write?: boolean;
}

export async function run([file]: readonly string[], options: TuneFlags): Promise<void> {
  const question = new LongQuestion(options);
  const { goals, ...loaded } = await loadGoals(file, options);
  if (!goals) {
    throw new WhoWinsError(
      "input",
      'There is no goals.yaml to tune for. "whowins init" writes a sample.',
    );
  }
  const result = await question.ask("tune", {
    label: "Tuning",
    args: [loaded.game, goals],
    provisionalLines: (patch: Proposal) => blockLines(tuningReport(patch)),
    onStop: (best) => printUnfinished(best ?? { cost: 0, edits: [], steps: [] }, options),
  });
  process.exitCode = result.status === "met" ? 0 : 1;
  const edits = result.status === "met" ? result.edits : null;
  const { patch, written } = await patchAndShow(loaded, edits, goals, options, () =>
    new AnswerPrinter(loaded.game, options).print(result, tuningReport),
  );
  if (!patch) {
    notices(options.write ? ["Nothing was written, since the goals are not met."] : []);
    return;
  }
  if (options.write) {
    const isWhole = patch.files.every(({ content }) => content !== null);
    const rest = isWhole ? "" : " The goals are met only once the workbook is changed too.";
    notices(written.length > 0 ? [`Wrote ${listed(written, "and")}.${rest}`] : []);
  } else if (result.edits.length > 0 && !options.json && loaded.roster.file.tabNames.length === 0) {
    const editsGame = patch.rulebook !== null || patch.files.length > 0;
    notice(
      loaded.roster.builtin && (editsGame || loaded.goalsFile?.builtin)
        ? `To make these edits, copy the game with "whowins init ${loaded.roster.builtin.name}" and run "whowins tune --write".`
        : "To make these edits, add --write.",
    );
  }
}

function printUnfinished(patch: Proposal, { json }: TuneFlags): Promise<void> {
  if (json) {
    return printJson({ format: 1, status: "gaveUp", minimal: false, ...patch, goals: [] });
  }
  return printLines(blockLines(tuningReport(patch)));
}
