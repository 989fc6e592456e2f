import { why } from "../../analysis/why/why.js";
import type { LabOptions, WorkOptions } from "../lab-options.js";
import { loadGame } from "../load-game.js";
import { longWork } from "../long-work.js";
import { noticeSeed, notices, printJson, printLines } from "../output.js";
import { whyLines } from "../views/why.js";

interface WhyFlags extends LabOptions, WorkOptions {
  readonly json?: boolean;
}

export async function run([first, second]: readonly string[], options: WhyFlags): Promise<void> {
  const { game } = await loadGame(options);
  const result = await longWork("Asking why", options, (how) => why(game, first, second, how));
  await (options.json ? printJson(result) : printLines(whyLines(result, game.rulebook)));
  notices(result.notices);
  noticeSeed(result.seed, options);
}
