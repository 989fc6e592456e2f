import type { Goal, GoalRange, MatchStatistic } from "../../rules/goals/goals.js";
import type { Contest } from "../goals/contest.js";
import { distanceTo, isOfMeasure, type ResolvedGoal } from "../goals/resolve.js";
import { bindingRange } from "../goals/verdict.js";
import { type MatchResults, ResultField } from "./match-results.js";

/** One figure that a goal bounds, as a weighted sum of fields of the results. */
interface WeightedSum {
  readonly base: number;
  readonly weight: number;
  /** Indexes of the fields that are added, and of those that are subtracted. */
  readonly plus: number[];
  readonly minus: number[];
}

/** A measure's `field`, in the matches that start at these places, which are grouped by entrant. */
interface MeasureMean {
  readonly matches: readonly (readonly number[])[];
  readonly field: number;
}

interface BoundedFigure {
  readonly value: WeightedSum | MeasureMean;
  /** A smooth stand-in for the value, which moves even while no fight changes its winner. */
  readonly trend: WeightedSum | null;
  readonly noises: number[];
}

/** The gap of a figure that does not exist, since the rules fail or no fight ends. */
const GAP_WHERE_UNDEFINED = 100;

/** How far one goal is from being met. */
export class GoalDistance {
  /** 0 if it is met. Otherwise about the share by which its figures miss. */
  gap: number = 0;
  /** Σ (gap² + trend's gap²) / 2 over its figures. A search follows this, since it has no plateaus. */
  smoothGap: number = 0;
  private readonly fields: Float64Array;
  private readonly range: GoalRange;
  private readonly gapOf: (miss: number) => number;
  private readonly figures: readonly BoundedFigure[];

  constructor(resolved: ResolvedGoal, results: MatchResults) {
    this.fields = results.fields;
    this.range = bindingRange(resolved.goal);
    this.gapOf = gapFunctionOf(resolved.goal);
    this.figures = resolved.points.flatMap((orders) =>
      boundedFiguresOf(resolved.goal, orders, results),
    );
  }

  /** A sampled figure must clear the bounds by `safetyFactor` times its uncertainty. */
  read(safetyFactor: number): void {
    const { range, gapOf } = this;
    this.gap = 0;
    this.smoothGap = 0;
    for (const figure of this.figures) {
      const value = "field" in figure.value ? this.mean(figure.value) : this.total(figure.value);
      const noise = safetyFactor > 0 ? safetyFactor * this.noiseOf(figure) : 0;
      const miss = Math.max(distanceTo(range, value - noise), distanceTo(range, value + noise));
      const gap = Number.isNaN(value) ? GAP_WHERE_UNDEFINED : gapOf(miss);
      const trend =
        figure.trend && gap < GAP_WHERE_UNDEFINED
          ? distanceTo(range, this.total(figure.trend))
          : gap;
      this.gap += gap;
      this.smoothGap += (gap * gap + trend * trend) / 2;
    }
  }

  private total({ base, weight, plus, minus }: WeightedSum): number {
    const { fields } = this;
    let sum = 0;
    for (let index = 0; index < plus.length; index++) {
      sum += fields[plus[index]];
    }
    for (let index = 0; index < minus.length; index++) {
      sum -= fields[minus[index]];
    }
    return base + weight * sum;
  }

  /** As in a tournament, a match in which no fight ends is left out. One in which the rules fail is not. */
  private mean({ matches, field }: MeasureMean): number {
    const { fields } = this;
    let total = 0;
    for (const places of matches) {
      let [sum, count] = [0, 0];
      for (const place of places) {
        if (
          !Number.isNaN(fields[place + field]) ||
          Number.isNaN(fields[place + ResultField.first])
        ) {
          sum += fields[place + field];
          count++;
        }
      }
      total += sum / count;
    }
    return total / matches.length;
  }

  private noiseOf({ noises }: BoundedFigure): number {
    const variance = noises.reduce((sum, at) => sum + this.fields[at] ** 2, 0);
    return Math.sqrt(variance) / noises.length;
  }
}

