import { fight } from "../../analysis/fight/fight.js";
import type { LabOptions } from "../lab-options.js";
import { loadGame } from "../load-game.js";
import { noticeSeed, notices, printJson, printLines } from "../output.js";
import { replayLines } from "../views/replay.js";

interface FightFlags extends LabOptions {
  readonly play?: string;
  readonly seed?: string;
  readonly full?: boolean;
  readonly json?: boolean;
}

export async function run([first, second]: readonly string[], options: FightFlags): Promise<void> {
  const { game } = await loadGame(options);
  const result = fight(game, first, second, options);
  await (options.json ? printJson(result) : printLines(replayLines(result, options)));
  notices(result.notices);
  noticeSeed(result.seed, options);
}
