import type { Builds } from "../../../analysis/build/build.js";
import { buildsReport, STILL_SEARCHING } from "../../../report/builds/builds.js";
import type { Block } from "../../../report/parts/blocks.js";
import { reportRulesOf } from "../../../report/parts/rules.js";
import { loadGame } from "../../files/load-game.js";
import type { QuestionFlags } from "../../lab-options.js";
import { LongQuestion, readNumberFlag } from "../../threads/long-question.js";
import { AnswerPrinter } from "../../views/answer.js";

interface BuildFlags extends QuestionFlags {
  readonly against?: readonly string[];
  readonly as?: string;
  readonly cheapest?: string;
}

export async function run([name]: readonly string[], options: BuildFlags): Promise<void> {
  const cheapest = readNumberFlag(options.cheapest, "--cheapest", "90%");
  const question = new LongQuestion(options);
  const { game } = await loadGame(options);
  const printer = new AnswerPrinter(game, options);
  const report = (found: Builds): Block[] => buildsReport(found, reportRulesOf(game));
  const result = await question.ask("build", {
    label: "Trying builds",
    args: [game, name],
    options: { against: options.against, as: options.as, cheapest },
    ...printer.soFar(STILL_SEARCHING, report),
  });
  await printer.print(result, report);
}
