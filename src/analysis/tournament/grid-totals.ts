import { OUTCOME_NAMES, Outcome, type OutcomeName } from "../../engine/outcome.js";
import type { Measure } from "../../rules/model.js";
import { MeasureTotals } from "./measure-totals.js";
import { type PairingFigures, type PlayedPairings, UNPLAYED, WITH_DICE } from "./pairings.js";

export type Stall = Extract<OutcomeName, "cap" | "endless" | "unresolved">;

export interface StalledPair {
  readonly first: number;
  readonly second: number;
  readonly ending: Stall;
  readonly chance: number;
}

/**
 * Takes an entrant's results when listed first: its chance of winning, and of losing, against each,
 * the 95% error of its score, and by rival and then by measure, the mean or NaN. It must read them at
 * once. The tournament waits for what it returns.
 */
export type GridRowReader = (
  entrant: number,
  wins: Float64Array,
  losses: Float64Array,
  errors: Float64Array,
  means: Float64Array,
) => unknown;

export interface WinsAndLosses {
  readonly wins: number;
  readonly losses: number;
}

const MOST_STALLS_LISTED = 100;
/** With dice, a pair is listed if it stalls at least this often. */
const NOTABLE_STALL = 0.05;

const OUTCOMES = OUTCOME_NAMES.length;

/** Adds up the grid pairing by pairing, in order, and keeps only what grows with the count of entrants. */
export class GridTotals {
  /** A variance here is a sum of the squares of pairings' 95% errors. */
  drawsVariance: number = 0;
  /** By entrant: how many of its fights were stopped early. */
  readonly unfinished: Float64Array;
  /** Of the score: by entrant, and by `a * groups + b` for a group `a` listed before a group `b`. */
  readonly variance: Float64Array;
  readonly groupVariance: Float64Array;
  /** By the entrant listed first, and by the one listed second. */
  readonly sideVariances: readonly [Float64Array, Float64Array];
  readonly measures: MeasureTotals;
  readonly stalled: StalledPair[] = [];
  readonly fired: Set<number> = new Set();
  metChoice: boolean = false;
  dice: boolean = false;
  sampled: number = 0;
  /** The widest error of any one pairing. */
  widest: number = 0;
  /** Counts of each outcome: by the entrant listed first, by the one listed second, and by groups. */
  private readonly asFirst: Float64Array;
  private readonly asSecond: Float64Array;
  private readonly byGroups: Float64Array;
  /** Counts of each outcome in the row being added, by group. */
  private readonly row: Float64Array;
  private readonly groupOf: Int32Array;
  private readonly groups: number;
  private readonly readRow: GridRowReader | null;
  private readonly rowWins: Float64Array;
  private readonly rowLosses: Float64Array;
  private readonly rowErrors: Float64Array;
  private readonly rowMeans: Float64Array;
  private first: number = 0;
  private second: number = 0;

  constructor(
    groupOf: Int32Array,
    groups: number,
    measures: readonly Measure[],
    readRow: GridRowReader | null,
  ) {
    const { length } = groupOf;
    this.groupOf = groupOf;
    this.groups = groups;
    this.readRow = readRow;
    this.unfinished = new Float64Array(length);
    this.variance = new Float64Array(length);
    this.groupVariance = new Float64Array(groups * groups);
    this.sideVariances = [new Float64Array(length), new Float64Array(length)];
    this.measures = new MeasureTotals(measures, length);
    this.asFirst = new Float64Array(length * OUTCOMES);
    this.asSecond = new Float64Array(length * OUTCOMES);
    this.byGroups = new Float64Array(groups * groups * OUTCOMES);
    this.row = new Float64Array(groups * OUTCOMES);
    this.rowWins = new Float64Array(length);
    this.rowLosses = new Float64Array(length);
    this.rowErrors = new Float64Array(length);
    this.rowMeans = new Float64Array(length * measures.length);
  }

  total(outcome: Outcome): number {
    return this.byGroups.reduce(
      (sum, count, at) => (at % OUTCOMES === outcome ? sum + count : sum),
      0,
    );
  }

  recordOf(entrant: number): WinsAndLosses {
    return resultsIn(this.asFirst, entrant, this.asSecond, entrant);
  }

  /** Of the entrant's matches on one side. */
  recordOn(entrant: number, side: 1 | 2): WinsAndLosses {
    const counts = side === 1 ? this.asFirst : this.asSecond;
    const [first, second] = [Outcome.first, Outcome.second].map(
      (it) => counts[entrant * OUTCOMES + it],
    );
    return side === 1 ? { wins: first, losses: second } : { wins: second, losses: first };
  }

