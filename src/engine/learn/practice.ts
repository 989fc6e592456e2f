// An actor and a critic. The critic learns what each position is worth, and the actor makes an
// option likelier where the fight then went better than the critic expected.

import { Random } from "../../core/random.js";
import { hasEnded, type Outcome } from "../outcome.js";
import type { Simulator } from "../play/simulator.js";
import type { FightState } from "../runtime/fight-state.js";
import type { OpenChoice } from "../runtime/picker.js";
import { type Work, within } from "../work.js";
import { drill, type Student } from "./drill.js";
import { type Decision, meanScoreOf, type Payoffs } from "./network/decision.js";
import {
  type Learnt,
  type Network,
  type Policy,
  type SideIndex,
  withSide,
} from "./network/policy.js";
import { Scorer } from "./network/scorer.js";
import { decideWith, HABIT, LearnedPlayer, pickFrom, playersOf, setChances } from "./player.js";
import { Straying } from "./straying.js";
import { networkFor, type Trials } from "./trial-fights.js";

export interface Session {
  /** Each side starts from its network, and one that does not learn plays by it throughout. */
  readonly policy: Policy;
  readonly learners: readonly SideIndex[];
  readonly trials: Trials;
  /** In the units of `Simulator.effort`. */
  readonly effort: number;
  /** Whether the learners already play well, so that they need only small steps. */
  readonly isGentle: boolean;
  /** Is given the policy so far, now and then. */
  readonly onCheckpoint?: (soFar: Learnt) => Work<void>;
}

export interface Practised {
  readonly policy: Policy;
  readonly fights: number;
}

/** In the units of `Simulator.effort`: some tenths of a second. */
const EFFORT_A_CHECKPOINT = 8_000_000;
/** Adam's, at the start. A network's inputs share one, since each adds noise to every score. */
const RATES = { shared: 2.2, least: 0.004, most: 0.03, table: 0.01, mixed: 0.02 };
/** A table with more pairs than this meets each less often, and takes smaller steps. */
const FEW_PAIRS = 9;
const MOMENTUM = 0.8;
const DECAY = 0.1;
/** How much of what happens later counts, beside the critic's estimate for the next choice. */
const TRACE = { pick: 0.5, table: 0.25 };
/** The reward for keeping options open, which fades. */
const ENTROPY = { pure: 0.2, mixed: 0.1, last: 0.01 };
/** A log barrier, which unlike entropy lets no option die out. So the other side learns an answer to each. */
const BARRIER = { pure: 0, mixed: 0.07 };
const MARGIN = 0.3;
/** What is left of the rate, the entropy and the margin where the learners already play well. */
const GENTLE = 0.4;
/** What is left of a position's worth if it repeats with no die rolled. Otherwise a side that is winning may wait for ever. */
const STALLING = 0.92;
/** Where it mixes: how fast a running mean follows its weights, and how hard that draws them back. */
const MAGNET = { blend: 0.02, pull: 0.02 };
/** Late in practice, one fight in so many is played as it will be afterwards, to show any stall in that. */
const FIGHTS_A_REHEARSAL = 8;
/** A smaller gradient is not worth the time that it takes to pass back. */
const LEAST_PUSH = 0.001;
const SURPRISES_KEPT = 2_000;
const LEAST_SURPRISE = 0.0001;

export function* practise(simulator: Simulator, session: Session): Work<Practised> {
  const { policy, trials, effort } = session;
  const [first, second] = policy.map((network, side) =>
    network && session.learners.some((it) => it === side)
      ? new Learner(network, simulator, side === 0 ? 0 : 1, session)
      : null,
  );
  const learners = [first ?? [], second ?? []].flat();
  const fixed = playersOf(policy, simulator.lineup);
  const policySoFar = (): Policy => [first?.soFar ?? policy[0], second?.soFar ?? policy[1]];
  simulator.state.decide = decideWith([first ?? fixed[0], second ?? fixed[1]]);
  let nextCheckpoint = EFFORT_A_CHECKPOINT / 4;
  function* afterStep(done: number, fights: number): Work<void> {
    if (session.onCheckpoint && done * effort >= nextCheckpoint) {
      nextCheckpoint += EFFORT_A_CHECKPOINT;
      const practised = policySoFar();
      const soFar = { policy: practised, practised, fights, effort: done * effort };
      yield* within(session.onCheckpoint(soFar), done, done);
    }
  }
  const fights = yield* drill(
    simulator,
    learners,
    { effort, patience: trials.patience },
    afterStep,
  );
  return { policy: policySoFar(), fights };
}

/** The policy, with one side having practised against the other's fixed play. */
export function* replyTo(
  simulator: Simulator,
  { policy, trials, effort }: Pick<Session, "policy" | "trials" | "effort">,
  side: SideIndex,
  from: Network | null,
): Work<Policy> {
  const fresh = networkFor(trials, side, null, { mixes: "never", only: from?.only ?? null });
  const start = from ? { ...fresh, prior: from } : fresh;
  const session = { policy: withSide(policy, side, start), trials, effort, isGentle: false };
  const reply = yield* practise(simulator.forPractice("reply"), { ...session, learners: [side] });
  return reply.policy;
}

/** One side, as it practises. */
class Learner extends LearnedPlayer implements Student {
  /** If not, it makes each pick that is not mixed as it will once practice is over. */
  private explores: boolean = true;
  private readonly gentleness: number;
  private readonly simulator: Simulator;
  private readonly session: Session;
  private readonly scorer: Scorer;
  private readonly pushes: number[] = [];
  /** The running mean of the squared advantages. */
  private surprise: number = 0.25;
  private latest: Decision | null = null;
  private readonly straying: Straying = new Straying();
  private mostPairs: number = FEW_PAIRS;
  private hasMixed: boolean = false;
  private readonly pureRate: number;

