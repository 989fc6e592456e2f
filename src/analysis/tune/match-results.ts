import { WhoWinsError } from "../../core/error.js";
import { BY_HABIT, type Plays, writePlays } from "../../core/play.js";
import { type Match, membersOf } from "../../engine/lineup.js";
import { hasEnded, Outcome } from "../../engine/outcome.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { Work } from "../../engine/work.js";
import { wholeRoster } from "../../rules/fighter-names.js";
import { soloSide } from "../../rules/game/side.js";
import { summonsFor } from "../../rules/game/summons.js";
import type { Game, Measure, Member } from "../../rules/model.js";
import { findMeasure } from "../../rules/rulebook/measures.js";
import { estimateOf, estimateOfMeasure } from "../assess/estimate.js";
import { costOf, examineFully, isSampled } from "../assess/examine.js";
import { type Method, methodUnder } from "../assess/method.js";
import { isOfMeasure, tournamentPlaysOf } from "../goals/resolve.js";
import type { Tunable } from "../goals/tunables.js";
import { bearsOn } from "../match.js";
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
}

/** A win with this share of health left counts half way from a draw to a sure win. */
const HALF_WAY_MARGIN = 0.12;
/** What any fight costs, and a fault, in the units of `Simulator.effort`. */
const FIGHT_EFFORT = 30;
const FAULT_EFFORT = 20_000;
const MOST_REMEMBERED = 200_000;

/**
 * The fights that a subproblem's goals depend on, and how each goes under the present patch. Each
 * has an entry: first a grid of pairings for each play that needs a tournament, at `a * entrants + b`
 * within it, and then the matches that goals name. An edit marks as stale only the entries that it can change.
 */
export class MatchResults {
  readonly patch: Patch;
  readonly fields: Float64Array;
  readonly entrants: number;
  /** How many fields each entry has. */
  readonly entrySize: number;
  effort: number = 0;
  dice: boolean = false;
  sampled: boolean = false;
  private readonly tunables: readonly Tunable[];
  private readonly methods: TuningMethods;
  private readonly measures: readonly Measure[];
  private readonly gridPlays: readonly Plays[];
  private readonly gridEntries: number;
  /** The same fighters under each of the plays, those of the grids first. */
  private readonly tables: readonly FighterTable[];
  private readonly matches: readonly Match[];
  private readonly simulators: readonly Simulator[];
  /** By tunable: the fighters that it changes, and the entries that they are in. */
  private readonly holders: number[][];
  private readonly touched: number[][];
  private readonly tunablesIn: number[][];
  private readonly stale: Uint8Array;
  private due: number[] = [];
  private readonly remembered: Map<string, Float64Array> = new Map();
  private readonly spare: Float64Array;

