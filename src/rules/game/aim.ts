import type { Game } from "../model.js";
import { linkSheets } from "../roster/link-sheets.js";
import { parseRulebook } from "../rulebook/parse.js";
import { refuseUncounted } from "../script/lints/counts.js";
import { checkGame } from "./game.js";

/** The same game, edits and all, with this formula in place of its rulebook's `aim`. */
export function withAim(game: Game, aim: string): Game {
  checkGame(game);
  return withRulesText(game, game.rulebook.text, aim);
}

/** The same game under a rulebook that differs only in its scripts and its aim. */
export function withRulesText(
  game: Game,
  text: string,
  aim: string | undefined = game.rulebook.aim?.formula,
): Game {
  const { file, addedMeasures } = game.rulebook;
  const rulebook = parseRulebook(text, { file, measures: addedMeasures, aim });
  refuseUncounted(rulebook, game.fighters);
  return { ...game, rulebook: linkSheets(rulebook, game.sheets) };
}
