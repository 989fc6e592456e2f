import { learn, playByPolicy } from "../../engine/learn/learn.js";
import type { Policy } from "../../engine/learn/network/policy.js";
import { hasEnded, Outcome } from "../../engine/outcome.js";
import type { Simulator } from "../../engine/play/simulator.js";
import { weightOf } from "../../engine/tally.js";
import { EFFORT_BETWEEN_YIELDS, type Work } from "../../engine/work.js";
import type { Rulebook } from "../../rules/model.js";
import { costOf, type Finding, isSampled } from "../assess/examine.js";
import { practiceOf } from "../assess/learned.js";
import { type MeasuredFigures, measuredFiguresOf } from "../assess/measures.js";
import type { Method } from "../assess/method.js";

/** The match as it is, with which each edit is compared. */
export interface Baseline {
  readonly figures: MeasuredFigures;
  readonly dice: boolean;
  /** What it took to assess, as `costOf` counts. */
  readonly cost: number;
  /** For how many rounds an edit's sampled fights are followed. */
  readonly patience: number;
  /**
   * Under `learned`: the match's play after as much more practice as each edit gets, so that no edit is
   * credited with that. The sample's fights are by this.
   */
  readonly policy: Policy | null;
  /** Under `learned`, as `traceOf` gives it. */
  readonly trace: number | null;
  /** Null unless it was sampled. */
  readonly sample: { readonly size: number; readonly first: Fights } | null;
}

/** A run of sampled fights, one by one, so that each can be set beside another with the same luck. */
export interface Fights {
  readonly outcomes: Uint8Array;
  /** For each fight that ended, its margin and then its measures. Empty unless they were asked for. */
  readonly readings: Float64Array;
  readonly effort: number;
}

/** This many of the match's fights are kept. Any more are played again beside each edit's. */
const MOST_KEPT = 20_000;
/** An edit can make fights go on for ever, so they are stopped at this many times the match's mean. */
const PATIENCE = { times: 50, least: 250 };
/** One step of a stat calls for this share of the practice that an edit usually gets. */
const ONE_STEP = 1 / 2;
const TRACED_EFFORT = 300_000;

export function* baselineOf(
  rulebook: Rulebook,
  simulator: Simulator,
  finding: Finding,
  method: Method,
): Work<Baseline> {
  const figures = measuredFiguresOf(rulebook, finding);
  const longest = [...(finding.tally.lengths?.keys() ?? [])].reduce((a, b) => Math.max(a, b), 0);
  const ample = Math.max(PATIENCE.least, longest, PATIENCE.times * (figures.meanRounds ?? 0));
  const patience = finding.patience ?? Math.ceil(ample);
  const size = weightOf(finding.tally);
  const policy = yield* practise(simulator, method);
  const sample = isSampled(finding)
    ? { size, first: yield* playFights(simulator, 0, Math.min(size, MOST_KEPT), patience, true) }
    : null;
  const trace = policy && (yield* traceOf(simulator, patience));
  return { figures, dice: finding.dice, cost: costOf(finding), patience, policy, trace, sample };
}

/** Under `learned`, practises the simulator's match, and has it play by what it learnt. */
function* practise(simulator: Simulator, method: Method, rival?: Policy): Work<Policy | null> {
  if (!simulator.isLearned) {
    return null;
  }
  const practice = practiceOf({ ...method, budget: method.budget * ONE_STEP });
  const { policy } = yield* learn(simulator, { ...practice, rival });
  playByPolicy(policy, simulator);
  return policy;
}

/** Under `learned`, has an edit practised, unless it changes nothing whatever is picked. */
export function* relearn(edited: Simulator, baseline: Baseline, method: Method): Work<void> {
  const { policy, trace } = baseline;
  if (policy && (yield* traceOf(edited, baseline.patience)) !== trace) {
    yield* practise(edited, method, policy);
  } else {
    playAsBefore(edited, policy);
  }
}

/** A sum that tells apart two matches in which any of some fights, with picks made at random, goes otherwise. */
function* traceOf(simulator: Simulator, patience: number): Work<number> {
  const twin = simulator.forPractice("trace");
  twin.state.decide = ({ step, pickers }, { roller }) =>
    step.pickers.map((_, seat) => roller.pick(pickers[seat].options.length));
  let trace = 0;
  for (let fight = 0, effort = 0; effort < TRACED_EFFORT; fight++) {
    const outcome = yield* twin.playInFull(fight, patience);
    const result = hasEnded(outcome) ? twin.margin + twin.readAim(outcome, fight) : 0;
    trace += Math.sqrt(fight + 2) * (result + twin.effort);
    effort += twin.effort;
  }
  return trace;
}

/** Under `learned`, has the match play by what was learnt of another. */
export function playAsBefore(simulator: Simulator, policy: Policy | null): Simulator {
  if (policy) {
    playByPolicy(policy, simulator);
  }
  return simulator;
}

/** Plays samples `from` up to `to`, and stops each that outlasts `patience` rounds. */
export function* playFights(
  simulator: Simulator,
  from: number,
  to: number,
  patience: number,
  withReadings: boolean,
): Work<Fights> {
  const width = withReadings ? 1 + simulator.lineup.rulebook.measures.length : 0;
  const outcomes = new Uint8Array(to - from);
  const readings = new Float64Array(outcomes.length * width);
  let effort = 0;
  for (let at = 0, nextYield = EFFORT_BETWEEN_YIELDS; at < outcomes.length; at++) {
    const fight = from + at;
    const outcome =
      simulator.playQuickly(fight, patience) ?? (yield* simulator.playInFull(fight, patience));
    outcomes[at] = outcome;
    effort += simulator.effort;
    if (withReadings && hasEnded(outcome)) {
      readings[at * width] = simulator.margin;
      readings.set(simulator.takeReadings(fight).measures, at * width + 1);
    }
    if (effort > nextYield) {
      nextYield = effort + EFFORT_BETWEEN_YIELDS;
      yield at / outcomes.length;
    }
  }
  return { outcomes, readings, effort };
}

/** 1 for a fight that the first side wins, -1 for one that the second does, and otherwise 0. */
export function leadOf(outcome: number): number {
  return Number(outcome === Outcome.first) - Number(outcome === Outcome.second);
}
