import type { Builds } from "../../analysis/build/build.js";
import { buildsReport, STILL_SEARCHING } from "../../report/builds/builds.js";
import type { Block } from "../../report/parts/blocks.js";
import { reportRulesOf } from "../../report/parts/rules.js";
import type { GameFlags, MethodFlags } from "../lab-options.js";
import { loadGame } from "../load-game.js";
import { LongQuestion, readNumber } from "../threads/long-question.js";
import { type AnswerFlags, AnswerPrinter } from "../views/answer.js";
import { blockLines } from "../views/blocks.js";

interface BuildFlags extends GameFlags, MethodFlags, AnswerFlags {
  readonly against?: readonly string[];
  readonly as?: string;
  readonly cheapest?: string;
}

export async function run([name]: readonly string[], options: BuildFlags): Promise<void> {
  const cheapest = readNumber(options.cheapest, "--cheapest", "90%");
  const question = new LongQuestion(options);
  const { game } = await loadGame(options);
  const printer = new AnswerPrinter(game, options);
  const report = (found: Builds): Block[] => buildsReport(found, reportRulesOf(game));
  const draft = (found: Builds): Block[] => [
    { kind: "caution", text: STILL_SEARCHING },
    ...report(found),
  ];
  const result = await question.ask("build", {
    label: "Trying builds",
    args: [game, name],
    options: { against: options.against, as: options.as, cheapest },
    provisionalLines: (found: Builds) => blockLines(draft(found)),
    onStop: async (found) => found && printer.print(found, draft),
  });
  await printer.print(result, report);
}
