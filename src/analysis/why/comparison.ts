import { hasEnded, Outcome } from "../../engine/outcome.js";
import type { Simulator } from "../../engine/play/simulator.js";
import type { Work } from "../../engine/work.js";
import type { Estimate } from "../assess/estimate.js";
import { chanceError } from "../assess/intervals.js";
import type { MeasuredFigures, MeasureMean } from "../assess/measures.js";
import type { Method } from "../assess/method.js";
import { patienceFor } from "../assess/patience.js";
import { type Baseline, type Fights, playAsBefore, playFights, relearn } from "./baseline.js";
import { Differences } from "./differences.js";

/** A measure's mean after an edit. */
export interface EditedMeasure extends MeasureMean {
  /** How much the edit adds to it, and the error of that. Null where either match has no mean. */
  readonly change: number | null;
  readonly changeUncertainty: number;
}

/** An edited match beside the match as it is. */
export interface Comparison {
  readonly first: number;
  readonly second: number;
  readonly margin: number | null;
  readonly uncertainty: number;
  /** What the edit adds to each side's chance. */
  readonly gains: readonly [first: Estimate, second: Estimate];
  readonly measures: readonly EditedMeasure[];
  readonly isSampled: boolean;
}

const FIGHTS_A_LOOK = 500;
/** An edit's fights take at least this much effort before they stop early, so a cheap match gets them all. */
const LEAST_EFFORT = { usual: 400_000, learned: 4_000_000 };
/** A change is clear once it is this many times its error. */
const CLEAR = 2;

/** For matches that were assessed apart, whose errors add up. */
export function compareFigures(before: MeasuredFigures, after: MeasuredFigures): Comparison {
  const uncertainty = before.uncertainty + after.uncertainty;
  const { first, second, margin } = after;
  return {
    first,
    second,
    margin,
    uncertainty: after.uncertainty,
    gains: [
      { value: first - before.first, uncertainty },
      { value: second - before.second, uncertainty },
    ],
    measures: after.measures.map((measure, index) => {
      const old = before.measures[index];
      const change = measure.mean === null || old.mean === null ? null : measure.mean - old.mean;
      return { ...measure, change, changeUncertainty: measure.uncertainty + old.uncertainty };
    }),
    isSampled: after.method === "sampled" && after.uncertainty > 0,
  };
}

/**
 * Plays the fights of a sampled match again with an edit. If it `mayStop`, it does so once each
 * change is clear, or is known as closely as two whole samples under different luck would give it.
 */
export function* compareFights(
  baseline: Baseline,
  { size, first: kept }: NonNullable<Baseline["sample"]>,
  simulators: { readonly unedited: Simulator; readonly edited: Simulator },
  method: Method,
  mayStop: boolean,
): Work<Comparison> {
  const { figures, patience } = baseline;
  playAsBefore(simulators.unedited, baseline.policy);
  yield* relearn(simulators.edited, baseline, method);
  const pairs = new FightPairs(figures, size);
  const width = 1 + figures.measures.length;
  const leastEffort = LEAST_EFFORT[baseline.policy ? "learned" : "usual"];
  let ownPatience: number | null = null;
  for (let from = 0, effort = 0; from < size && effort < method.effort; from += FIGHTS_A_LOOK) {
    const to = Math.min(size, from + FIGHTS_A_LOOK);
    const before =
      to <= kept.outcomes.length
        ? { outcomes: kept.outcomes.subarray(from), readings: kept.readings.subarray(from * width) }
        : yield* playFights(simulators.unedited, from, to, patience, true);
    let after: Fights = yield* playFights(
      simulators.edited,
      from,
      to,
      ownPatience ?? patience,
      true,
    );
    // The edit may only have made fights longer, and then they must be followed further.
    if (
      ownPatience === null &&
      figures.unresolved === 0 &&
      after.outcomes.includes(Outcome.unresolved)
    ) {
      ownPatience = Math.max(patience, yield* patienceFor(simulators.edited));
      after = yield* playFights(simulators.edited, from, to, ownPatience, true);
    }
    pairs.add(before, after);
    effort += after.effort;
    if (mayStop && effort > leastEffort && isSettled(figures, pairs.comparison())) {
      break;
    }
    yield to / size;
  }
  return pairs.comparison();
}

