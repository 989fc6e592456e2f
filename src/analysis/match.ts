import { WhoWinsError } from "../core/error.js";
import type { Plays } from "../core/play.js";
import type { Match } from "../engine/lineup.js";
import { checkGame } from "../rules/game/game.js";
import { parseSide } from "../rules/game/side.js";
import type { Game, Member, Side } from "../rules/model.js";

export function parseMatch(game: Game, first: string, second: string, plays?: Plays): Match {
  const sides = parseSides(game, [first, second]);
  return { first: sides[0], second: sides[1], plays };
}

export function parseSides(game: Game, texts: readonly string[]): Side[] {
  checkGame(game);
  if (!Array.isArray(texts) || texts.some((text) => typeof text !== "string")) {
    throw new WhoWinsError("input", 'A side is text, such as "Knight" or "Knight, Goblin x4".');
  }
  return texts.map((text) => parseSide(game, text));
}

/** Whether an edit of this stat in the roster changes the member. */
export function reaches(member: Member, row: number, stat: number): boolean {
  return member.row === row && !member.fixed.includes(stat);
}