/** Puts a miss in the figure's own units on the scale of a share, so that goals can be added up. */
function gapFunctionOf({ measure, range }: Goal): (miss: number) => number {
  const ends = [range.low, range.high].filter(Number.isFinite);
  const scale = 0.25 / Math.max(1, ...ends.map(Math.abs));
  if (measure === "mean") {
    // A mean may miss by any amount, and must still count as nearer than one that does not exist.
    return (miss) => Math.log1p(miss * scale);
  }
  return measure === "rounds" ? (miss) => miss * scale : (miss) => miss;
}

function boundedFiguresOf(
  goal: Goal,
  orders: readonly Contest[],
  results: MatchResults,
): BoundedFigure[] {
  const [start, ...swapped] = orders.map((contest) => results.placeOf(contest));
  if (goal.of === "match") {
    return isOfMeasure(goal)
      ? [meanFigureFor([[start]], results.fieldOfMeasure(goal.measureName))]
      : [figureFor(goal.measure, [start], swapped)];
  }
  const { fighters } = orders[0].game;
  const rows = [...fighters.keys()];
  const pairingsOf = (firsts: readonly number[], seconds: readonly number[]): number[] =>
    firsts.flatMap((a) =>
      seconds.flatMap((b) => (a === b ? [] : start + (a * rows.length + b) * results.entrySize)),
    );
  if (goal.of === "tournament") {
    return [figureFor("draws", pairingsOf(rows, rows), [])];
  }
  const groupOf = (row: number): number => (goal.of === "class" ? fighters[row].class : row);
  return [...new Set(rows.map(groupOf))].map((group) => {
    const [own, others] = [true, false].map((is) =>
      rows.filter((row) => (groupOf(row) === group) === is),
    );
    return isOfMeasure(goal)
      ? meanFigureFor(
          own.map((row) => pairingsOf([row], rows)),
          results.fieldOfMeasure(goal.measureName),
        )
      : figureFor("score", pairingsOf(own, others), pairingsOf(others, own));
  });
}

/** The mean over some entrants of a measure's mean in each one's matches. */
function meanFigureFor(matches: readonly (readonly number[])[], field: number): BoundedFigure {
  const noises = matches.flat().map((place) => place + field + 1);
  return { value: { matches, field }, trend: null, noises };
}

/** The mean of a figure over the matches in which its subject is listed first, and second. */
function figureFor(measure: MatchStatistic, firsts: number[], seconds: number[]): BoundedFigure {
  const weight = 1 / (firsts.length + seconds.length);
  const at = (asFirst: number | null, asSecond: number | null = asFirst): number[] => [
    ...(asFirst === null ? [] : firsts.map((place) => place + asFirst)),
    ...(asSecond === null ? [] : seconds.map((place) => place + asSecond)),
  ];
  const [wins, losses] = [
    at(ResultField.first, ResultField.second),
    at(ResultField.second, ResultField.first),
  ];
  const trend = {
    base: 0.5,
    weight: weight / 2,
    plus: at(ResultField.smoothLead, null),
    minus: at(null, ResultField.smoothLead),
  };
  const noises = at(ResultField[`${measure}Noise`]);
  switch (measure) {
    case "wins":
      return { value: { base: 0, weight, plus: wins, minus: [] }, trend, noises };
    case "score":
      return { value: { base: 0.5, weight: weight / 2, plus: wins, minus: losses }, trend, noises };
    case "draws":
      return {
        value: { base: 1, weight, plus: [], minus: [...wins, ...losses] },
        trend: null,
        noises,
      };
    case "rounds": {
      const value = { base: 0, weight, plus: at(ResultField.rounds), minus: [] };
      return { value, trend: null, noises };
    }
    case "margin": {
      const value = {
        base: 0,
        weight,
        plus: at(ResultField.margin, null),
        minus: at(null, ResultField.margin),
      };
      return { value, trend: null, noises };
    }
  }
}
