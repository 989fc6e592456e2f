import type { Measure } from "../../rules/model.js";
import type { MeasureMean } from "../assess/measures.js";
import type { PlayedPairings } from "./pairings.js";

/** Adds up each measure pairing by pairing, in order, under both entrants of its match. */
export class MeasureTotals {
  private readonly measures: readonly Measure[];
  private readonly entrants: number;
  /** Over the matches that have a mean, at `placeOf`. */
  private readonly matches: Float64Array;
  private readonly sums: Float64Array;
  private readonly variances: Float64Array;
  private pairing: number = 0;

  constructor(measures: readonly Measure[], entrants: number) {
    const length = 2 * entrants * measures.length;
    this.measures = measures;
    this.entrants = entrants;
    this.matches = new Float64Array(length);
    this.sums = new Float64Array(length);
    this.variances = new Float64Array(length);
  }

  add({ means, errors }: PlayedPairings): void {
    const { entrants, measures } = this;
    for (let at = 0; at < means.length; this.pairing++) {
      const first = this.placeOf(Math.floor(this.pairing / entrants), 1);
      const second = this.placeOf(this.pairing % entrants, 2);
      for (let measure = 0; measure < measures.length; measure++, at++) {
        if (!Number.isNaN(means[at])) {
          this.credit(first + measure, means[at], errors[at]);
          this.credit(second + measure, means[at], errors[at]);
        }
      }
    }
  }

  /** Over the matches in which the entrant is on this side. Each match counts the same. */
  meansOf(entrant: number, side: 1 | 2): MeasureMean[] {
    return this.measures.map(({ name }, measure) => {
      const at = this.placeOf(entrant, side) + measure;
      const matches = this.matches[at];
      return matches > 0
        ? {
            name,
            mean: this.sums[at] / matches,
            uncertainty: Math.sqrt(this.variances[at]) / matches,
          }
        : { name, mean: null, uncertainty: 0 };
    });
  }

  private placeOf(entrant: number, side: 1 | 2): number {
    return (2 * entrant + side - 1) * this.measures.length;
  }

  private credit(at: number, mean: number, error: number): void {
    this.matches[at]++;
    this.sums[at] += mean;
    this.variances[at] += error * error;
  }
}
