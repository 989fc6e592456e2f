import { WhoWinsError } from "../core/error.js";
import type { Plays } from "../core/play.js";
import type { Match } from "../engine/lineup.js";
import type { Target } from "../rules/game/edits.js";
import { checkGame } from "../rules/game/game.js";
import { mayRead } from "../rules/game/sheet-cells.js";
import { parseSide } from "../rules/game/side.js";
import type { Game, Member, Rulebook, Side, StatValue } from "../rules/model.js";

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

/** Whether an edit of the target can change a fight that has this member in it. */
export function bearsOn(rulebook: Rulebook, target: Target, member: Member): boolean {
  switch (target.kind) {
    case "constant":
      return true;
    case "stat":
      return reaches(member, target.row, target.stat);
    case "cell":
      return mayRead(rulebook, member, target);
  }
}

/** The match as it would be after this edit of the roster. */
export function withStat<Edited extends Match>(
  match: Edited,
  row: number,
  stat: number,
  value: StatValue,
): Edited {
  const edit = ({ name, members }: Side): Side => ({
    name,
    members: members.map((member) =>
      reaches(member, row, stat) ? { ...member, stats: member.stats.with(stat, value) } : member,
    ),
  });
  return { ...match, first: edit(match.first), second: edit(match.second) };
}
