import { WhoWinsError } from "../../core/error.js";
import type { Policy } from "../../engine/learn/network/policy.js";
import type { Match } from "../../engine/lineup.js";
import { Outcome } from "../../engine/outcome.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import { Seed } from "../../engine/play/seed.js";
import type { Simulator } from "../../engine/play/simulator.js";
import { EFFORT_BETWEEN_YIELDS, type Work } from "../../engine/work.js";
import { statOf } from "../../rules/game/target.js";
import type { Game } from "../../rules/model.js";
import { costOf, examineFully, type Finding, isSampled, ROLLING_COST } from "../assess/examine.js";
import { unlessFaulty } from "../assess/faults.js";
import { type Figures, figuresOf } from "../assess/figures.js";
import { measuredFiguresOf } from "../assess/measures.js";
import type { Method } from "../assess/method.js";
import type { Task } from "../runner/task.js";
import { type Baseline, playAsBefore } from "./baseline.js";
import { type Comparison, compareFights, compareFigures } from "./comparison.js";
import { type Probe, type ProbeLimits, probe, type Verdict, verdictOn } from "./flip.js";
import { StatSteps } from "./stat-steps.js";
import { editorOf, isCount, type Subject } from "./subjects.js";

/** One stat to study, and what is known of the match as it is. */
export interface StatJob {
  readonly match: Match;
  readonly subject: Subject;
  readonly baseline: Baseline;
  readonly method: Method;
}

export interface StatStudy {
  /** The match with one step more. Null without dice or measures, at the stat's maximum, or if the rules fail. */
  readonly oneMore: Comparison | null;
  /** The nearest value found at which the other side is the favourite, and the match there. */
  readonly flip: { readonly to: number; readonly figures: Figures } | null;
  /** The nearest value, short of the flip, at which the samples could not tell who is ahead. */
  readonly tooClose: number | null;
  /** The values that were covered, short of any at which the rules fail. */
  readonly searched: readonly [low: number, high: number];
  readonly everyValue: boolean;
}

/** Upward or downward from the present value. Distances are in steps. */
interface SearchDirection {
  readonly sign: number;
  limit: number;
  covered: number;
}

/** What a scan of one stat may cost, in the units of `Simulator.effort`. */
const SCAN_EFFORT = { sampled: 600_000, solved: 30_000_000, withoutDice: 400_000_000 };
/** Beyond its fight, each value costs about this much, and a fault this much to explain. */
const STEP_EFFORT = { number: 50, count: 20_000 };
const FAULT_EFFORT = 100_000;
/**
 * In standard deviations. A probe that stands in for a solve must be luck only once in a billion
 * times. Where all is sampled it can be less sure, since a flip is then tried on fresh fights.
 */
const SURE = { solved: 6, sampled: 3, fresh: 4 };
/** A sampled flip's fresh fights, as multiples of the match's. The least is 1 if the user named their number. */
const LEAST_FRESH = 1 / 5;
const MOST_FRESH = 2;
/** If fresh fights do not bear a flip out, values this many steps beyond it are tried. */
const BEYOND: readonly number[] = [0, 1, 2, 4, 8];

export const STUDY_STAT: Task<StatJob, StatStudy> = {
  name: "stat",
  run: (game, job) => new BreakpointSearch(game, job).run(),
};

class BreakpointSearch {
  private readonly game: Game;
  private readonly job: StatJob;
  private readonly values: StatSteps;
  private readonly editor: (to: number) => Simulator;
  /** Of the match at the value that was last moved to. */
  private simulator: Simulator;
  /** Upward comes first, and so wins a tie. */
  private readonly directions: SearchDirection[];
  /** Findings and probes are kept by steps from the present value, so that no edit is assessed twice. */
  private readonly findings: Map<number, Finding> = new Map();
  private readonly probes: Map<number, Probe> = new Map();
  private readonly unclear: number[] = [];
  private readonly standingAtStart: number;
  /** Once one solve is out of reach, no other is tried. */
  private isSampling: boolean;
  private everyValue: boolean;
  /** Under `learned`: the play by which values are searched, which is the latest that was practised. */
  private policy: Policy | null;
  private spent: number = 0;

