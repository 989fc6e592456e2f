import type { Game } from "../../rules/model.js";
import type { CompiledLineup } from "../compile/compiled-lineup.js";
import type { Match } from "../lineup.js";
import type { Bout } from "./bout.js";
import { FighterTable } from "./fighter-table.js";

// The former names, until their last callers have moved.
export type Ring = FighterTable;
export const Ring = {
  forMatch(
    game: Game,
    match: Match,
    seed: string,
  ): { ring: Ring; bout: Bout & { program: CompiledLineup } } {
    const { table, simulator } = FighterTable.forMatch(game, match, seed);
    return { ring: table, bout: Object.assign(simulator, { program: simulator.lineup }) };
  },
};
