import { WhoWinsError } from "../../core/error.js";
import type { Learnt } from "../../engine/learn/network/policy.js";
import type { Match } from "../../engine/lineup.js";
import { hasEnded, Outcome } from "../../engine/outcome.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { Work } from "../../engine/work.js";
import type { Game, Measure } from "../../rules/model.js";
import { findMeasure } from "../../rules/rulebook/measures.js";
import { estimateOf, estimateOfMeasure } from "../assess/estimate.js";
import { costOf, examineFully, type Finding, isSeeded } from "../assess/examine.js";
import { methodFrom } from "../assess/learned.js";
import { type Method, methodUnder } from "../assess/method.js";
import type { Contest } from "../goals/contest.js";
import { contestsOf, isOfMeasure } from "../goals/resolve.js";
import { Stage } from "./stage.js";
import { emptyPatch, type Patch, type Subproblem } from "./subproblem.js";

/** What is kept of each match, at these offsets. `smoothLead` is `first` less `second`, made smooth. */
export const ResultField = {
  first: 0,
  second: 1,
  smoothLead: 2,
  rounds: 3,
  margin: 4,
  winsNoise: 5,
  scoreNoise: 6,
  drawsNoise: 7,
  roundsNoise: 8,
  marginNoise: 9,
} as const;
/** After these come the mean and the noise of each measure, where a goal bounds any. */
const COMMON_FIELDS = 10;

/** How the matches that goals name are assessed, and how the tournament's pairings are. */
export interface TuningMethods {
  readonly match: Method;
  readonly pairing: Method;
  /** Under `learned`: what was last learnt of each entry, and of each match that a goal varies. */
  readonly learnt: Map<number | Match, Learnt>;
  /** Whether a patch is practised, or just played by that. */
  readonly practises: boolean;
}

/** A win with this share of health left counts half way from a draw to a sure win. */
const HALF_WAY_MARGIN = 0.12;
/** What any fight costs, and a fault, and seating a stage anew, in the units of `Simulator.effort`. */
const FIGHT_EFFORT = 30;
const FAULT_EFFORT = 20_000;
const SEATING_EFFORT = 20_000;
const MOST_REMEMBERED = 200_000;

/**
 * The fights that a subproblem's goals depend on, and how each goes under the present patch. Each
 * match of each stage has an entry. An edit marks as stale only the entries that it can change.
 */
export class MatchResults {
  readonly patch: Patch;
  readonly fields: Float64Array;
  /** How many fields each entry has. */
  readonly entrySize: number;
  effort: number = 0;
  dice: boolean = false;
  sampled: boolean = false;
  private readonly methods: TuningMethods;
  private readonly measures: readonly Measure[];
  /** The contests whose measures some goal bounds. */
  private readonly measured: ReadonlySet<Contest>;
  private readonly firstEntries: Map<Contest, number> = new Map();
  /** By entry: its stage, its place there, and the tunables that can change it. */
  private readonly entries: { stage: Stage; at: number; tunables: number[] }[] = [];
  /** By tunable: the stages and the entries that it can change. */
  private readonly stages: Stage[][];
  private readonly touched: number[][];
  private readonly stale: Uint8Array;
  private due: number[] = [];
  private readonly remembered: Map<string, Float64Array> = new Map();
  private readonly spare: Float64Array;

  constructor(game: Game, problem: Subproblem, methods: TuningMethods) {
    const { resolvedGoals, tunables } = problem;
    const { entries } = this;
    this.methods = methods;
    this.patch = emptyPatch(problem);
    this.stages = tunables.map(() => []);
    this.touched = tunables.map(() => []);
    const played = contestsOf(resolvedGoals).flatMap((contest) => {
      const stage = new Stage(contest, tunables, this.patch, methods.match.seed);
      const first = entries.length;
      this.firstEntries.set(contest, first);
      for (let at = 0; at < stage.size; at++) {
        entries.push({ stage, at, tunables: [] });
      }
      stage.touched.forEach((matches, tunable) => {
        this.stages[tunable].push(...(matches.length > 0 ? [stage] : []));
        for (const at of matches) {
          this.touched[tunable].push(first + at);
          entries[first + at].tunables.push(tunable);
        }
      });
      return stage.played.map((at) => first + at);
    });
    this.measured = new Set(contestsOf(resolvedGoals.filter(({ goal }) => isOfMeasure(goal))));
    this.measures = this.measured.size > 0 ? game.rulebook.measures : [];
    this.entrySize = COMMON_FIELDS + 2 * this.measures.length;
    this.fields = new Float64Array(entries.length * this.entrySize);
    this.spare = new Float64Array(this.fields.length);
    this.stale = new Uint8Array(entries.length);
    this.markStale(played);
  }

  /** Where a contest's fields start. */
  placeOf(contest: Contest): number {
    return (this.firstEntries.get(contest) ?? NaN) * this.entrySize;
  }

  /** The offset of a measure's mean. Its noise is in the next field. */
  fieldOfMeasure(name: string): number {
    return COMMON_FIELDS + 2 * findMeasure(this.measures, name);
  }

  set(tunable: number, setting: number): void {
    if (this.patch[tunable] !== setting) {
      this.apply(tunable, setting);
      this.markStale(this.touched[tunable]);
    }
  }

  /** Keeps the results that this tunable can change, so that `restore` need not play them again. */
  save(tunable: number): void {
    this.copyEntries(this.fields, this.spare, this.touched[tunable]);
  }

