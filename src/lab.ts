export { type Advice, type AdviseOptions, advise } from "./analysis/advise/advise.js";
export type {
  ChoiceAdvice,
  RuleOfThumb,
  SideAdvice,
  SideScore,
} from "./analysis/advise/choice/advice.js";
export type {
  AdvisedOption,
  AdvisedPosition,
  PolicyTable,
} from "./analysis/advise/choice/policy.js";
export type { Chances, Figures } from "./analysis/assess/figures.js";
export type { Interval } from "./analysis/assess/intervals.js";
export type { MeasureMean, MeasureOdds } from "./analysis/assess/measures.js";
export { type BuildOptions, type Builds, build, type RatedBuild } from "./analysis/build/build.js";
export type { BuildPart } from "./analysis/build/parts.js";
export { type ByHandOptions, type FightByHand, fightByHand } from "./analysis/fight/by-hand.js";
export { type FightOptions, fight } from "./analysis/fight/fight.js";
export type { ChoiceOption, OptionWorth, Question } from "./analysis/fight/question.js";
export type { Review, ReviewedPick } from "./analysis/fight/review.js";
export { type Check, check } from "./analysis/goals/check.js";
export type { GoalPoint, GoalResult, GoalStatus } from "./analysis/goals/verdict.js";
export type { EndingOdds } from "./analysis/odds/endings.js";
export type { LearnedOdds } from "./analysis/odds/learned.js";
export type { LengthBar, Lengths } from "./analysis/odds/lengths.js";
export {
  type FighterOdds,
  type MatchOdds,
  type Odds,
  type OddsOptions,
  odds,
} from "./analysis/odds/odds.js";
export { type Variation, type VaryPoint, vary } from "./analysis/odds/vary.js";
export {
  type FairPrice,
  type PriceDoubt,
  type PriceOptions,
  type Prices,
  price,
} from "./analysis/price/price.js";
export type { ProvisionalOptions } from "./analysis/runner/provisional.js";
export type { PracticeScore } from "./analysis/runner/task.js";
export type { EquilibriumPick } from "./analysis/tournament/equilibrium.js";
export type { ProvisionalTournament } from "./analysis/tournament/provisional.js";
export type { Cycle, Dominance } from "./analysis/tournament/rivalries.js";
export type { Stalemate, Stalemates } from "./analysis/tournament/stalemates.js";
export type { ClassStanding, RoleStanding, Standing } from "./analysis/tournament/standings.js";
export {
  type Matrix,
  type Tournament,
  type TournamentOptions,
  tournament,
} from "./analysis/tournament/tournament.js";
export type { Bound } from "./analysis/tune/obstacles.js";
export {
  type Proposal,
  type TuneOptions,
  type Tuning,
  type TuningStep,
  tune,
} from "./analysis/tune/tune.js";
export {
  type AbilityWorth,
  type Breakpoint,
  type ProvisionalWhy,
  type StatWorth,
  type Why,
  type WhyOptions,
  why,
} from "./analysis/why/why.js";
export { type ErrorCode, type Position, type Problem, WhoWinsError } from "./core/error.js";
export type {
  ChoiceKind,
  Ending,
  FightEvent,
  FighterRecord,
  FighterState,
  FightResult,
  MeasureReading,
  UncappedEnd,
  Value,
} from "./core/events.js";
export type { Play, Plays } from "./core/play.js";
export type { Fight } from "./engine/play/replay.js";
export { withAim } from "./rules/game/aim.js";
export { builtinGame } from "./rules/game/builtins.js";
export { applyEdits, type Edit } from "./rules/game/edits.js";
export { createGame, type GameOptions } from "./rules/game/game.js";
export { applyTuning } from "./rules/game/match-copies.js";
export type { Goals } from "./rules/goals/goals.js";
export { parseGoals } from "./rules/goals/parse.js";
export type { Dice, Fighter, Game, Roster, Rulebook, StatValue } from "./rules/model.js";
export { parseRoster, type RosterOptions } from "./rules/roster/parse.js";
export { parseRulebook } from "./rules/rulebook/parse.js";
