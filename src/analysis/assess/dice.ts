import { hasBestPlay } from "../../core/play.js";
import type { Match } from "../../engine/lineup.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import type { Game } from "../../rules/model.js";

/** Whether a sample is a quick first answer. Under best play, it takes a solve to play at all. */
export function isWorthEstimating(game: Game, match: Match): boolean {
  return !hasBestPlay(match.plays) && mayRoll(game, match);
}

/** Whether the rules for these fighters hold any roll. A fight may still never come to one. */
export function mayRoll(game: Game, match: Match): boolean {
  return FighterTable.forMatch(game, match, "").simulator.lineup.mayRoll;
}