  restore(tunable: number, setting: number): void {
    this.apply(tunable, setting);
    this.copyEntries(this.spare, this.fields, this.touched[tunable]);
  }

  /** Plays what has gone stale. A match in which the rules fail reads as NaN. */
  *refresh(): Work<void> {
    const { due } = this;
    this.due = [];
    for (const entry of due) {
      this.stale[entry] = 0;
      try {
        const { stage, at } = this.entries[entry];
        this.effort += stage.isSeated ? 0 : SEATING_EFFORT;
        const simulator = stage.simulatorAt(at);
        if (simulator.lineup.mayRoll || simulator.lineup.isOpen) {
          yield* this.examine(entry, simulator);
        } else {
          this.record(entry, simulator, simulator.playQuickly() ?? (yield* simulator.playInFull()));
        }
      } catch (error) {
        if (!(error instanceof WhoWinsError)) {
          throw error;
        }
        this.fields.fill(NaN, entry * this.entrySize, (entry + 1) * this.entrySize);
        this.fields.fill(
          0,
          entry * this.entrySize + ResultField.winsNoise,
          entry * this.entrySize + COMMON_FIELDS,
        );
        this.effort += FAULT_EFFORT;
        // That a match is too large to solve proves nothing about its odds.
        this.sampled ||= error.code === "limit";
      }
    }
  }

  private apply(tunable: number, setting: number): void {
    this.patch[tunable] = setting;
    for (const stage of this.stages[tunable]) {
      stage.update(tunable);
    }
  }

  private markStale(entries: readonly number[]): void {
    for (const entry of entries) {
      if (this.stale[entry] === 0) {
        this.stale[entry] = 1;
        this.due.push(entry);
      }
    }
  }

  private record(entry: number, simulator: Simulator, outcome: Outcome): void {
    const { fields } = this;
    const at = entry * this.entrySize;
    const { margin } = simulator;
    fields[at + ResultField.first] = Number(outcome === Outcome.first);
    fields[at + ResultField.second] = Number(outcome === Outcome.second);
    fields[at + ResultField.smoothLead] = margin / (Math.abs(margin) + HALF_WAY_MARGIN);
    fields[at + ResultField.rounds] = hasEnded(outcome) ? simulator.rounds : NaN;
    fields[at + ResultField.margin] = hasEnded(outcome) ? margin : NaN;
    if (this.measures.length > 0 && this.measured.has(this.entries[entry].stage.contest)) {
      const values = hasEnded(outcome) ? simulator.takeReadings(0).measures : [];
      fields.set(
        this.measures.flatMap((_, measure) => [values[measure] ?? NaN, 0]),
        at + COMMON_FIELDS,
      );
    }
    this.effort += simulator.effort + FIGHT_EFFORT;
  }

  private *examine(entry: number, simulator: Simulator): Work<void> {
    const { tunables } = this.entries[entry];
    const key = `${entry} ${tunables.map((tunable) => this.patch[tunable])}`;
    let result = this.remembered.get(key);
    if (!result) {
      const finding = yield* this.findingOf(entry, simulator);
      const [first, second] = [false, true].map((swapped) => estimateOf(finding, "wins", swapped));
      const [score, draws, rounds, margin] = (["score", "draws", "rounds", "margin"] as const).map(
        (it) => estimateOf(finding, it, false),
      );
      // Where one side is nearly sure to win, only the margin shows which way is better.
      const smoothLead = 0.98 * (first.value - second.value) + 0.02 * (margin.value || 0);
      result = Float64Array.of(
        first.value,
        second.value,
        smoothLead,
        rounds.value,
        margin.value,
        Math.max(first.uncertainty, second.uncertainty),
        score.uncertainty,
        draws.uncertainty,
        rounds.uncertainty,
        margin.uncertainty,
        ...this.measures.flatMap((_, measure) => {
          const { value, uncertainty } = estimateOfMeasure(finding, measure);
          return [value, uncertainty];
        }),
      );
      this.effort += costOf(finding);
      this.dice ||= finding.dice;
      this.sampled ||= isSeeded(finding);
      if (this.remembered.size === MOST_REMEMBERED) {
        this.remembered.clear();
      }
      this.remembered.set(key, result);
    }
    this.fields.set(result, entry * this.entrySize);
    this.effort += 10 * FIGHT_EFFORT;
  }

  private *findingOf(entry: number, simulator: Simulator): Work<Finding> {
    const { match, plays } = this.entries[entry].stage.contest;
    const { learnt, practises } = this.methods;
    const usual = match ? this.methods.match : methodUnder(plays, this.methods.pairing);
    const known = learnt.get(entry) ?? learnt.get(match ?? entry);
    const method = practises ? methodFrom(known, usual) : { ...usual, learnt: known };
    const finding = yield* examineFully(simulator, method);
    if (finding.learnt) {
      learnt.set(entry, finding.learnt).set(match ?? entry, finding.learnt);
    }
    // Practice that was not repeated costs nothing.
    return practises || !finding.learnt
      ? finding
      : { ...finding, learnt: { ...finding.learnt, effort: 0 } };
  }

  private copyEntries(from: Float64Array, to: Float64Array, entries: readonly number[]): void {
    const { entrySize } = this;
    for (const entry of entries) {
      for (let at = entry * entrySize, end = at + entrySize; at < end; at++) {
        to[at] = from[at];
      }
    }
  }
}
