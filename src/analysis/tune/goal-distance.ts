import type { Range } from "../../rules/goals/model.js";
import type { Game } from "../../rules/model.js";
import { type Aim, distanceTo } from "../goals/resolve.js";
import { bindingRange } from "../goals/verdict.js";
import { type Fixtures, READING, Reading } from "./match-results.js";

/** One figure that a goal bounds, as a weighted sum of readings. */
interface Sum {
  readonly base: number;
  readonly weight: number;
  /** The readings that count for it, and those that count against. */
  readonly plus: number[];
  readonly minus: number[];
}

interface Needle {
  readonly value: Sum;
  /** Moves even while no fight changes hands. */
  readonly trend: Sum | null;
  readonly noises: number[];
}

/** How far off a figure counts that does not exist, since the rules fail or no fight ends. */
const HOPELESS = 100;

/** Reads how far one goal is from being met. */
export class Gauge {
  /** 0 if it is met. Otherwise about the share by which its figures miss. */
  gap: number = 0;
  /** The same by the trends, and squared, for a search to follow. */
  strain: number = 0;
  private readonly readings: Float64Array;
  private readonly range: Range;
  private readonly scale: number;
  private readonly needles: readonly Needle[];

  constructor(game: Game, aim: Aim, fixtures: Fixtures) {
    const { range, measure } = aim.goal;
    this.readings = fixtures.readings;
    this.range = bindingRange(aim.goal);
    this.scale =
      measure === "rounds"
        ? 0.25 / Math.max(1, range.low, range.high === Infinity ? 0 : range.high)
        : 1;
    this.needles = needlesOf(game, aim, fixtures);
  }

  /** A sampled figure must clear the bounds by `caution` times its uncertainty. */
  read(caution: number): void {
    const { range, scale } = this;
    this.gap = 0;
    this.strain = 0;
    for (const needle of this.needles) {
      const value = this.total(needle.value);
      const noise = caution > 0 ? caution * this.noiseOf(needle) : 0;
      const miss = Math.max(distanceTo(range, value - noise), distanceTo(range, value + noise));
      const gap = Number.isNaN(value) ? HOPELESS : miss * scale;
      const trend =
        needle.trend && gap < HOPELESS ? distanceTo(range, this.total(needle.trend)) : gap;
      this.gap += gap;
      this.strain += (gap * gap + trend * trend) / 2;
    }
  }

  private total({ base, weight, plus, minus }: Sum): number {
    const { readings } = this;
    let sum = 0;
    for (let index = 0; index < plus.length; index++) {
      sum += readings[plus[index]];
    }
    for (let index = 0; index < minus.length; index++) {
      sum -= readings[minus[index]];
    }
    return base + weight * sum;
  }

  private noiseOf({ noises }: Needle): number {
    const variance = noises.reduce((sum, at) => sum + this.readings[at] ** 2, 0);
    return Math.sqrt(variance) / noises.length;
  }
}

function needlesOf({ fighters }: Game, { goal, matches }: Aim, fixtures: Fixtures): Needle[] {
  if (goal.of === "match") {
    const [listed, ...swapped] = matches.map((match) => fixtures.placeOf(match));
    return [needleFor(goal.measure, [listed], swapped)];
  }
  const rows = [...fighters.keys()];
  const cells = (firsts: readonly number[], seconds: readonly number[]): number[] =>
    firsts.flatMap((a) => seconds.flatMap((b) => (a === b ? [] : (a * rows.length + b) * READING)));
  if (goal.of === "tournament") {
    return [needleFor("draws", cells(rows, rows), [])];
  }
  const groupOf = (row: number): number => (goal.of === "class" ? fighters[row].class : row);
  return [...new Set(rows.map(groupOf))].map((group) => {
    const [own, others] = [true, false].map((is) =>
      rows.filter((row) => (groupOf(row) === group) === is),
    );
    return needleFor("score", cells(own, others), cells(others, own));
  });
}

/** The mean of a measure over the fixtures in which its subject is listed first, and second. */
function needleFor(measure: Aim["goal"]["measure"], firsts: number[], seconds: number[]): Needle {
  const weight = 1 / (firsts.length + seconds.length);
  const at = (asFirst: number | null, asSecond: number | null = asFirst): number[] => [
    ...(asFirst === null ? [] : firsts.map((place) => place + asFirst)),
    ...(asSecond === null ? [] : seconds.map((place) => place + asSecond)),
  ];
  const [wins, losses] = [at(Reading.first, Reading.second), at(Reading.second, Reading.first)];
  const trend = {
    base: 0.5,
    weight: weight / 2,
    plus: at(Reading.lean, null),
    minus: at(null, Reading.lean),
  };
  const noises = at(Reading.noise);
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
      const value = { base: 0, weight, plus: at(Reading.rounds), minus: [] };
      return { value, trend: null, noises: at(Reading.roundsNoise) };
    }
    case "margin": {
      const value = {
        base: 0,
        weight,
        plus: at(Reading.margin, null),
        minus: at(null, Reading.margin),
      };
      return { value, trend: null, noises: at(Reading.marginNoise) };
    }
  }
}
