export { type FightOptions, fight } from "./analysis/fight/fight.js";
export { type Check, check } from "./analysis/goals/check.js";
export { type Odds, type OddsOptions, odds } from "./analysis/odds/odds.js";
export { type Variation, vary } from "./analysis/odds/vary.js";
export {
  type Tournament,
  type TournamentOptions,
  tournament,
} from "./analysis/tournament/tournament.js";
export { type TuneOptions, type Tuning, tune } from "./analysis/tune/tune.js";
export { type Why, why } from "./analysis/why/why.js";
export { type ErrorCode, type Position, type Problem, WhoWinsError } from "./core/error.js";
export type { Fight } from "./engine/play/replay.js";
export { builtinGame } from "./rules/builtins.js";
export { applyEdits, type Edit } from "./rules/edits.js";
export { createGame, type GameOptions } from "./rules/game.js";
export type { Goals } from "./rules/goals/model.js";
export { parseGoals } from "./rules/goals/parse.js";
export type { Dice, Fighter, Game, Roster, Rulebook, StatValue } from "./rules/model.js";
export { parseRoster, type RosterOptions } from "./rules/roster/parse.js";
export { parseRulebook } from "./rules/rulebook/parse.js";
