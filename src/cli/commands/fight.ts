import { fight } from "../../analysis/fight/fight.js";
import { WhoWinsError } from "../../core/error.js";
import { ALL_PLAYS, readPlays } from "../../core/play.js";
import type { LabOptions } from "../lab-options.js";
import { loadGame } from "../load-game.js";
import { noticeSeed, notices, printJson, printLines } from "../output.js";
import { replayLines } from "../views/replay.js";
import { type ByHandFlags, playByHand } from "./fight-by-hand.js";

type FightFlags = LabOptions & ByHandFlags;

export async function run([first, second]: readonly string[], options: FightFlags): Promise<void> {
  const isByHand = readPlays(options.play, ALL_PLAYS).includes("me");
  if (!isByHand && options.picks !== undefined) {
    throw new WhoWinsError(
      "input",
      "--picks are for a side that you play yourself. Say which, as in --play me,habit.",
    );
  }
  const { game } = await loadGame(options);
  if (isByHand) {
    return playByHand(game, [first, second], options);
  }
  const result = fight(game, first, second, options);
  await (options.json ? printJson(result) : printLines(replayLines(result, options)));
  notices(result.notices);
  noticeSeed(result.seed, options);
}