function isSettled(before: MeasuredFigures, { gains, measures }: Comparison): boolean {
  const isKnown = (change: number, error: number, ownError: number): boolean =>
    error <= Math.max(Math.SQRT2 * ownError, Math.abs(change) / CLEAR);
  return (
    gains.every(({ value, uncertainty }) => isKnown(value, uncertainty, before.uncertainty)) &&
    measures.every(({ change, changeUncertainty }, index) =>
      isKnown(change ?? Infinity, changeUncertainty, before.measures[index].uncertainty),
    )
  );
}

/** An edit's figures are the match's, from all its `size` fights, plus the differences in those played again. */
class FightPairs {
  private readonly figures: MeasuredFigures;
  private readonly size: number;
  private readonly wins: readonly Differences[] = [new Differences(1), new Differences(1)];
  /** Of the margin, and then of each measure: the match's mean, and the differences. */
  private readonly means: readonly number[];
  private readonly readings: readonly Differences[];
  private played: number = 0;
  private ended: number = 0;

  constructor(figures: MeasuredFigures, size: number) {
    this.figures = figures;
    this.size = size;
    this.means = [figures.margin, ...figures.measures.map(({ mean }) => mean)].map((it) => it ?? 0);
    this.readings = this.means.map(() => new Differences(0));
  }

  add(before: Omit<Fights, "effort">, after: Fights): void {
    const { wins, means, readings } = this;
    for (let fight = 0, at = 0; fight < after.outcomes.length; fight++) {
      const [old, now] = [before.outcomes[fight] as Outcome, after.outcomes[fight] as Outcome];
      wins[0].add(Number(now === Outcome.first) - Number(old === Outcome.first));
      wins[1].add(Number(now === Outcome.second) - Number(old === Outcome.second));
      // A mean is over the fights that end, so one that does not counts as if it had the mean.
      for (let reading = 0; reading < means.length; reading++, at++) {
        const oldValue = hasEnded(old) ? before.readings[at] : means[reading];
        readings[reading].add((hasEnded(now) ? after.readings[at] : means[reading]) - oldValue);
      }
      this.played++;
      this.ended += Number(hasEnded(now));
    }
  }

  comparison(): Comparison {
    const { figures, size, played, ended } = this;
    const withSkipped = (own: number, ofChange: number): number =>
      Math.hypot(own, ofChange * Math.sqrt(1 - played / size));
    const [gain, otherGain] = this.wins.map(({ mean, error }) => ({
      value: mean,
      uncertainty: error,
    }));
    const [first, second] = [figures.first + gain.value, figures.second + otherGain.value].map(
      (chance) => Math.max(0, Math.min(1, chance)),
    );
    const [margin, ...measures] = this.readings.map(({ mean, error }, reading) => {
      const [change, uncertainty] = [(mean * played) / ended, (error * played) / ended];
      return ended > 0 ? { mean: this.means[reading] + change, change, uncertainty } : null;
    });
    return {
      first,
      second,
      margin: margin?.mean ?? null,
      uncertainty: Math.max(
        withSkipped(chanceError(first * size, size), gain.uncertainty),
        withSkipped(chanceError(second * size, size), otherGain.uncertainty),
      ),
      gains: [gain, otherGain],
      measures: figures.measures.map(({ name, mean, uncertainty }, index) => {
        const after = measures[index];
        return {
          name,
          mean: after?.mean ?? null,
          uncertainty: after ? uncertainty + after.uncertainty : 0,
          change: after && mean !== null ? after.change : null,
          changeUncertainty: after?.uncertainty ?? 0,
        };
      }),
      isSampled: true,
    };
  }
}
