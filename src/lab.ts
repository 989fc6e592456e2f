export { type ErrorCode, type Position, type Problem, WhoWinsError } from "./core/error.js";
export { builtinGame } from "./rules/builtins.js";
export { applyEdits, type Edit } from "./rules/edits.js";
export { createGame, type GameOptions } from "./rules/game.js";
export type { Dice, Fighter, Game, Roster, Rulebook, StatValue } from "./rules/model.js";
export { parseRoster, type RosterOptions } from "./rules/roster/parse.js";
export { parseRulebook } from "./rules/rulebook/parse.js";
