import { WhoWinsError } from "../../core/error.js";
import { Fault } from "../../engine/plan/fault.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import { summonsFor } from "../../rules/game/summons.js";
import type { Game, Side } from "../../rules/model.js";

/** Writing out a fight takes longer for each class in it, and a few fighters show the slip. */
const MOST_TRIED = 24;

/** Under a gauge, what the roster's first fighters notice as they all enter one fight. */
export function firstWaitNotices(game: Game): string[] {
  const count = Math.min(game.fighters.length, MOST_TRIED);
  if (!game.rulebook.gauge || count < 2) {
    return [];
  }
  const sideOf = (from: number, to: number): Side => {
    const listed = game.fighters
      .slice(from, to)
      .map((fighter, index) => ({ ...fighter, row: from + index, fixed: [] }));
    return { name: "", members: [...listed, ...summonsFor(game, listed)] };
  };
  try {
    const match = { first: sideOf(0, count >> 1), second: sideOf(count >> 1, count) };
    const { simulator } = FighterTable.forMatch(game, match, "");
    simulator.setUp(simulator.state, 0);
    simulator.lineup.roundByRound.enter(simulator.state);
    return simulator.state.notices();
  } catch (error) {
    // Nobody asked for this fight, so what is wrong only with it is not for the user to mend.
    if (error instanceof Fault || error instanceof WhoWinsError) {
      return [];
    }
    throw error;
  }
}
