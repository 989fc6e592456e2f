import { WhoWinsError } from "../../core/error.js";
import { quote } from "../../core/text.js";
import { playByPolicy } from "../../engine/learn/learn.js";
import type { Learnt } from "../../engine/learn/network/policy.js";
import { Outcome } from "../../engine/outcome.js";
import { sample, tallyOfFight } from "../../engine/play/sample.js";
import type { Simulator } from "../../engine/play/simulator.js";
import { solve } from "../../engine/solve/solve.js";
import { addTally, type Tally, weightOf } from "../../engine/tally.js";
import type { Work } from "../../engine/work.js";
import type { OnPractice } from "../runner/task.js";
import { outOfReach, refuseEndlessGrowth } from "./best-play.js";
import { widestError } from "./intervals.js";
import { practiceOf } from "./learned.js";
import type { Method } from "./method.js";
import { endlessGrowthIn, patienceFor } from "./patience.js";
import { practiseMatch } from "./practice.js";

/** What is known of one match, and how. */
export interface Finding {
  readonly method: "exact" | "sampled";
  /** If not, the match has just one fight. */
  readonly dice: boolean;
  readonly tally: Tally;
  readonly states: number | null;
  /** Why there is no exact answer, as the end of "Sampled, because". Null unless one was sought. */
  readonly reason: string | null;
  /** For how many rounds a sampled fight is followed. Null until one has met the limit on rounds. */
  readonly patience: number | null;
  /** Under `learned`, the play that the figures are of. */
  readonly learnt?: Learnt;
  /** Of the match with its sides swapped, where that came with it. */
  readonly swapped?: Finding;
}

/** A run of a match's samples. */
export type Batch = readonly [from: number, to: number];

const PILOT_SAMPLES = 1_000;
/** The work in one batch, in the units of `Simulator.effort`. */
const BATCH_EFFORT = 2_000_000;
const MOST_BATCHES = 10_000;
/** Fights that are stopped early are dear, so past this many they get only a share of the effort. */
const WHERE_STOPPED = { samples: 10_000, share: 1 / 8 };
/** Learned play is dear too, and more fights than this would show little but the luck of its practice. */
const WHERE_LEARNED = { samples: 10_000, share: 1 / 12 };
const SOLVE_COST = 300_000;
const FAILED_SOLVE_COST = 300_000_000;
const TRANSITION_COST = 50;
/** A fight with dice takes about this many times as long for its effort. */
export const ROLLING_COST = 4;

/** The whole answer for one match, on this thread. */
export function* examineFully(
  simulator: Simulator,
  method: Method,
  onPractice?: OnPractice,
): Work<Finding> {
  let finding = yield* examine(simulator, method, onPractice);
  for (let due = batchesDue(finding, method); due.length > 0; due = batchesDue(finding, method)) {
    for (const [from, to] of due) {
      addTally(finding.tally, yield* sample(simulator, from, to, Infinity, finding.patience));
    }
    finding = yield* withPatience(simulator, method, finding);
  }
  return finding;
}

/** Solves the match, or failing that plays enough fights to plan the rest. */
export function* examine(
  simulator: Simulator,
  method: Method,
  onPractice?: OnPractice,
): Work<Finding> {
  if (!simulator.isLearned) {
    return yield* examinePlay(simulator, method);
  }
  if (method.kind === "exact") {
    throw new WhoWinsError(
      "input",
      'Learned play is sampled, so it has no exact answer. Leave out the method "exact", or use the play "best".',
    );
  }
  const learnt = method.learnt ?? (yield* practiseMatch(simulator, practiceOf(method), onPractice));
  playByPolicy(learnt.policy, simulator);
  return { ...(yield* examinePlay(simulator, { ...method, kind: "sampled" })), learnt };
}