  constructor(network: Network, simulator: Simulator, side: SideIndex, session: Session) {
    const { lineup, state, seed } = simulator;
    super(network, lineup, side);
    this.simulator = simulator;
    this.session = session;
    this.gentleness = session.isGentle ? GENTLE : 1;
    this.scorer = new Scorer(network, lineup, state, side, new Random(seed.ofSample(side)));
    this.pureRate = Math.min(
      RATES.most,
      Math.max(RATES.least, RATES.shared / this.scorer.weights.count),
    );
  }

  get soFar(): Network {
    return this.scorer.snapshot();
  }

  override pick(choice: OpenChoice, seat: number, state: FightState): number {
    const { roller } = state;
    const decision = this.weigh(choice, seat, state);
    this.latest = decision;
    if (!decision) {
      return HABIT.pick(choice, seat, state);
    }
    const { manner } = decision;
    this.hasMixed ||= manner === "mixed";
    const { habits } = choice.pickers[seat];
    const stray = manner === "solved" ? this.straying.pick(habits, roller) : null;
    decision.pick = stray ?? pickFrom(decision, roller);
    if (manner === "pure" && !this.explores) {
      setChances(decision, 0);
    }
    return decision.pick;
  }

  reveal(pick: number): void {
    if (this.latest?.payoffs) {
      this.latest.payoffs.theirPick = pick;
    }
  }

  learnFrom(outcome: Outcome, fight: number, done: number): void {
    const { scorer } = this;
    let later = this.rewardOf(outcome, fight, done);
    for (let decision = scorer.last; decision; decision = scorer.last) {
      later =
        decision.manner === "solved" && decision.payoffs
          ? this.learnPayoff(decision, decision.payoffs, later, done)
          : this.learnPick(decision, later, done);
      later *= decision.repeats > 0 ? STALLING : 1;
    }
    this.straying.endFight();
    this.explores = done < 1 / 2 || fight % FIGHTS_A_REHEARSAL > 0;
  }

  step(done: number): void {
    const { hasMixed, scorer } = this;
    const isTable = this.network.mixes === "by table";
    const tableRate = RATES.table * Math.sqrt(FEW_PAIRS / this.mostPairs);
    const fullRate = hasMixed ? RATES.mixed : isTable ? tableRate : this.pureRate;
    const rate = fullRate * this.gentleness * (1 - done);
    // Two sides that mix chase each other in circles, which momentum would widen, and the magnet draws in.
    if (hasMixed) {
      scorer.weights.drawToMeans(MAGNET);
    }
    scorer.climb(rate, hasMixed ? 0 : MOMENTUM, DECAY);
  }

  protected override leastChance(isMixed: boolean): number {
    return isMixed || this.explores ? 0 : 1;
  }

  protected override scorerFor(): Scorer {
    return this.scorer;
  }

  /** Takes what the fight came to be worth after the decision, and gives the same for the one before. */
  private learnPick(decision: Decision, later: number, done: number): number {
    const { options, count, pick } = decision;
    const worth = this.scorer.worthOf(decision);
    const advantage = this.scaled(later - worth);
    const manner = decision.manner === "mixed" ? "mixed" : "pure";
    const entropy = ENTROPY.last + (1 - done) * this.gentleness * ENTROPY[manner];
    const barrier = BARRIER[manner];
    const meanScore = meanScoreOf(decision);
    // The gradient of the pick's log chance times its advantage, of the entropy, and of the barrier.
    for (let index = 0; index < count; index++) {
      const { chance, score } = options[index];
      const push =
        advantage * (Number(index === pick) - chance) -
        entropy * chance * (score - meanScore) +
        barrier * (1 / count - chance);
      this.pushes[index] = Math.abs(push) < LEAST_PUSH ? 0 : push;
    }
    this.scorer.push(advantage, this.pushes);
    return worth + TRACE.pick * (later - worth);
  }

  /** What follows a pick that strays from either side's mix says nothing of the choices before it. */
  private learnPayoff(
    { options, count, pick }: Decision,
    payoffs: Payoffs,
    later: number,
    done: number,
  ): number {
    const { columns, theirPick } = payoffs;
    this.mostPairs = Math.max(this.mostPairs, count * columns);
    const pair = pick * columns + theirPick;
    const error = later - payoffs.worths[pair];
    const push = this.scaled(later - payoffs.estimates[pair]);
    // Early fights count for little, since what followed in them was played worse.
    this.scorer.experience.add(payoffs, pair, later, done * done * done);
    for (let index = 0; index < count; index++) {
      this.pushes[index] = index === pick ? push : 0;
    }
    this.scorer.push(push, this.pushes, [payoffs.ofColumn[theirPick], payoffs.ofPair[pair]]);
    const isMeant = options[pick].chance > 0 && payoffs.theirMix[theirPick] > 0;
    return payoffs.value + (isMeant ? TRACE.table * error : 0);
  }

  private scaled(error: number): number {
    this.surprise += (error * error - this.surprise) / SURPRISES_KEPT;
    return error / Math.sqrt(this.surprise + LEAST_SURPRISE);
  }

  /** The margin tells one loss from another, and fades so as not to be played for. */
  private rewardOf(outcome: Outcome, fight: number, done: number): number {
    const { simulator, side } = this;
    const { stakes } = this.session.trials;
    const reward = stakes.rewardOf(stakes.resultOf(simulator, outcome, fight, side));
    const margin = hasEnded(outcome) && stakes.followsMargin ? simulator.margin : 0;
    const left = (1 - done) * this.gentleness;
    return (side === 0 ? 1 : -1) * (reward + MARGIN * left * (1 - done) * margin);
  }
}
