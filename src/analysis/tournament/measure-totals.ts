import type { MeasureMean } from "../odds/measures.js";

/** The measures of one match, under the entrant that was listed first in it. */
export interface PairingMeasures {
  readonly first: number;
  readonly measures: readonly MeasureMean[];
}

interface Sums {
  readonly name: string;
  matches: number;
  sum: number;
  variance: number;
}

/** Each entrant's mean of each measure, over the matches in which it is listed first. */
export class MeasureTotals {
  private readonly byEntrant: Map<number, Sums[]> = new Map();

  add({ first, measures }: PairingMeasures): void {
    const all =
      this.byEntrant.get(first) ??
      measures.map(({ name }) => ({ name, matches: 0, sum: 0, variance: 0 }));
    this.byEntrant.set(first, all);
    measures.forEach(({ mean, uncertainty }, measure) => {
      if (mean !== null) {
        all[measure].matches++;
        all[measure].sum += mean;
        all[measure].variance += uncertainty ** 2;
      }
    });
  }

  /** Undefined where no measures were read. */
  meansOf(entrant: number): MeasureMean[] | undefined {
    return this.byEntrant.get(entrant)?.map(({ name, matches, sum, variance }) => ({
      name,
      mean: matches > 0 ? sum / matches : null,
      uncertainty: matches > 0 ? Math.sqrt(variance) / matches : 0,
    }));
  }
}
