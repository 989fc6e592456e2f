export { type ErrorCode, type Position, type Problem, WhoWinsError } from "./core/error.js";
export type {
  Ending,
  FightEvent,
  FighterRecord,
  FighterState,
  FightResult,
  UncappedEnd,
  Value,
} from "./core/events.js";
export { Archer } from "./games/arena/archer.js";
export { type BattleOptions, battle } from "./games/arena/battle.js";
export { Cleric } from "./games/arena/cleric.js";
export {
  CLERIC_ABILITY_COST,
  type FighterInterface,
  ROBOT_ABILITY_COST,
} from "./games/arena/fighter-interface.js";
export { Robot } from "./games/arena/robot.js";
export {
  type BattleSimOptions,
  type BattleSimResult,
  type Rank,
  scoreBattle,
} from "./games/battle-sim/battle.js";
export type { ClassName } from "./games/battle-sim/classes.js";
export type { BattleSimFighter } from "./games/battle-sim/fighter.js";
export { type FighterScore, type ScoreOptions, scoreFighter } from "./games/battle-sim/score.js";
export type { DodgeballChances, ThrowOutcome } from "./games/dodgeball/chances.js";
export {
  type DodgeballGame,
  type DodgeballOptions,
  type DodgeballThrow,
  dodgeball,
} from "./games/dodgeball/game.js";
export { type DodgeballOdds, dodgeballOdds } from "./games/dodgeball/odds.js";
export { dodgeballWinner } from "./games/dodgeball/winner.js";
