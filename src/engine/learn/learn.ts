import type { Simulator } from "../play/simulator.js";
import { type Work, within } from "../work.js";
import { compare, type Gain } from "./comparison.js";
import { USUAL_EFFORT } from "./drill.js";
import {
  BY_HABIT_ALONE,
  type Learnt,
  type Network,
  type Policy,
  type Scale,
  type SideIndex,
  withSide,
} from "./network/policy.js";
import { hidesCards } from "./network/view.js";
import { decideBy } from "./player.js";
import { practise, type Session } from "./practice.js";
import { playTrials, type Trials } from "./trial-fights.js";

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

/** As shares of the practice: that of each fresh reply, and the most for a verdict on two ways of playing. */
const REPLY = 1 / 4;
const VERDICT = 1 / 4;
/** The share for which tables of payoffs are tried, and the most that replies may then gain, in rewards. */
const TABLE_TRIAL = 1 / 5;
const MOST_TABLE_LOSS = 0.4;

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
  const isGentle = learners.every((side) => from?.[side]);
  const effort = budget * USUAL_EFFORT * learners.length;
  const startFrom = (earlier: Policy | undefined, mixes: Network["mixes"]): Policy =>
    learners.reduce((policy, side) => {
      const manner = { mixes, only: only?.side === side ? only.sites : null };
      return withSide(policy, side, networkFor(trials, side, earlier?.[side], manner));
    }, BY_HABIT_ALONE);
  const session = { policy: BY_HABIT_ALONE, learners, trials, effort, isGentle, onCheckpoint };
  const practice = simulator.forPractice("practice");
  const known = isGentle && from?.[0]?.mixes;
  const mixes = learners.length < 2 ? "never" : known && known !== "never" ? known : "by chances";
  let [start, fights, done] = [startFrom(from, mixes), 0, 0];
  const mayTable = trials.hasSecretPicks && !hidesCards(simulator.lineup.plan);
  if (mixes !== "never" && mixes !== known && mayTable) {
    const first = { ...session, policy: startFrom(from, "by table"), effort: effort * TABLE_TRIAL };
    const tried = yield* within(practise(simulator.forPractice("tables"), first), 0, 0.2);
    const holds = yield* within(holdsUp(simulator, { ...first, policy: tried.policy }), 0.2, 0.3);
    [start, fights, done] = [holds ? tried.policy : start, tried.fights, 0.3];
    session.effort *= holds ? 1 - TABLE_TRIAL : 1;
  }
  const main = yield* within(practise(practice, { ...session, policy: start }), done, 0.9);
  const practised = main.policy;
  let policy = practised;
  for (const side of learners) {
    // Brief practice has luck of its own, which would otherwise be taken for the worth of an edit.
    const earlier = learners.length === 1 && rival?.[side];
    if (earlier) {
      const kept = withSide(policy, side, { ...earlier, only: start[side]?.only ?? null });
      const verdict = { trials, side, effort: effort * VERDICT, kind: "verdict" } as const;
      const gain = yield* within(compare(simulator, [policy, kept], verdict), 0.9, 0.9);
      policy = gain.mean > gain.uncertainty ? policy : kept;
    }
    if (!(yield* within(beatsHabit(simulator, { ...session, policy }, side), 0.9, 0.9))) {
      policy = withSide(policy, side, null);
    }
  }
  return { policy, practised, fights: fights + main.fights, effort };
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
  const measurement = { ...verdict, effort, kind: "measurement" } as const;
  const { mean, uncertainty } = yield* within(compare(simulator, pair, measurement), 0.6, 1);
  return { mean: Math.max(0, mean), uncertainty };
}

/** Only the scales are new, unless there is no earlier network. */
export function networkFor(
  trials: Trials,
  side: SideIndex,
  earlier: Network | null | undefined,
  manner: Pick<Network, "mixes" | "only">,
): Network {
  const scales = new Map<string, Scale>();
  for (const [name, spread] of trials.spreads[side]) {
    const scale = spread.scale(earlier?.scales.get(name), manner.mixes === "by table");
    if (scale) {
      scales.set(name, scale);
    }
  }
  return { vectors: [], weights: new Float64Array(), ...earlier, ...manner, scales };
}

/**
 * Against a mix that is right, any of its picks does as well as the mix, and only a side that has
 * seen through the habit shows what is wrong with it. So where both learn, that side is tried too.
 */
function* beatsHabit(simulator: Simulator, session: Session, side: SideIndex): Work<boolean> {
  const { policy, trials, effort, learners } = session;
  const other = side === 0 ? 1 : 0;
  function* isBetterAgainst(opponent: Network | null): Work<boolean> {
    const learnt = withSide(policy, other, opponent);
    const habit = withSide(learnt, side, null);
    const verdict = { trials, side, effort: effort * VERDICT, kind: "verdict" } as const;
    const gain = yield* compare(simulator, [learnt, habit], verdict);
    return gain.mean > gain.uncertainty;
  }
  if (yield* isBetterAgainst(policy[other])) {
    return true;
  }
  if (learners.length < 2) {
    return false;
  }
  const habit = { policy: withSide(policy, side, null), trials, effort: (effort * REPLY) / 2 };
  return yield* isBetterAgainst((yield* replyTo(simulator, habit, other, policy[other]))[other]);
}

/**
 * Tables of payoffs come very near the equilibrium of a small game. In a large one their errors add
 * up, choice after choice, to far more than those of practised chances. Brief replies tell which it is.
 */
function* holdsUp(simulator: Simulator, { policy, trials, effort }: Session): Work<boolean> {
  let loss = 0;
  for (const side of [0, 1] as const) {
    const brief = { policy, trials, effort: effort / 6 };
    const reply = yield* within(
      replyTo(simulator, brief, side, policy[side]),
      side / 2,
      side / 2 + 0.5,
    );
    const verdict = { trials, side, effort: effort / 12, kind: "verdict" } as const;
    const gain = yield* within(
      compare(simulator, [reply, policy], verdict),
      side / 2 + 0.5,
      side / 2 + 0.5,
    );
    loss += gain.mean / trials.stakes.unit;
  }
  return loss < MOST_TABLE_LOSS;
}

/** The policy, with one side having practised against the other's fixed play. */
function* replyTo(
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