  constructor(game: Game, job: StatJob) {
    const { match, subject, method } = job;
    this.editor = editorOf(game, match, subject, method);
    const simulator = this.editor(subject.from);
    this.game = game;
    this.job = job;
    this.simulator = simulator;
    this.values = new StatSteps(statOf(game, subject), subject.from, isCount(subject));
    this.directions = [
      { sign: 1, limit: this.values.up, covered: 0 },
      { sign: -1, limit: this.values.down, covered: 0 },
    ];
    this.standingAtStart = standingAtStartOf(simulator);
    this.isSampling =
      simulator.isLearned || (method.kind === "sampled" && !simulator.lineup.isOpen);
    this.everyValue = !simulator.isLearned;
    this.policy = job.baseline.policy;
  }

  *run(): Work<StatStudy> {
    const { values } = this;
    const { dice, sample } = this.job.baseline;
    const isGradual = dice || this.game.rulebook.measures.length > 0;
    const oneMore = isGradual && values.up > 0 ? yield* unlessFaulty(this.compareAt(1)) : null;
    const isCostly = dice || this.simulator.lineup.isOpen;
    const effort = SCAN_EFFORT[sample ? "sampled" : isCostly ? "solved" : "withoutDice"];
    const found = (yield* this.scan(effort)) ?? (isCostly ? yield* this.bisect() : null);
    const flip = found === null ? null : yield* this.confirm(found);
    const [tooClose] = this.unclear
      .filter((steps) => Math.abs(steps) < Math.abs(flip?.steps ?? Infinity))
      .sort((a, b) => Math.abs(a) - Math.abs(b));
    const [up, down] = this.directions.map(({ sign, covered }) =>
      values.at(sign * Math.max(covered, sign * (flip?.steps ?? 0))),
    );
    return {
      oneMore,
      flip: flip && { to: values.at(flip.steps), figures: flip.figures },
      tooClose: tooClose === undefined ? null : values.at(tooClose),
      searched: [down, up],
      everyValue: this.everyValue,
    };
  }

