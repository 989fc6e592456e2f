import type { Variation, VaryPoint } from "../analysis/odds/vary.js";
import type { Measure } from "../rules/model.js";
import { isRounding, showMean, showMeanError, showMeanWithError } from "./measures.js";
import { showValue } from "./sentences.js";

/** One measure's mean at each point of a variation. */
export class MeasurePlot {
  /** "The mean of slain", or "The chance of wiped". */
  readonly title: string;
  readonly measure: Measure;
  /** The plot's ends, which take in 0 and every mean. */
  readonly low: number;
  readonly high: number;
  private readonly variation: Variation;
  private readonly index: number;

  constructor(variation: Variation, measures: readonly Measure[], index: number) {
    const { name, type } = measures[index];
    const means = variation.points.map((point) => point.measures[index].mean ?? 0);
    this.variation = variation;
    this.index = index;
    this.measure = measures[index];
    this.title = `The ${variation.dice ? (type === "boolean" ? "chance" : "mean") : "value"} of ${name}`;
    this.low = Math.min(0, ...means);
    this.high = type === "boolean" ? 1 : Math.max(0, ...means) || Number(this.low === 0);
  }

  meanAt(point: VaryPoint): number | null {
    return point.measures[this.index].mean;
  }

  /** From 0 at `low` to 1 at `high`. Null where no fight ends. */
  heightAt(point: VaryPoint): number | null {
    const mean = this.meanAt(point);
    return mean === null ? null : (mean - this.low) / (this.high - this.low);
  }

  show(mean: number | null): string {
    return showMean(mean, this.measure.type);
  }

  /** With its error, if it was sampled. */
  showAt(point: VaryPoint): string {
    return showMeanWithError(point.measures[this.index], this.measure.type);
  }

  /** Where along one axis it is lowest and highest. */
  tellRange(): string {
    const { axes, points } = this.variation;
    const { target } = axes[0];
    const ranked = points
      .flatMap((point) => {
        const { mean, uncertainty } = point.measures[this.index];
        return mean === null ? [] : [{ mean, uncertainty, at: showValue(point.values[0]) }];
      })
      .sort((a, b) => a.mean - b.mean);
    if (ranked.length === 0) {
      return `At each ${target}, no fight ends, so ${this.measure.name} has no value.`;
    }
    const lowest = ranked[0];
    const highest = ranked.find(({ mean }) => isRounding(ranked[ranked.length - 1].mean - mean));
    if (!highest || highest === lowest) {
      return `${this.title} is ${this.show(lowest.mean)} at each ${target}.`;
    }
    if (highest.mean - lowest.mean < Math.hypot(lowest.uncertainty, highest.uncertainty)) {
      return `${this.title} is near ${this.show(lowest.mean)} at each ${target}: the samples show no change.`;
    }
    return `${this.title} runs from ${this.show(lowest.mean)}, where ${target} is ${lowest.at}, to ${this.show(highest.mean)}, where it is ${highest.at}.`;
  }

  /** Null where no mean was sampled. */
  tellError(): string | null {
    const errors = this.variation.points
      .filter(({ method }) => method === "sampled")
      .map(({ measures }) => measures[this.index].uncertainty);
    const widest = Math.max(0, ...errors);
    return widest > 0
      ? `For ${this.measure.name}, that is ${showMeanError(widest, this.measure.type)}.`
      : null;
  }
}
