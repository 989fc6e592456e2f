import type { Game } from "../model.js";
import { linkSheets } from "../roster/link-sheets.js";
import { parseRulebook } from "../rulebook/parse.js";
import { refuseUncounted } from "../script/lints/counts.js";
import { checkGame } from "./game.js";

/** The same game, edits and all, with this formula in place of its rulebook's `aim`. */
export function withAim(game: Game, aim: string): Game {
  checkGame(game);
  const { text, file, addedMeasures } = game.rulebook;
  const rulebook = parseRulebook(text, { file, measures: addedMeasures, aim });
  refuseUncounted(rulebook, game.fighters);
  return { ...game, rulebook: linkSheets(rulebook, game.sheets) };
}
