import { WhoWinsError } from "../../core/error.js";
import { Outcome } from "../../engine/outcome.js";
import { sample, tallyOfFight } from "../../engine/play/sample.js";
import type { Simulator } from "../../engine/play/simulator.js";
import { solve } from "../../engine/solve/solve.js";
import { addTally, type Tally, weightOf } from "../../engine/tally.js";
import type { Work } from "../../engine/work.js";
import { outOfReach } from "./best-play.js";
import type { Method } from "./method.js";
import { widestHalfWidth } from "./wilson.js";

/** What is known of one match, and how. */
export interface Finding {
  readonly method: "exact" | "sampled";
  /** If not, the match has just one fight. */
  readonly dice: boolean;
  readonly tally: Tally;
  readonly states: number | null;
  /** Why there is no exact answer, as the end of "Sampled, because". Null unless one was sought. */
  readonly reason: string | null;
  /** Of the match with its sides swapped, where that came with it. */
  readonly swapped?: Finding;
}

/** A run of a match's samples. */
export type Batch = readonly [from: number, to: number];

const PILOT_SAMPLES = 1_000;
/** The work in one batch, in the units of `Simulator.effort`. */
const BATCH_EFFORT = 2_000_000;
const MOST_BATCHES = 10_000;
const SOLVE_COST = 300_000;
const FAILED_SOLVE_COST = 300_000_000;
const TRANSITION_COST = 50;
/** A fight with dice takes about this many times as long for its effort. */
export const ROLLING_COST = 4;

/** The whole answer for one match, on this thread. */
export function* examineFully(simulator: Simulator, method: Method): Work<Finding> {
  const finding = yield* examine(simulator, method);
  for (let due = batchesDue(finding, method); due.length > 0; due = batchesDue(finding, method)) {
    for (const [from, to] of due) {
      addTally(finding.tally, yield* sample(simulator, from, to, Infinity));
    }
  }
  return finding;
}

/** Solves the match, or failing that plays enough fights to plan the rest. */
export function* examine(simulator: Simulator, method: Method): Work<Finding> {
  const outcome = yield* simulator.playWithoutDice();
  const { isOpen, mayRoll } = simulator.lineup;
  let reason: string | null = null;
  if (method.kind !== "sampled" || isOpen) {
    if (outcome === null) {
      const solution = yield* solve(simulator, {
        budget: method.share,
        rounds: method.ignoresRounds ? "nothing" : method.lengths ? "lengths" : "mean",
        forecast: method.kind === "auto" || isOpen,
        swapped: method.alsoSwapped ?? false,
      });
      if (solution.solved) {
        const { tally, states, swapped } = solution;
        const finding: Finding = { method: "exact", dice: mayRoll, tally, states, reason };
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
    return { method: how, dice: false, tally, states: null, reason };
  }
  const pilot = Math.min(PILOT_SAMPLES, method.samples);
  const tally = yield* sample(simulator, 0, 1, Infinity);
  addTally(tally, yield* sample(simulator, 1, pilot, Math.min(BATCH_EFFORT, method.effort)));
  return { method: "sampled", dice: true, tally, states: null, reason };
}

/** The samples to play next. They depend on the finding alone, and so on no clock or thread. */
export function batchesDue({ method: how, dice, tally }: Finding, method: Method): Batch[] {
  if (how === "exact" || !dice) {
    return [];
  }
  const played = weightOf(tally);
  const effortEach = tally.effort / played;
  const affordable = Math.floor(method.effort / effortEach);
  const wanted = Math.min(samplesWanted(tally, method), affordable);
  const size = Math.ceil(Math.max(BATCH_EFFORT / effortEach, (wanted - played) / MOST_BATCHES));
  const batches: Batch[] = [];
  for (let from = played; from < wanted; from += size) {
    batches.push([from, Math.min(wanted, from + size)]);
  }
  return batches;
}

/** About what a finding took, counted in the work of fights without dice. */
export function costOf({ tally, states, reason }: Finding): number {
  if (states !== null) {
    return SOLVE_COST + tally.effort * TRANSITION_COST;
  }
  return (reason === null ? 0 : FAILED_SOLVE_COST) + tally.effort * ROLLING_COST;
}

function samplesWanted(tally: Tally, { samples, precision }: Method): number {
  if (precision === null) {
    return samples;
  }
  const excess = widestHalfWidth(tally.outcomes) / precision;
  const played = weightOf(tally);
  // An interval narrows with the root of the count, or near 0 and 1 with the count itself.
  const lopsided = Math.max(...tally.outcomes) > played - 10;
  return excess <= 1 ? played : Math.ceil(played * 1.002 * (lopsided ? excess : excess * excess));
}
