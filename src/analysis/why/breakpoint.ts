import { WhoWinsError } from "../../core/error.js";
import { type Lead, likelierIn } from "../../core/lead.js";
import type { Match } from "../../engine/lineup.js";
import { Outcome } from "../../engine/outcome.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import { sample } from "../../engine/play/sample.js";
import type { Simulator } from "../../engine/play/simulator.js";
import { addTally, weightOf } from "../../engine/tally.js";
import { EFFORT_BETWEEN_PAUSES, type Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import { costOf, examineFully, type Finding, isSampled, ROLLING_COST } from "../odds/examine.js";
import { type Figures, figuresOf } from "../odds/figures.js";
import { type MeasuredFigures, measuredFiguresOf } from "../odds/measures.js";
import type { Method } from "../odds/method.js";
import { Z95 } from "../odds/wilson.js";
import type { Task } from "../runner/task.js";
import { StatSteps } from "./stat-steps.js";
import { type Subject, setSubject, statOf } from "./subjects.js";

/** One stat to study, and what is known of the match as it is. */
export interface StatJob {
  readonly match: Match;
  readonly subject: Subject;
  readonly lead: Lead;
  readonly dice: boolean;
  /** What the match itself took to assess. */
  readonly cost: number;
  readonly method: Method;
}

export interface StatStudy {
  /** The match with one step more. Null without dice or measures, at the stat's maximum, or if the rules fail. */
  readonly oneMore: MeasuredFigures | null;
  /** The nearest value at which the other side is ahead, and the match there. */
  readonly flip: { readonly to: number; readonly figures: Figures } | null;
  /** The nearest value short of that at which the samples could not tell who is ahead. */
  readonly tooClose: number | null;
  /** The values that were covered, short of any at which the rules fail. */
  readonly searched: readonly [low: number, high: number];
}

/** Upward or downward from the present value. Distances are in steps. */
interface SearchDirection {
  readonly sign: number;
  limit: number;
  covered: number;
}

/** What a scan of one stat may cost, in the units of `Simulator.effort`. */
const SCAN_EFFORT = { withDice: 30_000_000, without: 400_000_000 };
/** Beyond its fight, each value costs about this much, and a fault this much to explain. */
const STEP_EFFORT = 50;
const FAULT_EFFORT = 100_000;
const FIRST_PROBE = 128;
const PROBE_EFFORT = 4_000_000;
/** A lead of this many standard deviations is luck once in a billion times. */
const DECISIVE = 6;

export const STUDY_STAT: Task<StatJob, StatStudy> = {
  name: "stat",
  run: (game, job) => new BreakpointSearch(game, job).run(),
};

export function flips(from: Lead, to: Lead | null): boolean {
  return (to === "first" || to === "second") && to !== from;
}

class BreakpointSearch {
  private readonly game: Game;
  private readonly job: StatJob;
  private readonly values: StatSteps;
  private readonly table: FighterTable;
  private readonly simulator: Simulator;
  /** Upward comes first, and so wins a tie. */
  private readonly directions: SearchDirection[];
  /** By steps from the present value, so that no variant is assessed twice. */
  private readonly findings: Map<number, Finding> = new Map();
  private readonly unclear: number[] = [];
  private spent: number = 0;

  constructor(game: Game, job: StatJob) {
    const { match, subject, method } = job;
    const { table, simulator } = FighterTable.forMatch(game, match, method.seed);
    this.game = game;
    this.job = job;
    this.table = table;
    this.simulator = simulator;
    this.values = new StatSteps(statOf(game, subject), subject.from);
    this.directions = [
      { sign: 1, limit: this.values.up, covered: 0 },
      { sign: -1, limit: this.values.down, covered: 0 },
    ];
  }

  *run(): Work<StatStudy> {
    const { job, values } = this;
    const isGradual = job.dice || this.game.rulebook.measures.length > 0;
    const oneMore = isGradual && values.up > 0 ? yield* this.figuresAt(1) : null;
    const isCostly = job.dice || this.simulator.lineup.isOpen;
    const steps =
      (yield* this.scan(isCostly ? SCAN_EFFORT.withDice : SCAN_EFFORT.without)) ??
      (isCostly ? yield* this.bisect() : null);
    const figures = steps === null ? null : yield* this.figuresAt(steps);
    // The figures that are reported must bear the flip out, however few samples were asked for.
    const isClear = steps !== null && figures !== null && flips(job.lead, likelierIn(figures));
    const [tooClose] = [
      ...this.unclear.filter((each) => Math.abs(each) < Math.abs(steps ?? Infinity)),
      ...(figures && steps && !isClear ? [steps] : []),
    ].sort((a, b) => Math.abs(a) - Math.abs(b));
    const [up, down] = this.directions.map(({ sign, covered }) =>
      values.at(sign * Math.max(covered, sign * (steps ?? 0))),
    );
    return {
      oneMore,
      flip: isClear ? { to: values.at(steps), figures } : null,
      tooClose: tooClose === undefined ? null : values.at(tooClose),
      searched: [down, up],
    };
  }

  /** Tries every value, the nearest first, since more of a stat is not always better. */
  private *scan(effort: number): Work<number | null> {
    const farthest = Math.max(this.values.up, this.values.down);
    let pause = EFFORT_BETWEEN_PAUSES;
    for (let distance = 1; distance <= farthest && this.spent < effort; distance++) {
      for (const direction of this.directions) {
        if (distance <= direction.limit) {
          const lead = yield* this.leadAt(direction.sign * distance);
          direction.covered = distance;
          if (flips(this.job.lead, lead)) {
            return direction.sign * distance;
          }
        }
      }
      if (this.spent > pause) {
        pause = this.spent + EFFORT_BETWEEN_PAUSES;
        yield distance / farthest;
      }
    }
    return null;
  }

  /** With dice the odds mostly move smoothly: this doubles its stride until they flip, then halves back. */
  private *bisect(): Work<number | null> {
    const { directions } = this;
    let nearest: number | null = null;
    for (let stride = 1; directions.some(({ covered, limit }) => covered < limit); stride *= 2) {
      for (const direction of directions) {
        const flipped = yield* this.advance(direction, Math.min(stride, direction.limit));
        if (flipped !== null) {
          nearest = direction.sign * flipped;
          for (const other of directions) {
            other.limit = Math.min(other.limit, flipped - Number(other.sign <= direction.sign));
          }
        }
      }
    }
    return nearest;
  }

  /** Covers a direction up to `far`, or to the first flip or fault before it. Gives where it flips. */
  private *advance(direction: SearchDirection, far: number): Work<number | null> {
    let flipped: number | null = null;
    for (let distance = far, last = far; direction.covered < last; ) {
      const lead = yield* this.leadAt(direction.sign * distance);
      if (lead === null || flips(this.job.lead, lead)) {
        flipped = lead === null ? null : distance;
        last = distance - 1;
        direction.limit = last;
      } else {
        direction.covered = distance;
      }
      distance = Math.ceil((direction.covered + last) / 2);
    }
    return flipped;
  }

  /** Null where the rules fail at that value, or where it has no exact answer and needs one. */
  private *leadAt(steps: number): Work<Lead | null> {
    const { simulator } = this;
    this.moveTo(steps);
    try {
      const outcome = yield* simulator.playWithoutDice();
      this.spent += simulator.effort + STEP_EFFORT;
      if (outcome !== null) {
        return outcome === Outcome.first ? "first" : outcome === Outcome.second ? "second" : "even";
      }
      return (yield* this.probe()) ?? (yield* this.assessedLeadAt(steps));
    } catch (error) {
      if (error instanceof WhoWinsError) {
        this.spent += FAULT_EFFORT;
        return null;
      }
      throw error;
    }
  }

  /**
   * Far from the breakpoint a few fights leave no doubt, and a solve would be at its largest. In an
   * even match, the difference of the two counts of wins has a standard deviation of √(their sum).
   */
  private *probe(): Work<Lead | null> {
    const { simulator } = this;
    if (simulator.lineup.isOpen) {
      return null;
    }
    const tally = yield* sample(simulator, 0, FIRST_PROBE, PROBE_EFFORT);
    for (;;) {
      const [first, second] = tally.outcomes;
      const played = weightOf(tally);
      const decisive = Math.abs(first - second) > DECISIVE * Math.sqrt(first + second);
      if (decisive || 2 * tally.effort * ROLLING_COST > this.job.cost) {
        this.spent += tally.effort * ROLLING_COST;
        return decisive ? (first > second ? "first" : "second") : null;
      }
      addTally(tally, yield* sample(simulator, played, 2 * played, Infinity));
    }
  }

  private *assessedLeadAt(steps: number): Work<Lead> {
    const finding = yield* this.findingAt(steps);
    this.spent += costOf(finding);
    let lead = likelierIn(figuresOf(finding));
    if (isSampled(finding) && flips(this.job.lead, lead)) {
      lead = (yield* this.freshLeadAt(steps)) === lead ? lead : "unclear";
    }
    // Where no sampled fight has a winner, nobody is close to being ahead.
    if (lead === "unclear" && finding.tally.outcomes.some((count, at) => at < 2 && count > 0)) {
      this.unclear.push(steps);
    }
    return lead;
  }

  /**
   * The search tries many values under one seed and stops at the first that looks like a flip, so it
   * favours lucky ones. A sampled flip must therefore show again under another seed, by three
   * standard deviations. With four times the samples, a true one mostly does.
   */
  private *freshLeadAt(steps: number): Work<Lead> {
    const { game, job } = this;
    const { samples, precision, effort, seed } = job.method;
    const method: Method = {
      ...job.method,
      kind: "sampled",
      samples: 4 * samples,
      precision: precision && precision / 2,
      effort: 4 * effort,
      seed: `${seed}, again`,
    };
    const { table, simulator } = FighterTable.forMatch(game, job.match, method.seed);
    setSubject(table, job.match, job.subject, this.values.at(steps));
    const figures = figuresOf(yield* examineFully(simulator, method));
    return likelierIn({ ...figures, uncertainty: (figures.uncertainty * 3) / Z95 });
  }

  /** Null for a variant under which the rules fail, which is no fault in the match as it is. */
  private *figuresAt(steps: number): Work<MeasuredFigures | null> {
    try {
      return measuredFiguresOf(this.game.rulebook, yield* this.findingAt(steps));
    } catch (error) {
      if (error instanceof WhoWinsError && error.code === "fault") {
        return null;
      }
      throw error;
    }
  }

  private *findingAt(steps: number): Work<Finding> {
    this.moveTo(steps);
    const finding =
      this.findings.get(steps) ?? (yield* examineFully(this.simulator, this.job.method));
    this.findings.set(steps, finding);
    return finding;
  }

  private moveTo(steps: number): void {
    setSubject(this.table, this.job.match, this.job.subject, this.values.at(steps));
  }
}
