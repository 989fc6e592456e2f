import { meanError } from "../assess/intervals.js";

/**
 * By how much one figure differs between two matches, fight by fight. Under the same luck most of
 * the noise cancels, so the error of the mean difference is far less than that of either mean.
 */
export class Differences {
  private count: number = 0;
  private sum: number = 0;
  private squares: number = 0;
  /** The largest difference that has been seen, or is known to be possible. */
  private largest: number;

  constructor(largest: number) {
    this.largest = largest;
  }

  add(difference: number): void {
    this.count++;
    this.sum += difference;
    this.squares += difference * difference;
    this.largest = Math.max(this.largest, Math.abs(difference));
  }

  get mean(): number {
    return this.sum / this.count;
  }

  get error(): number {
    const { count, mean, largest } = this;
    const scatter = this.squares - this.sum * mean;
    return meanError({ count, mean, scatter, low: -largest, high: largest });
  }
}