  constructor(game: Game, problem: Subproblem, methods: TuningMethods) {
    const { resolvedGoals, tunables } = problem;
    this.gridPlays = tournamentPlaysOf(resolvedGoals);
    const entrants = this.gridPlays.length > 0 ? wholeRoster(game).length : 0;
    this.gridEntries = this.gridPlays.length * entrants ** 2;
    const cast: Member[] = Array.from(
      { length: entrants },
      (_, row) => soloSide(game, row).members[0],
    );
    cast.push(...summonsFor(game, cast));
    this.matches = [...new Set(resolvedGoals.flatMap(({ matches }) => matches))];
    const named = this.matches.map((match) => membersOf(match).map((it) => cast.push(it) - 1));
    const tables = new Map<string, FighterTable>();
    const tableFor = (plays: Plays = BY_HABIT): FighterTable => {
      const key = writePlays(plays);
      const table = tables.get(key) ?? new FighterTable(game, cast, methods.match.seed, plays);
      tables.set(key, table);
      return table;
    };
    const gridTables = this.gridPlays.map((plays) => tableFor(plays));
    const teams = Array.from({ length: entrants }, (_, entrant) => gridTables[0].teamOf(entrant));
    const grid = teams.flatMap((first) =>
      teams.map((second) => (first === second ? [] : [...first, ...second])),
    );
    const lineups = [...gridTables.flatMap(() => grid), ...named];
    this.simulators = this.matches.map(({ first: { members }, plays }, index) =>
      tableFor(plays).simulator(
        named[index].slice(0, members.length),
        named[index].slice(members.length),
      ),
    );
    this.tables = [...tables.values()];

    const played = [...lineups.keys()].filter((entry) => lineups[entry].length > 0);
    this.holders = tunables.map(({ target }) =>
      [...cast.keys()].filter((at) => bearsOn(game.rulebook, target, cast[at])),
    );
    this.touched = this.holders.map((holders) => {
      const changed = new Set(holders);
      return played.filter((entry) => lineups[entry].some((at) => changed.has(at)));
    });
    this.tunablesIn = lineups.map(() => []);
    this.touched.forEach((entries, tunable) => {
      for (const entry of entries) {
        this.tunablesIn[entry].push(tunable);
      }
    });
    this.tunables = tunables;
    this.methods = methods;
    this.entrants = entrants;
    this.patch = emptyPatch(problem);
    this.measures = resolvedGoals.some(({ goal }) => isOfMeasure(goal))
      ? game.rulebook.measures
      : [];
    this.entrySize = COMMON_FIELDS + 2 * this.measures.length;
    this.fields = new Float64Array(lineups.length * this.entrySize);
    this.spare = new Float64Array(this.fields.length);
    this.stale = new Uint8Array(lineups.length);
    this.markStale(played);
  }

  /** Where a match's fields start. */
  placeOf(match: Match): number {
    return (this.gridEntries + this.matches.indexOf(match)) * this.entrySize;
  }

  /** The offset of a measure's mean. Its noise is in the next field. */
  fieldOfMeasure(name: string): number {
    return COMMON_FIELDS + 2 * findMeasure(this.measures, name);
  }

  placeOfGrid(plays: Plays): number {
    const grid = this.gridPlays.findIndex((each) => writePlays(each) === writePlays(plays));
    return grid * this.entrants ** 2 * this.entrySize;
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
        const simulator = this.simulatorOf(entry);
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
    const { target } = this.tunables[tunable];
    const value = this.tunables[tunable].valueAt(setting);
    this.patch[tunable] = setting;
    for (const table of this.tables) {
      if (target.kind === "constant") {
        table.setConstant(target.index, value);
      } else if (target.kind === "cell") {
        table.setCell(target, value);
      } else {
        for (const holder of this.holders[tunable]) {
          table.setStat(holder, target.stat, value);
        }
      }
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

  private simulatorOf(entry: number): Simulator {
    const { entrants, gridEntries } = this;
    if (entry >= gridEntries) {
      return this.simulators[entry - gridEntries];
    }
    const row = (entry / entrants) | 0;
    return this.tables[(row / entrants) | 0].duel(row % entrants, entry % entrants);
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
    if (this.measures.length > 0 && entry >= this.gridEntries) {
      const values = hasEnded(outcome) ? simulator.takeReadings(0).measures : [];
      fields.set(
        this.measures.flatMap((_, measure) => [values[measure] ?? NaN, 0]),
        at + COMMON_FIELDS,
      );
    }
    this.effort += simulator.effort + FIGHT_EFFORT;
  }

  private *examine(entry: number, simulator: Simulator): Work<void> {
    const key = `${entry} ${this.tunablesIn[entry].map((tunable) => this.patch[tunable])}`;
    let result = this.remembered.get(key);
    if (!result) {
      const { match, pairing } = this.methods;
      const plays = this.gridPlays[Math.floor(entry / this.entrants ** 2)];
      const method = entry < this.gridEntries ? methodUnder(plays, pairing) : match;
      const finding = yield* examineFully(simulator, method);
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
      this.sampled ||= isSampled(finding);
      if (this.remembered.size === MOST_REMEMBERED) {
        this.remembered.clear();
      }
      this.remembered.set(key, result);
    }
    this.fields.set(result, entry * this.entrySize);
    this.effort += 10 * FIGHT_EFFORT;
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