  /** Of group `a` against group `b`, in both orders. */
  recordAgainst(a: number, b: number): WinsAndLosses {
    return resultsIn(this.byGroups, a * this.groups + b, this.byGroups, b * this.groups + a);
  }

  add(played: PlayedPairings): unknown {
    const { outcomes, figures, means, fired, metChoice } = played;
    const width = means.length / outcomes.length;
    this.measures.add(played);
    this.metChoice ||= metChoice;
    const withDice = figures.values();
    let reading: unknown;
    for (let pairing = 0; pairing < outcomes.length; ) {
      const pairings = outcomes.subarray(pairing, pairing + this.groupOf.length - this.second);
      this.addOutcomes(pairings, withDice);
      this.rowMeans.set(
        means.subarray(pairing * width, (pairing + pairings.length) * width),
        this.second * width,
      );
      pairing += pairings.length;
      this.second += pairings.length;
      if (this.second === this.groupOf.length) {
        reading = this.closeRow();
      }
    }
    for (const ability of fired) {
      this.fired.add(ability);
    }
    return reading;
  }

  private addOutcomes(pairings: Uint8Array, withDice: Iterator<PairingFigures>): void {
    const { row, asSecond, groupOf, readRow, rowWins, rowLosses, second: from } = this;
    for (let pairing = 0; pairing < pairings.length; pairing++) {
      const outcome = pairings[pairing];
      const second = from + pairing;
      if (readRow !== null) {
        rowWins[second] = Number(outcome === Outcome.first);
        rowLosses[second] = Number(outcome === Outcome.second);
      }
      if (outcome <= Outcome.draw) {
        row[groupOf[second] * OUTCOMES + outcome]++;
        asSecond[second * OUTCOMES + outcome]++;
      } else if (outcome === WITH_DICE) {
        this.addFigures(second, withDice.next().value);
      } else if (outcome !== UNPLAYED) {
        this.credit(second, outcome as Outcome, 1);
      }
    }
  }

  private addFigures(second: number, figures: PairingFigures): void {
    const { first, groupOf } = this;
    this.dice = true;
    this.rowWins[second] = figures.first;
    this.rowLosses[second] = figures.second;
    for (const name of OUTCOME_NAMES) {
      this.credit(second, Outcome[name], figures[name]);
    }
    if (figures.method === "sampled") {
      const variance = figures.scoreError ** 2 * figures.sharingLuck;
      const unfinished = figures.stoppedAfter === null ? 0 : figures.unresolved;
      this.unfinished[first] += unfinished;
      this.unfinished[second] += unfinished;
      this.drawsVariance += figures.drawsError ** 2 * figures.sharingLuck;
      this.sampled++;
      this.rowErrors[second] = figures.scoreError;
      this.widest = Math.max(this.widest, figures.uncertainty);
      this.variance[first] += variance;
      this.variance[second] += variance;
      this.sideVariances[0][first] += variance;
      this.sideVariances[1][second] += variance;
      this.groupVariance[groupOf[first] * this.groups + groupOf[second]] += variance;
    }
  }

  private credit(second: number, outcome: Outcome, chance: number): void {
    const { first, stalled } = this;
    this.row[this.groupOf[second] * OUTCOMES + outcome] += chance;
    this.asSecond[second * OUTCOMES + outcome] += chance;
    if (outcome > Outcome.draw && chance >= NOTABLE_STALL && stalled.length < MOST_STALLS_LISTED) {
      stalled.push({ first, second, ending: OUTCOME_NAMES[outcome] as Stall, chance });
    }
  }

  private closeRow(): unknown {
    const { first, row } = this;
    row.forEach((count, at) => {
      this.asFirst[first * OUTCOMES + (at % OUTCOMES)] += count;
      this.byGroups[this.groupOf[first] * row.length + at] += count;
    });
    row.fill(0);
    this.first++;
    this.second = 0;
    const reading = this.readRow?.(
      first,
      this.rowWins,
      this.rowLosses,
      this.rowErrors,
      this.rowMeans,
    );
    this.rowErrors.fill(0);
    return reading;
  }
}

function resultsIn(
  asFirst: Float64Array,
  a: number,
  asSecond: Float64Array,
  b: number,
): WinsAndLosses {
  return {
    wins: asFirst[a * OUTCOMES + Outcome.first] + asSecond[b * OUTCOMES + Outcome.second],
    losses: asFirst[a * OUTCOMES + Outcome.second] + asSecond[b * OUTCOMES + Outcome.first],
  };
}
