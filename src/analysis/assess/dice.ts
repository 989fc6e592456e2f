import { hasBestPlay, hasLearnedPlay } from "../../core/play.js";
import type { Match } from "../../engine/lineup.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import type { Game } from "../../rules/model.js";

/** Whether a sample is a quick first answer. Best play takes a solve to play at all, and learned play practice. */
export function isWorthEstimating(game: Game, match: Match): boolean {
  return !hasBestPlay(match.plays) && !hasLearnedPlay(match.plays) && mayRoll(game, match);
}

/** Whether the rules for these fighters hold any roll. A fight may still never come to one. */
export function mayRoll(game: Game, match: Match): boolean {
  return FighterTable.forMatch(game, match, "").simulator.lineup.mayRoll;
}
