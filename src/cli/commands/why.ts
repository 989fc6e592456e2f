import type { ProvisionalWhy } from "../../analysis/why/why.js";
import { reportRulesOf } from "../../report/rules.js";
import type { LabOptions, WorkOptions } from "../lab-options.js";
import { loadGame } from "../load-game.js";
import { noticeSeed, notices, printJson, printLines } from "../output.js";
import { markedProvisional } from "../views/provisional.js";
import { provisionalWhyLines, whyLines } from "../views/why.js";
import { LongWork } from "../work/long-work.js";

interface WhyFlags extends LabOptions, WorkOptions {
  readonly json?: boolean;
}

export async function run([first, second]: readonly string[], options: WhyFlags): Promise<void> {
  const work = new LongWork(options);
  const { game } = await loadGame(options);
  const result = await work.ask("why", {
    label: "Asking why",
    args: [game, first, second],
    provisionalLines: markedProvisional((why: ProvisionalWhy) =>
      provisionalWhyLines(why, reportRulesOf(game)),
    ),
  });
  await (options.json ? printJson(result) : printLines(whyLines(result, reportRulesOf(game))));
  notices(result.notices);
  noticeSeed(result.seed, options);
}
