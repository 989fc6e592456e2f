import { WhoWinsError } from "../../core/error.js";
import { type Match, membersOf } from "../../engine/lineup.js";
import { hasEnded, Outcome } from "../../engine/outcome.js";
import type { Bout } from "../../engine/play/bout.js";
import { Ring } from "../../engine/play/ring.js";
import type { Work } from "../../engine/work.js";
import type { Game, Member } from "../../rules/model.js";
import { soloSide } from "../../rules/side.js";
import { estimateOf } from "../goals/estimate.js";
import type { Knob } from "../goals/tunables.js";
import { reaches } from "../match.js";
import { costOf, examineFully } from "../odds/examine.js";
import type { Method } from "../odds/method.js";
import { isSampled } from "../odds/odds.js";
import { homeOf, type Patch, type Puzzle } from "./subproblem.js";

/** What is kept of each fixture, at these offsets. `lean` is `first` less `second`, made smooth. */
export const Reading = {
  first: 0,
  second: 1,
  lean: 2,
  rounds: 3,
  margin: 4,
  noise: 5,
  roundsNoise: 6,
  marginNoise: 7,
} as const;
export const READING = 8;

/** How the matches that goals name are assessed, and how the tournament's pairings are. */
export interface Methods {
  readonly match: Method;
  readonly pairing: Method;
}

/** A win with this share of health left counts half way from a draw to a sure win. */
const CLOSE = 0.12;
/** What any fight costs, and a fault, in the units of `Bout.effort`. */
const FIGHT_EFFORT = 30;
const FAULT_EFFORT = 20_000;
const MOST_REMEMBERED = 200_000;

/**
 * The fights that a puzzle's goals depend on, and how each goes under the present patch. First come
 * the tournament's pairings, if it is needed, at `a * entrants + b`, and then the matches.
 */
export class Fixtures {
  readonly patch: Patch;
  readonly readings: Float64Array;
  readonly entrants: number;
  effort: number = 0;
  dice: boolean = false;
  sampled: boolean = false;
  private readonly knobs: readonly Knob[];
  private readonly methods: Methods;
  private readonly ring: Ring;
  private readonly matches: readonly Match[];
  private readonly bouts: Bout[] = [];
  /** By knob: the members of the cast that it changes, and the fixtures that they are in. */
  private readonly holders: number[][];
  private readonly touched: number[][];
  private readonly knobsOn: number[][];
  private readonly stale: Uint8Array;
  private due: number[] = [];
  private readonly remembered: Map<string, Float64Array> = new Map();
  private readonly spare: Float64Array;

  constructor(game: Game, puzzle: Puzzle, methods: Methods) {
    const { aims, knobs } = puzzle;
    const entrants = aims.some(({ matches }) => matches.length === 0) ? game.fighters.length : 0;
    const cast: Member[] = Array.from(
      { length: entrants },
      (_, row) => soloSide(game, row).members[0],
    );
    const lineups = Array.from({ length: entrants ** 2 }, (_, cell) => {
      const pair = [Math.floor(cell / entrants), cell % entrants];
      return pair[0] === pair[1] ? [] : pair;
    });
    this.matches = [...new Set(aims.flatMap(({ matches }) => matches))];
    for (const match of this.matches) {
      lineups.push(membersOf(match).map((member) => cast.push(member) - 1));
    }
    this.ring = new Ring(game, cast, methods.match.seed);
    this.matches.forEach(({ first: { members } }, index) => {
      const lineup = lineups[entrants ** 2 + index];
      this.bouts.push(
        this.ring.bout(lineup.slice(0, members.length), lineup.slice(members.length)),
      );
    });

    const played = [...lineups.keys()].filter((fixture) => lineups[fixture].length > 0);
    this.holders = knobs.map(({ target }) =>
      [...cast.keys()].filter(
        (at) => target.kind === "stat" && reaches(cast[at], target.row, target.stat),
      ),
    );
    this.touched = knobs.map(({ target }, knob) =>
      played.filter(
        (fixture) =>
          target.kind === "constant" ||
          lineups[fixture].some((at) => this.holders[knob].includes(at)),
      ),
    );
    this.knobsOn = lineups.map(() => []);
    this.touched.forEach((fixtures, knob) => {
      for (const fixture of fixtures) {
        this.knobsOn[fixture].push(knob);
      }
    });
    this.knobs = knobs;
    this.methods = methods;
    this.entrants = entrants;
    this.patch = homeOf(puzzle);
    this.readings = new Float64Array(lineups.length * READING);
    this.spare = new Float64Array(this.readings.length);
    this.stale = new Uint8Array(lineups.length);
    this.markStale(played);
  }

