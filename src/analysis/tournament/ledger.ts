import { OUTCOME_NAMES, Outcome, type OutcomeName } from "../../engine/outcome.js";
import type { Figures } from "../odds/figures.js";
import { CHANCY, type Played, UNPLAYED } from "./pairings.js";

export type Stall = Extract<OutcomeName, "cap" | "endless" | "unresolved">;

export interface StalledPair {
  readonly first: number;
  readonly second: number;
  readonly ending: Stall;
  readonly chance: number;
}

/**
 * Takes an entrant's results when listed first: its chance of winning, and of losing, against each.
 * It must read them at once. The tournament waits for what it returns.
 */
export type RowReader = (entrant: number, wins: Float64Array, losses: Float64Array) => unknown;

const STALLS: readonly Stall[] = ["endless", "cap", "unresolved"];
const MOST_STALLS_LISTED = 100;
/** With dice, a pair is listed if it stalls at least this often. */
const NOTABLE_STALL = 0.05;

/** Adds up the grid cell by cell, in order, and keeps only what grows with the count of entrants. */
export class Ledger {
  readonly count: number;
  /** By entrant. `variance` is of its sampled wins, in squared half-widths. */
  readonly wins: Float64Array;
  readonly losses: Float64Array;
  readonly variance: Float64Array;
  /** By `a * groups + b`, for a group `a` listed before a group `b`. */
  readonly groupWins: Float64Array;
  readonly groupLosses: Float64Array;
  readonly groupVariance: Float64Array;
  /** By outcome. */
  readonly totals: Float64Array = new Float64Array(OUTCOME_NAMES.length);
  readonly stalled: StalledPair[] = [];
  readonly fired: Set<number> = new Set();
  readonly notices: Set<string> = new Set();
  dice: boolean = false;
  sampled: number = 0;
  /** The widest half-width of any one pairing. */
  widest: number = 0;
  private readonly groupOf: Int32Array;
  private readonly groups: number;
  private readonly readRow: RowReader;
  private readonly rowWins: Float64Array;
  private readonly rowLosses: Float64Array;
  private first: number = 0;
  private second: number = 0;

  constructor(groupOf: Int32Array, groups: number, readRow: RowReader) {
    const byEntrant = (): Float64Array => new Float64Array(groupOf.length);
    const byGroups = (): Float64Array => new Float64Array(groups * groups);
    this.count = groupOf.length;
    this.groupOf = groupOf;
    this.groups = groups;
    this.readRow = readRow;
    this.wins = byEntrant();
    this.losses = byEntrant();
    this.variance = byEntrant();
    this.rowWins = byEntrant();
    this.rowLosses = byEntrant();
    this.groupWins = byGroups();
    this.groupLosses = byGroups();
    this.groupVariance = byGroups();
  }

  add({ outcomes, figures, fired, notices }: Played): unknown {
    let reading: unknown;
    const { rowWins, rowLosses } = this;
    let chancy = 0;
    for (let cell = 0; cell < outcomes.length; cell++) {
      const outcome = outcomes[cell];
      // Who wins is a toss-up to the processor, so the usual case has no branch on it.
      rowWins[this.second] = Number(outcome === Outcome.first);
      rowLosses[this.second] = Number(outcome === Outcome.second);
      if (outcome === CHANCY) {
        this.addFigures(figures[chancy++]);
      } else if (outcome > Outcome.second && outcome !== UNPLAYED) {
        this.addUnwon(OUTCOME_NAMES[outcome], 1);
      }
      if (++this.second === this.count) {
        reading = this.closeRow();
      }
    }
    for (const ability of fired) {
      this.fired.add(ability);
    }
    for (const notice of notices) {
      this.notices.add(notice);
    }
    return reading;
  }

  private addFigures(figures: Figures): void {
    const { first, second, groupOf } = this;
    this.dice = true;
    this.rowWins[second] = figures.first;
    this.rowLosses[second] = figures.second;
    for (const outcome of ["draw", ...STALLS] as const) {
      this.addUnwon(outcome, figures[outcome]);
    }
    if (figures.method === "sampled") {
      const variance = figures.uncertainty ** 2;
      this.sampled++;
      this.widest = Math.max(this.widest, figures.uncertainty);
      this.variance[first] += variance;
      this.variance[second] += variance;
      this.groupVariance[groupOf[first] * this.groups + groupOf[second]] += variance;
    }
  }

  private addUnwon(outcome: OutcomeName, chance: number): void {
    this.totals[Outcome[outcome]] += chance;
    if (outcome !== "draw" && chance >= NOTABLE_STALL && this.stalled.length < MOST_STALLS_LISTED) {
      const { first, second } = this;
      this.stalled.push({ first, second, ending: outcome as Stall, chance });
    }
  }

  private closeRow(): unknown {
    const { first, count, wins, losses, rowWins, rowLosses, groupOf, groupWins, groupLosses } =
      this;
    const groupRow = groupOf[first] * this.groups;
    let won = 0;
    let lost = 0;
    for (let second = 0; second < count; second++) {
      won += rowWins[second];
      lost += rowLosses[second];
      wins[second] += rowLosses[second];
      losses[second] += rowWins[second];
      groupWins[groupRow + groupOf[second]] += rowWins[second];
      groupLosses[groupRow + groupOf[second]] += rowLosses[second];
    }
    wins[first] += won;
    losses[first] += lost;
    this.totals[Outcome.first] += won;
    this.totals[Outcome.second] += lost;
    this.first++;
    this.second = 0;
    return this.readRow(first, rowWins, rowLosses);
  }
}
