import { USUAL_FILES } from "../../rules/builtin-files.js";
import { createGame } from "../../rules/game.js";
import type { Goals } from "../../rules/goals/model.js";
import { parseGoals } from "../../rules/goals/parse.js";
import type { Game, Roster, Rulebook } from "../../rules/model.js";
import { type Grid, writeGrid } from "../../rules/roster/grid.js";
import { parseRoster } from "../../rules/roster/parse.js";
import { parseRulebook } from "../../rules/rulebook/parse.js";

export interface GameFiles {
  readonly rulebook: string;
  readonly roster: Grid;
}

let latest: Rulebook | undefined;

/** Compiled code is kept by rulebook, so an edit of the roster should meet the same one again. */
export function rulebookOf(text: string): Rulebook {
  latest = latest?.text === text ? latest : parseRulebook(text, { file: USUAL_FILES.rulebook });
  return latest;
}

export function rosterOf({ rulebook, roster }: GameFiles): Roster {
  return parseRoster(writeGrid(roster), rulebookOf(rulebook), { file: USUAL_FILES.roster });
}

export function gameOf(files: GameFiles): Game {
  return createGame(rulebookOf(files.rulebook), rosterOf(files));
}

export function goalsOf(text: string): Goals {
  return parseGoals(text.trim() === "" ? "format: 1" : text, { file: USUAL_FILES.goals });
}

/** A blank side is the roster's first or second fighter. */
export function sidesIn({ fighters }: Game, sides: readonly string[]): [string, string] {
  const side = (index: number): string =>
    sides[index].trim() || (fighters[index] ?? fighters[0]).name;
  return [side(0), side(1)];
}