function* examinePlay(simulator: Simulator, method: Method): Work<Finding> {
  const outcome = yield* simulator.playWithoutDice();
  const { mayRoll } = simulator.lineup;
  const isOpen = simulator.lineup.isOpen && !simulator.isLearned;
  const mayGiveWay = outcome === null && method.kind === "auto" && !isOpen;
  const growing = mayGiveWay ? yield* endlessGrowthIn(simulator, method.share) : null;
  if (growing !== null) {
    const cause = `${quote(growing)} grows without end in some fights`;
    return yield* pilotOf(simulator, method, cause, yield* patienceFor(simulator));
  }
  let reason: string | null = null;
  if (method.kind !== "sampled" || isOpen) {
    if (outcome === null) {
      yield* refuseEndlessGrowth(simulator);
      const solution = yield* solve(simulator, {
        budget: method.share,
        rounds: method.ignoresRounds ? "nothing" : method.lengths ? "lengths" : "mean",
        forecast: method.kind === "auto" || isOpen,
        swapped: method.alsoSwapped ?? false,
      });
      if (solution.solved) {
        const { tally, states, swapped } = solution;
        const finding: Finding = {
          method: "exact",
          dice: mayRoll,
          tally,
          states,
          reason,
          patience: null,
        };
        return swapped ? { ...finding, swapped: { ...finding, tally: swapped } } : finding;
      }
      if (isOpen) {
        throw outOfReach(simulator, solution.reason);
      }
      reason = solution.reason;
    } else if (outcome === Outcome.unresolved) {
      reason = "the fight neither ends nor repeats itself within the limit on rounds";
    }
  }
  if (method.kind === "exact" && reason !== null) {
    throw new WhoWinsError("limit", `There is no exact answer, because ${reason}.`);
  }
  if (outcome !== null) {
    const how = method.kind === "sampled" || reason !== null ? "sampled" : "exact";
    const tally = tallyOfFight(simulator, outcome);
    return { method: how, dice: false, tally, states: null, reason, patience: null };
  }
  return yield* withPatience(simulator, method, yield* pilotOf(simulator, method, reason, null));
}

/** Once a sampled fight has met the limit on rounds, sampling starts again, and stops such fights early. */
export function* withPatience(
  simulator: Simulator,
  method: Method,
  finding: Finding,
): Work<Finding> {
  if (!needsPatience(finding)) {
    return finding;
  }
  const patience = yield* patienceFor(simulator);
  return { ...finding, ...(yield* pilotOf(simulator, method, finding.reason, patience)) };
}

export function needsPatience(finding: Finding): boolean {
  const { patience, tally } = finding;
  return isSampled(finding) && patience === null && tally.outcomes[Outcome.unresolved] > 0;
}

export function isSampled({ method, dice }: Finding): boolean {
  return dice && method === "sampled";
}

/** Whether another seed could give other figures, as it can through practice where no die is rolled. */
export function isSeeded(finding: Finding): boolean {
  return isSampled(finding) || (finding.learnt?.fights ?? 0) > 0;
}

function* pilotOf(
  simulator: Simulator,
  { samples, effort }: Method,
  reason: string | null,
  patience: number | null,
): Work<Finding> {
  const fights = Math.min(PILOT_SAMPLES, samples);
  // The first fight is summed apart, since the order of a sum shows in a seeded figure's last digit.
  const tally = yield* sample(simulator, 0, 1, Infinity, patience);
  simulator.expectEffort(tally.effort * samples);
  addTally(tally, yield* sample(simulator, 1, fights, Math.min(BATCH_EFFORT, effort), patience));
  return { method: "sampled", dice: true, tally, states: null, reason, patience };
}

/** The samples to play next. They depend on the finding alone, and so on no clock or thread. */
export function batchesDue(finding: Finding, method: Method): Batch[] {
  if (!isSampled(finding)) {
    return [];
  }
  const { tally, patience } = finding;
  const played = weightOf(tally);
  const effortEach = tally.effort / played;
  const affordable = Math.floor(method.effort / effortEach);
  const worthwhile = Number.isFinite(patience)
    ? Math.max(WHERE_STOPPED.samples, Math.floor(affordable * WHERE_STOPPED.share))
    : Infinity;
  const enough = finding.learnt
    ? Math.max(
        WHERE_LEARNED.samples * method.share,
        affordable * WHERE_LEARNED.share * Math.min(1, method.budget),
      )
    : Infinity;
  const wanted = Math.min(samplesWanted(tally, method), affordable, worthwhile, Math.ceil(enough));
  const size = Math.ceil(Math.max(BATCH_EFFORT / effortEach, (wanted - played) / MOST_BATCHES));
  const batches: Batch[] = [];
  for (let from = played; from < wanted; from += size) {
    batches.push([from, Math.min(wanted, from + size)]);
  }
  return batches;
}

/** About what a finding took, counted in the work of fights without dice. */
export function costOf({ tally, states, reason, learnt }: Finding): number {
  if (states !== null) {
    return SOLVE_COST + tally.effort * TRANSITION_COST;
  }
  const effort = tally.effort + (learnt?.effort ?? 0);
  return (reason === null ? 0 : FAILED_SOLVE_COST) + effort * ROLLING_COST;
}

function samplesWanted(tally: Tally, { samples, precision }: Method): number {
  if (precision === null) {
    return samples;
  }
  const excess = widestError(tally.outcomes) / precision;
  const played = weightOf(tally);
  // An interval narrows with the root of the count, or near 0 and 1 with the count itself.
  const lopsided = Math.max(...tally.outcomes) > played - 10;
  return excess <= 1 ? played : Math.ceil(played * 1.002 * (lopsided ? excess : excess * excess));
}
