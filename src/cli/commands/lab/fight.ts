import { fight } from "../../../analysis/fight/fight.js";
import { WhoWinsError } from "../../../core/error.js";
import { ALL_PLAYS, readPlays } from "../../../core/play.js";
import { loadGame } from "../../files/load-game.js";
import type { GameFlags } from "../../lab-options.js";
import { printJson, printLines } from "../../output.js";
import { LiveWatchers } from "../../threads/live-view.js";
import { readNumberFlag } from "../../threads/long-question.js";
import { AnswerPrinter } from "../../views/answer.js";
import { replayLines } from "../../views/replay.js";
import { type ByHandFlags, playByHand } from "./fight-by-hand.js";

type FightFlags = GameFlags & ByHandFlags & { readonly budget?: string };

export async function run([first, second]: readonly string[], options: FightFlags): Promise<void> {
  const plays = readPlays(options.play, ALL_PLAYS);
  const isByHand = plays.includes("me");
  if (!isByHand && options.picks !== undefined) {
    throw new WhoWinsError(
      "input",
      "--picks are for a side that you play yourself. Say which, as in --play me,habit.",
    );
  }
  const budget = readNumberFlag(options.budget, "--budget", "10");
  const { game } = await loadGame(options);
  const printer = new AnswerPrinter(game, options);
  if (isByHand) {
    await printer.printCaveat();
    return playByHand(game, [first, second], { ...options, budget });
  }
  const live = new LiveWatchers();
  const result = live.during(() => fight(game, first, second, { ...options, ...live, budget }));
  await printer.printCaveat();
  await (options.json ? printJson(result) : printLines(replayLines(result, options)));
  printer.printNotices(result);
}
