import { Fault } from "../../engine/plan/fault.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import { summonsFor } from "../../rules/game/summons.js";
import type { Game } from "../../rules/model.js";

/** Under a gauge, refuses a game in which some fighter's first wait is a fault. */
export function checkFirstWaits(game: Game): void {
  const { fighters, rulebook } = game;
  if (!rulebook.gauge) {
    return;
  }
  const table = new FighterTable(game, [...fighters, ...summonsFor(game, fighters)], "");
  for (const row of fighters.keys()) {
    const simulator = table.duel(row, row);
    const { plan, roundByRound } = simulator.lineup;
    try {
      simulator.setUp(simulator.state, 0);
      roundByRound.enter(simulator.state);
    } catch (error) {
      if (!(error instanceof Fault)) {
        throw error;
      }
      // Nobody asked for a fighter against itself, so any other fault is not for the user to mend.
      if (plan.sites[error.site].at === rulebook.gauge.at) {
        throw error.toError(plan, simulator.names, "as the fight began.");
      }
    }
  }
}
