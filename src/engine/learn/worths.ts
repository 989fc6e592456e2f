// A policy's network only ranks options. What each is worth is learnt apart, from fights in which
// the side now and then strays from its policy, by the method called Retrace.

import { Random } from "../../core/random.js";
import type { CompiledLineup } from "../compile/compiled-lineup.js";
import type { Outcome } from "../outcome.js";
import type { Simulator } from "../play/simulator.js";
import type { FightState } from "../runtime/fight-state.js";
import type { OpenChoice } from "../runtime/picker.js";
import type { Work } from "../work.js";
import { drill, type Student, USUAL_EFFORT } from "./drill.js";
import { type Decision, meanScoreOf } from "./network/decision.js";
import type { Network, Policy, SideIndex } from "./network/policy.js";
import { Scorer } from "./network/scorer.js";
import { decideWith, HABIT, LearnedPlayer, type Player, pickFrom, playersOf } from "./player.js";
import type { Stakes } from "./stakes.js";
import { networkFor, playTrials } from "./trial-fights.js";

/** Estimates of what one side's options are worth, if both sides play by the policy afterwards. */
export interface Appraisal extends Pick<Stakes, "middle" | "unit"> {
  readonly side: SideIndex;
  readonly policy: Policy;
  readonly network: Network;
}

export interface EstimatedOption {
  /** The first side's expected score or aim, whichever side picks. */
  readonly worth: number;
  /** How often the policy picks it here. */
  readonly chance: number;
}

/** The share of the usual practice. */
const APPRAISING = 1 / 2;
/** The share of the picks that stray. Each fight takes one of these. */
const STRAYING: readonly number[] = [0.05, 0.15, 0.4];
const RATE = 0.006;
const MOMENTUM = 0.8;
/** How much of what happens later counts, beside the estimate for the next choice. */
const TRACE = 0.8;

/** The side's play must be open in the simulator's match. */
export function* appraise(
  simulator: Simulator,
  policy: Policy,
  side: SideIndex,
  budget: number,
): Work<Appraisal> {
  const trials = yield* playTrials(simulator.forPractice("trials"), [side]);
  const network = networkFor(trials, side, null, { mixes: "never", only: null });
  const { middle, unit } = trials.stakes;
  const appraisal = { side, policy, network, middle, unit };
  const twin = simulator.forPractice("worths");
  const student = new Strayer(appraisal, twin, trials.stakes);
  const [first, second] = playersOf(policy, twin.lineup);
  twin.state.decide = decideWith(side === 0 ? [student, second] : [first, student]);
  const effort = trials.spreads[side].size > 0 ? budget * APPRAISING * USUAL_EFFORT : 0;
  yield* drill(twin, [student], { effort, patience: trials.patience });
  return { ...appraisal, network: student.scorer.snapshot() };
}

/** Gives the worths at the choices of one state's fights. It must be asked at each of its side's. */
export class Appraiser {
  readonly scorer: Scorer;
  protected readonly appraisal: Appraisal;
  protected readonly state: FightState;
  private readonly player: LearnedPlayer | null;

  constructor(appraisal: Appraisal, lineup: CompiledLineup, state: FightState, luck?: Random) {
    const { side, policy, network } = appraisal;
    this.appraisal = appraisal;
    this.state = state;
    this.scorer = new Scorer(network, lineup, state, side, luck);
    this.player = policy[side] && new LearnedPlayer(policy[side], lineup, side);
  }

  /** By option of the picker in this seat. Null in a turn of hundreds of picks. It rolls nothing. */
  optionsAt(choice: OpenChoice, seat: number): EstimatedOption[] | null {
    const { middle, unit } = this.appraisal;
    const decision = this.weigh(choice, seat);
    if (!decision) {
      return null;
    }
    const base = this.scorer.worthOf(decision) - meanScoreOf(decision);
    return decision.options
      .slice(0, decision.count)
      .map(({ score, chance }) => ({ worth: middle + unit * (base + score), chance }));
  }

  /** The scores are this network's, and the chances the policy's. */
  protected weigh(choice: OpenChoice, seat: number): Decision | null {
    const played = this.player?.weigh(choice, seat, this.state);
    const decision = this.scorer.score(choice, seat);
    for (let index = 0; decision && index < decision.count; index++) {
      const byHabit = decision.habit < 0 ? 1 / decision.count : Number(index === decision.habit);
      decision.options[index].chance = played ? played.options[index].chance : byHabit;
    }
    return decision;
  }
}

class Strayer extends Appraiser implements Player, Student {
  private readonly simulator: Simulator;
  private readonly stakes: Stakes;
  private readonly pushes: number[] = [];
  private straying: number = STRAYING[0];

  constructor(appraisal: Appraisal, simulator: Simulator, stakes: Stakes) {
    super(appraisal, simulator.lineup, simulator.state, new Random(simulator.seed.ofSample(0)));
    this.simulator = simulator;
    this.stakes = stakes;
  }

  pick(choice: OpenChoice, seat: number, state: FightState): number {
    const { roller } = state;
    const decision = this.weigh(choice, seat);
    if (!decision) {
      return HABIT.pick(choice, seat, state);
    }
    const strays = roller.chance(this.straying);
    decision.pick = strays ? roller.pick(decision.count) : pickFrom(decision, roller);
    return decision.pick;
  }

  learnFrom(outcome: Outcome, fight: number): void {
    const { scorer, stakes, pushes, straying } = this;
    const result = stakes.resultOf(this.simulator, outcome, fight, this.appraisal.side);
    let later = stakes.rewardOf(result);
    for (let decision = scorer.last; decision; decision = scorer.last) {
      const { options, count, pick } = decision;
      const { score, chance } = options[pick];
      const worth = scorer.worthOf(decision);
      const error = later - (worth + score - meanScoreOf(decision));
      for (let index = 0; index < count; index++) {
        pushes[index] = error * (Number(index === pick) - options[index].chance);
      }
      scorer.push(error, pushes);
      // What follows a stray pick says nothing of the policy.
      const asPlayed = straying / count + (1 - straying) * chance;
      later = worth + TRACE * Math.min(1, chance / asPlayed) * error;
    }
    this.straying = STRAYING[(fight + 1) % STRAYING.length];
  }

  step(done: number): void {
    this.scorer.climb(RATE * (1 - done) * (1 - done), MOMENTUM, 0);
  }
}
