import type { Play, Plays } from "../../core/play.js";
import type { Learnt } from "../../engine/learn/network/policy.js";
import type { Match } from "../../engine/lineup.js";
import type { Game } from "../../rules/model.js";
import { assess } from "../assess/assess.js";
import { estimateOf } from "../assess/estimate.js";
import { EXPLOIT } from "../assess/learned.js";
import { type AimMean, aimMeanOf } from "../assess/measures.js";
import type { Method } from "../assess/method.js";
import { type Allowance, chooseMethod } from "../assess/method.js";
import type { Runner } from "../runner/runner.js";

/** How learned play came to be, and how far it can be trusted. Each uncertainty is at 95%. */
export interface LearnedOdds {
  /** How many fights were practised. */
  readonly fights: number;
  /** The first side's score with each learning side by habit. */
  readonly habitScore: number;
  readonly habitUncertainty: number;
  /** The aim in that match. Null where there is none. */
  readonly habitAim: AimMean | null;
  /** For each side, whether it plays `learned` and met a choice. */
  readonly learns: readonly [first: boolean, second: boolean];
  /** For each side, whether it was to learn, and did no better than its habit. */
  readonly keepsHabit: readonly [first: boolean, second: boolean];
  /** Where both learn: what a fresh learner gains against the first side, and against the second, in score or aim. */
  readonly exploitable: readonly [first: number, second: number] | null;
  readonly exploitableUncertainty: number | null;
}

const SIDES = [0, 1] as const;
/** The habit's score is only for comparison, so it is solved only where that is quick. */
const BY_HABIT: Allowance = { share: 1 / 32, samples: 20_000, lengths: false };

export async function learnedOddsOf(
  runner: Runner,
  game: Game,
  match: Match & { readonly plays: Plays },
  method: Method,
  learnt: Learnt,
): Promise<LearnedOdds> {
  const unlearnt = (play: Play): Play => (play === "learned" ? "habit" : play);
  const plays: Plays = [unlearnt(match.plays[0]), unlearnt(match.plays[1])];
  const brief = { ...chooseMethod({ seed: method.seed }, BY_HABIT), ignoresRounds: true };
  const [byHabit] = await assess(runner.part(0, 0.1), game, [{ ...match, plays }], brief);
  const habit = estimateOf(byHabit, "score", false);
  const { practised, policy, fights } = learnt;
  const jobs = practised.every(Boolean)
    ? SIDES.map((side) => ({ match, method, learnt, side }))
    : [];
  const gains = await runner.part(0.1, 1).map(EXPLOIT, game, jobs);
  const keeps = (side: 0 | 1): boolean => practised[side] !== null && policy[side] === null;
  return {
    fights,
    habitScore: habit.value,
    habitUncertainty: habit.uncertainty,
    habitAim: aimMeanOf(game.rulebook, byHabit),
    learns: [practised[0] !== null, practised[1] !== null],
    keepsHabit: [keeps(0), keeps(1)],
    exploitable: gains.length > 0 ? [gains[0].mean, gains[1].mean] : null,
    exploitableUncertainty:
      gains.length > 0 ? Math.max(...gains.map((it) => it.uncertainty)) : null,
  };
}
