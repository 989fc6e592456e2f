import { adviceReport } from "../../../report/advice/advice.js";
import { policyRows } from "../../../report/csv.js";
import { reportRulesOf } from "../../../report/parts/rules.js";
import { loadGame } from "../../files/load-game.js";
import type { QuestionFlags } from "../../lab-options.js";
import { LongQuestion } from "../../threads/long-question.js";
import { AnswerPrinter } from "../../views/answer.js";

interface AdviseFlags extends QuestionFlags {
  readonly against?: string;
}

export async function run([first, second]: readonly string[], options: AdviseFlags): Promise<void> {
  const question = new LongQuestion(options);
  const { game } = await loadGame(options);
  const result = await question.ask("advise", {
    label: "Working out good play",
    args: [game, first, second],
    options: { against: options.against, policy: options.csv },
  });
  const printer = new AnswerPrinter(game, options);
  await printer.print(result, (advice) => adviceReport(advice, reportRulesOf(game)), policyRows);
}
