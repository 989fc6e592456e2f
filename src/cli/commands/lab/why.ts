import type { ProvisionalWhy } from "../../../analysis/why/why.js";
import type { Block } from "../../../report/parts/blocks.js";
import { reportRulesOf } from "../../../report/parts/rules.js";
import { whyReport } from "../../../report/why/why.js";
import { loadGame } from "../../files/load-game.js";
import type { QuestionFlags } from "../../lab-options.js";
import { LongQuestion } from "../../threads/long-question.js";
import { AnswerPrinter } from "../../views/answer.js";

interface WhyFlags extends QuestionFlags {
  readonly only?: readonly string[];
}

export async function run([first, second]: readonly string[], options: WhyFlags): Promise<void> {
  const question = new LongQuestion(options);
  const { game } = await loadGame(options);
  const printer = new AnswerPrinter(game, options);
  const report = (why: ProvisionalWhy): Block[] => whyReport(why, reportRulesOf(game));
  const result = await question.ask("why", {
    label: "Asking why",
    args: [game, first, second],
    options: { only: options.only },
    provisionalLines: printer.provisional(report),
  });
  await printer.print(result, report);
}