  /** Tries every value, the nearest first, since more of a stat is not always better. */
  private *scan(effort: number): Work<number | null> {
    const farthest = Math.max(this.values.up, this.values.down);
    let nextYield = EFFORT_BETWEEN_YIELDS;
    for (let distance = 1; distance <= farthest && this.spent < effort; distance++) {
      for (const direction of this.directions) {
        if (distance <= direction.limit) {
          const verdict = yield* this.verdictAt(direction.sign * distance);
          direction.covered = distance;
          if (verdict === "flips") {
            return direction.sign * distance;
          }
        }
      }
      if (this.spent > nextYield) {
        nextYield = this.spent + EFFORT_BETWEEN_YIELDS;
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
      const verdict = yield* this.verdictAt(direction.sign * distance);
      this.everyValue = false;
      if (verdict === null || verdict === "flips") {
        flipped = verdict === null ? null : distance;
        last = distance - 1;
        direction.limit = last;
      } else {
        direction.covered = distance;
      }
      distance = Math.ceil((direction.covered + last) / 2);
    }
    return flipped;
  }

  /** Null where the rules fail at that value, a fighter is out from the start, or a needed solve is out of reach. */
  private *verdictAt(steps: number): Work<Verdict | null> {
    try {
      const verdict = yield* this.judge(steps);
      if (verdict === "unclear") {
        this.unclear.push(steps);
      }
      const startsOut =
        verdict === "flips" && standingAtStartOf(this.simulator) < this.standingAtStart;
      return startsOut ? null : verdict;
    } catch (error) {
      if (error instanceof WhoWinsError) {
        this.spent += FAULT_EFFORT;
        this.everyValue &&= error.code === "fault";
        return null;
      }
      throw error;
    }
  }

  private *judge(steps: number): Work<Verdict> {
    const { baseline, method, subject } = this.job;
    const simulator = this.moveTo(steps);
    const outcome = baseline.sample ? null : yield* simulator.playWithoutDice();
    this.spent += simulator.effort + STEP_EFFORT[isCount(subject) ? "count" : "number"];
    if (outcome !== null) {
      const [first, second] = [outcome === Outcome.first, outcome === Outcome.second].map(Number);
      return verdictOn(baseline.figures, { first, second, uncertainty: 0 });
    }
    if (this.isSampling) {
      const limits = { sure: SURE.sampled, fights: method.samples, effort: method.effort };
      this.everyValue = false;
      return (yield* this.probeAt(steps, limits)).verdict;
    }
    // Far from the breakpoint a few fights leave no doubt, and a solve would be at its largest.
    if (!simulator.lineup.isOpen) {
      const limits = {
        sure: SURE.solved,
        fights: Infinity,
        effort: baseline.cost / ROLLING_COST / 2,
      };
      const { lead, verdict, isCutShort } = yield* this.probeAt(steps, limits);
      if (Math.abs(lead) > SURE.solved && !isCutShort) {
        return verdict;
      }
    }
    const finding = yield* this.findingAt(steps);
    this.spent += costOf(finding);
    return verdictOn(baseline.figures, figuresOf(finding));
  }

  private *probeAt(steps: number, limits: ProbeLimits): Work<Probe> {
    const found = yield* probe(this.simulator, this.job.baseline, limits);
    this.spent += found.effort * ROLLING_COST;
    this.probes.set(steps, found);
    return found;
  }

  /** The figures that are reported must bear the flip out. */
  private *confirm(found: number): Work<{ steps: number; figures: Figures } | null> {
    const room = found > 0 ? this.values.up : this.values.down;
    for (const beyond of BEYOND.filter((it) => Math.abs(found) + it <= room)) {
      const steps = found + Math.sign(found) * beyond;
      const isLikely = beyond === 0 || (yield* this.verdictAt(steps)) === "flips";
      const figures = isLikely ? yield* unlessFaulty(this.figuresAt(steps)) : null;
      if (figures && verdictOn(this.job.baseline.figures, figures) === "flips") {
        return { steps, figures };
      }
      this.everyValue = false;
      this.unclear.push(...(figures ? [steps] : []));
    }
    return null;
  }

  /**
   * The search stops at the first value that looks like a flip, so it favours lucky ones. A sampled
   * flip's figures therefore come of fresh fights: as many as should show so narrow a lead again.
   * Under `learned`, the search does not practise, and these come after practice.
   */
  private *figuresAt(steps: number): Work<Figures> {
    const { method } = this.job;
    const solved = this.isSampling ? this.findings.get(steps) : yield* this.findingAt(steps);
    if (solved && !isSampled(solved)) {
      return figuresOf(solved);
    }
    this.moveTo(steps);
    const { fights, lead } = this.probes.get(steps) ?? {
      fights: method.samples,
      lead: SURE.sampled,
    };
    const most = MOST_FRESH * method.samples;
    const least = method.samples * (isAskedFor(method) ? 1 : LEAST_FRESH);
    const needed = Math.ceil(Math.min(most, Math.max(least, fights * (SURE.fresh / lead) ** 2)));
    const fresh = this.simulator.twin(new Seed(`${method.seed}, again`));
    const sampling = { ...method, kind: "sampled" } as const;
    const finding = yield* examineFully(fresh, { ...sampling, samples: needed });
    const figures = figuresOf(finding);
    this.policy = finding.learnt?.policy ?? null;
    // A probe that stopped early by luck overstates the lead, and so asks for too few.
    const isUnclear = verdictOn(this.job.baseline.figures, figures) === "unclear";
    return isUnclear && needed < most / 2
      ? figuresOf(
          yield* examineFully(fresh, { ...sampling, samples: most, learnt: finding.learnt }),
        )
      : figures;
  }

  private *compareAt(steps: number): Work<Comparison> {
    const { game } = this;
    const { match, baseline, method } = this.job;
    if (!baseline.sample) {
      const figures = measuredFiguresOf(game.rulebook, yield* this.findingAt(steps));
      return compareFigures(baseline.figures, figures);
    }
    const edited = this.moveTo(steps);
    const unedited = FighterTable.forMatch(game, match, method.seed).simulator;
    return yield* compareFights(
      baseline,
      baseline.sample,
      { unedited, edited },
      method,
      !isAskedFor(method),
    );
  }

  private *findingAt(steps: number): Work<Finding> {
    this.moveTo(steps);
    const finding =
      this.findings.get(steps) ?? (yield* examineFully(this.simulator, this.job.method));
    this.findings.set(steps, finding);
    this.isSampling ||= isSampled(finding);
    this.everyValue &&= !isSampled(finding);
    return finding;
  }

  private moveTo(steps: number): Simulator {
    this.simulator = playAsBefore(this.editor(this.values.at(steps)), this.policy);
    return this.simulator;
  }
}

/** Whether the user named a number of samples or a precision, to which no effort then sets a limit. */
function isAskedFor({ effort }: Method): boolean {
  return effort === Infinity;
}

function standingAtStartOf(simulator: Simulator): number {
  const { state, lineup } = simulator;
  simulator.setUp(state, 0);
  return lineup.plan.listed.filter((seat) => state.stands(seat)).length;
}
