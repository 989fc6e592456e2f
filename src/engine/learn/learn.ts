import type { Simulator } from "../play/simulator.js";
import { type Work, within } from "../work.js";
import { compare, type Gain } from "./comparison.js";
import { USUAL_EFFORT } from "./drill.js";
import {
  BY_HABIT_ALONE,
  type Learnt,
  type Network,
  type Policy,
  type SideIndex,
  withSide,
} from "./network/policy.js";
import { decideBy } from "./player.js";
import { practise, replyTo, type Session } from "./practice.js";
import { playSelf } from "./self-play.js";
import { networkFor, playTrials } from "./trial-fights.js";

/** How a match is practised. */
export interface Practice {
  /** How many times as long as usual. */
  readonly budget: number;
  /** What was learnt of a match like this one. Practice starts there. */
  readonly from?: Policy;
  /** A side that learns alone goes on playing by this, unless practice does better. Default: `from`. */
  readonly rival?: Policy;
  /** Has one side learn just these choices, by `nameOfSite`, and leave the rest to the habit. */
  readonly only?: { readonly side: SideIndex; readonly sites: readonly string[] };
}

/** As shares of one side's practice: that of each fresh reply, and the most for comparing two ways of playing. */
const REPLY = 1 / 4;
const VERDICT = 1 / 4;
const MEASUREMENT = 1 / 2;

/** Has the simulator's fights played by the policy. */
export function playByPolicy(policy: Policy, { state, lineup }: Simulator): void {
  state.decide = decideBy(policy, lineup);
}

/** The sides whose choices are left open: those that play `learned`, and a person's. */
function learnersIn({ lineup }: Simulator): SideIndex[] {
  return ([0, 1] as const).filter((side) =>
    lineup.seats.some((seat) => seat.side === side + 1 && seat.play === "open"),
  );
}

/** Practises the simulator's match, under luck that none of its own fights has. */
export function* learn(
  simulator: Simulator,
  { budget, from, rival = from, only }: Practice,
  onCheckpoint?: (soFar: Learnt) => Work<void>,
): Work<Learnt> {
  const trials = yield* playTrials(simulator.forPractice("trials"), learnersIn(simulator));
  const learners = learnersIn(simulator).filter((side) => trials.spreads[side].size > 0);
  if (learners.length === 0) {
    return { policy: BY_HABIT_ALONE, practised: BY_HABIT_ALONE, fights: 0, effort: 0 };
  }
  const effort = budget * USUAL_EFFORT;
  const start = (mixes: Network["mixes"]): Policy =>
    learners.reduce((policy, side) => {
      const manner = { mixes, only: only?.side === side ? only.sites : null };
      return withSide(policy, side, networkFor(trials, side, from?.[side], manner));
    }, BY_HABIT_ALONE);
  const isGentle = learners.every((side) => from?.[side]);
  const session = { learners, trials, effort, isGentle, onCheckpoint };
  const practice =
    learners.length === 1
      ? practise(simulator.forPractice("practice"), { ...session, policy: start("never") })
      : playSelf(simulator, session, start, isGentle ? from?.[0]?.mixes : undefined);
  const { policy: practised, fights } = yield* within(practice, 0, 0.9);
  let policy = practised;
  for (const side of learners) {
    // Brief practice has luck of its own, which would otherwise be taken for the worth of an edit.
    const earlier = learners.length === 1 && rival?.[side];
    const kept =
      earlier && withSide(policy, side, { ...earlier, only: practised[side]?.only ?? null });
    if (kept && !(yield* within(isBetter(simulator, session, side, [policy, kept]), 0.9, 0.9))) {
      policy = kept;
    }
    if (!(yield* within(beatsHabit(simulator, { ...session, policy }, side), 0.9, 0.9))) {
      policy = withSide(policy, side, null);
    }
  }
  return { policy, practised, fights, effort: effort * learners.length };
}

/** What a fresh learner gains against a side. One starts from the habit, and one from what was learnt. */
export function* exploit(
  simulator: Simulator,
  { policy, practised }: Learnt,
  side: SideIndex,
  budget: number,
): Work<Gain> {
  const other = side === 0 ? 1 : 0;
  const trials = yield* playTrials(simulator.forPractice("trials"), [other]);
  const effort = budget * USUAL_EFFORT;
  const session = { policy, trials, effort: effort * REPLY };
  const skilled = yield* within(replyTo(simulator, session, other, practised[other]), 0, 0.25);
  const novice = yield* within(replyTo(simulator, session, other, null), 0.25, 0.5);
  const verdict = { trials, side: other, effort: (effort * VERDICT) / 2, kind: "verdict" } as const;
  const lead = yield* within(compare(simulator, [novice, skilled], verdict), 0.5, 0.6);
  // The better of the two was partly lucky, so it is measured afresh.
  const pair = [lead.mean > 0 ? novice : skilled, policy] as const;
  const measurement = { ...verdict, effort: effort * MEASUREMENT, kind: "measurement" } as const;
  const { mean, uncertainty } = yield* within(compare(simulator, pair, measurement), 0.6, 1);
  return { mean: Math.max(0, mean), uncertainty };
}

/**
 * Against a mix that is right, any of its picks does as well as the mix, and only a side that has
 * seen through the habit shows what is wrong with it. So where both learn, that side is tried too.
 */
function* beatsHabit(simulator: Simulator, session: Session, side: SideIndex): Work<boolean> {
  const { policy, trials, effort, learners } = session;
  const other = side === 0 ? 1 : 0;
  const isBetterIn = (learnt: Policy): Work<boolean> =>
    isBetter(simulator, session, side, [learnt, withSide(learnt, side, null)]);
  if (yield* isBetterIn(policy)) {
    return true;
  }
  if (learners.length < 2) {
    return false;
  }
  const habit = { policy: withSide(policy, side, null), trials, effort: (effort * REPLY) / 2 };
  const reply = yield* replyTo(simulator, habit, other, policy[other]);
  return yield* isBetterIn(withSide(policy, other, reply[other]));
}

/** Whether the side does better under the first policy than under the second, beyond the error. */
function* isBetter(
  simulator: Simulator,
  { trials, effort, learners }: Pick<Session, "trials" | "effort" | "learners">,
  side: SideIndex,
  policies: readonly [Policy, Policy],
): Work<boolean> {
  // Against a side that mixes well any play scores nearly the same, so more fights are needed to tell.
  const share = learners.length > 1 ? 3 * VERDICT : VERDICT;
  const verdict = { trials, side, effort: effort * share, kind: "verdict" } as const;
  const gain = yield* compare(simulator, policies, verdict);
  return gain.mean > gain.uncertainty;
}