  /** Where a match's readings start. */
  placeOf(match: Match): number {
    return (this.entrants ** 2 + this.matches.indexOf(match)) * READING;
  }

  set(knob: number, setting: number): void {
    if (this.patch[knob] !== setting) {
      this.turn(knob, setting);
      this.markStale(this.touched[knob]);
    }
  }

  /** Keeps the readings that this knob can change, so that `restore` need not play them again. */
  save(knob: number): void {
    copyReadings(this.readings, this.spare, this.touched[knob]);
  }

  restore(knob: number, setting: number): void {
    this.turn(knob, setting);
    copyReadings(this.spare, this.readings, this.touched[knob]);
  }

  /** Plays what has gone stale. A fixture in which the rules fail reads as NaN. */
  *refresh(): Work<void> {
    const { due } = this;
    this.due = [];
    for (const fixture of due) {
      this.stale[fixture] = 0;
      try {
        const bout = this.boutOf(fixture);
        if (bout.program.mayRoll) {
          yield* this.examine(fixture, bout);
        } else {
          this.play(fixture, bout);
        }
      } catch (error) {
        if (!(error instanceof WhoWinsError)) {
          throw error;
        }
        this.readings.fill(NaN, fixture * READING, (fixture + 1) * READING);
        this.effort += FAULT_EFFORT;
        // That a match is too large to solve proves nothing about its odds.
        this.sampled ||= error.code === "limit";
      }
    }
  }

  private turn(knob: number, setting: number): void {
    const { target } = this.knobs[knob];
    const value = this.knobs[knob].valueAt(setting);
    this.patch[knob] = setting;
    if (target.kind === "constant") {
      this.ring.setConstant(target.index, value);
      return;
    }
    for (const holder of this.holders[knob]) {
      this.ring.setStat(holder, target.stat, value);
    }
  }

  private markStale(fixtures: readonly number[]): void {
    for (const fixture of fixtures) {
      if (this.stale[fixture] === 0) {
        this.stale[fixture] = 1;
        this.due.push(fixture);
      }
    }
  }

  private boutOf(fixture: number): Bout {
    const { entrants } = this;
    return fixture < entrants * entrants
      ? this.ring.duel((fixture / entrants) | 0, fixture % entrants)
      : this.bouts[fixture - entrants * entrants];
  }

  private play(fixture: number, bout: Bout): void {
    const { readings } = this;
    const at = fixture * READING;
    const outcome = bout.play();
    const { margin } = bout;
    readings[at + Reading.first] = Number(outcome === Outcome.first);
    readings[at + Reading.second] = Number(outcome === Outcome.second);
    readings[at + Reading.lean] = margin / (Math.abs(margin) + CLOSE);
    readings[at + Reading.rounds] = hasEnded(outcome) ? bout.rounds : NaN;
    readings[at + Reading.margin] = hasEnded(outcome) ? margin : NaN;
    readings[at + Reading.noise] = 0;
    readings[at + Reading.roundsNoise] = 0;
    readings[at + Reading.marginNoise] = 0;
    this.effort += bout.effort + FIGHT_EFFORT;
  }

  private *examine(fixture: number, bout: Bout): Work<void> {
    const key = `${fixture} ${this.knobsOn[fixture].map((knob) => this.patch[knob])}`;
    let reading = this.remembered.get(key);
    if (!reading) {
      const { match, pairing } = this.methods;
      const finding = yield* examineFully(bout, fixture < this.entrants ** 2 ? pairing : match);
      const [first, second] = [false, true].map((swapped) => estimateOf(finding, "wins", swapped));
      const [rounds, margin] = (["rounds", "margin"] as const).map((it) =>
        estimateOf(finding, it, false),
      );
      // Where one side is nearly sure to win, only the margin shows which way is better.
      const lean = 0.98 * (first.value - second.value) + 0.02 * (margin.value || 0);
      const noise = Math.max(first.uncertainty, second.uncertainty);
      reading = Float64Array.of(
        first.value,
        second.value,
        lean,
        rounds.value,
        margin.value,
        noise,
        rounds.uncertainty,
        margin.uncertainty,
      );
      this.effort += costOf(finding);
      this.dice ||= finding.dice;
      this.sampled ||= isSampled(finding);
      if (this.remembered.size === MOST_REMEMBERED) {
        this.remembered.clear();
      }
      this.remembered.set(key, reading);
    }
    this.readings.set(reading, fixture * READING);
    this.effort += 10 * FIGHT_EFFORT;
  }
}

function copyReadings(from: Float64Array, to: Float64Array, fixtures: readonly number[]): void {
  for (const fixture of fixtures) {
    for (let at = fixture * READING, end = at + READING; at < end; at++) {
      to[at] = from[at];
    }
  }
}
