import { withoutRoundingError } from "../../core/rounding.js";
import { entriesOf, type Histogram } from "../../engine/histogram.js";
import { Outcome } from "../../engine/outcome.js";
import { endedWeightOf } from "../../engine/tally.js";
import type { Rulebook } from "../../rules/model.js";
import type { Finding } from "./examine.js";
import { type Figures, figuresOf } from "./figures.js";
import { meanError } from "./intervals.js";

export interface MeasureMean {
  readonly name: string;
  /** Over the fights that end, and null where none does. Yes is 1, and no is 0. */
  readonly mean: number | null;
  /** Bounds the error of an exact mean. If sampled, it covers its 95% interval. */
  readonly uncertainty: number;
}

export interface AimMean extends Omit<MeasureMean, "name"> {
  readonly formula: string;
}

export interface MeasureOdds extends MeasureMean {
  /** Over the fights that the first side wins, and then the second. Null for a side that wins none. */
  readonly meanByWinner: readonly [first: number | null, second: number | null];
  /** Whether best play is indifferent between picks that change it, and takes the habit's. */
  readonly followsHabit: boolean;
  /** By rising value. The chances are among the fights that end, and so sum to 1. */
  readonly distribution: readonly { readonly value: number; readonly chance: number }[];
  /** Set where there were too many values to keep. Each `value` is then the low end of a bin. */
  readonly binWidth?: number;
}

export interface MeasuredFigures extends Figures {
  readonly measures: readonly MeasureMean[];
  readonly aim: AimMean | null;
}

export function measuredFiguresOf(rulebook: Rulebook, finding: Finding): MeasuredFigures {
  return {
    ...figuresOf(finding),
    measures: measureMeansOf(rulebook, finding),
    aim: aimMeanOf(rulebook, finding),
  };
}

export function aimMeanOf({ aim }: Rulebook, finding: Finding): AimMean | null {
  return aim && { formula: aim.formula, ...meanOf(finding, finding.tally.aim) };
}

function measureMeansOf({ measures }: Rulebook, finding: Finding): MeasureMean[] {
  return measures.map(({ name }, index) => ({ name, ...measureMeanOf(finding, index) }));
}

export function measureMeanOf(finding: Finding, measure: number): Omit<MeasureMean, "name"> {
  return meanOf(finding, finding.tally.measures[measure]);
}

function meanOf(finding: Finding, histogram: Histogram | undefined): Omit<MeasureMean, "name"> {
  if (!histogram?.weights.size) {
    return { mean: null, uncertainty: 0 };
  }
  const entries = entriesOf(histogram);
  const [low, high] = [entries[0][0], entries[entries.length - 1][0]];
  const count = totalOf(histogram);
  const mean = histogram.sum / count;
  if (finding.dice && finding.method === "sampled") {
    const scatter = entries.reduce((all, [value, weight]) => all + weight * (value - mean) ** 2, 0);
    return { mean, uncertainty: meanError({ count, mean, scatter, low, high }) };
  }
  // What the solver leaves unresolved is taken to end in values no larger than those that it met.
  const largest = Math.max(-low, high);
  const unresolved = figuresOf(finding).uncertainty / endedWeightOf(finding.tally);
  return { mean, uncertainty: 2 * largest * unresolved };
}

export function measureOddsOf(rulebook: Rulebook, finding: Finding): MeasureOdds[] {
  return measureMeansOf(rulebook, finding).map((mean, index) => {
    const { measures, measuresByWinner, outcomes, leftToHabit } = finding.tally;
    const histogram = measures[index];
    const meanIf = (won: Outcome): number | null =>
      outcomes[won] > 0 ? (measuresByWinner[won][index] ?? 0) / outcomes[won] : null;
    const meanByWinner = [meanIf(Outcome.first), meanIf(Outcome.second)] as const;
    const followsHabit = leftToHabit.includes(index);
    if (!histogram) {
      return { ...mean, meanByWinner, followsHabit, distribution: [] };
    }
    const total = totalOf(histogram);
    const { power } = histogram;
    return {
      ...mean,
      meanByWinner,
      followsHabit,
      distribution: entriesOf(histogram).map(([value, weight]) => ({
        value,
        chance: weight / total,
      })),
      ...(power === null ? {} : { binWidth: withoutRoundingError(10 ** power) }),
    };
  });
}

function totalOf({ weights }: Histogram): number {
  return [...weights.values()].reduce((sum, weight) => sum + weight);
}
