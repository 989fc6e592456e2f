import { addHistogram, addValue, emptyHistogram, type Histogram } from "./histogram.js";
import { type FightReadings, hasEnded, OUTCOME_NAMES, type Outcome } from "./outcome.js";

/** Sums over a match's fights, each weighted by 1 if sampled, or by its probability if solved. */
export interface Tally {
  /** By outcome. */
  readonly outcomes: number[];
  /** `rounds` and `margin` are summed over the fights that end. */
  rounds: number;
  margin: number;
  /** The lists from here to `entered` are by fighter, of those whom the sides list. */
  readonly standing: number[];
  readonly health: number[];
  /** Each fighter's own, and no sum. For one of a later wave, the health that it would have had as the fight began. */
  readonly startHealth: number[];
  /** How much more than its `startHealth` it entered with. */
  readonly startHealthGained: number[];
  /** Whether it entered, summed over all the fights, ended or not. It is kept only where some fighters enter late. */
  readonly entered: number[];
  /** By measure. Empty until a fight ends. */
  readonly measures: Histogram[];
  /** For the fights that the first side wins, and then the second: each measure's sum. */
  readonly measuresByWinner: readonly number[][];
  /** Empty without an aim, or until a fight ends. */
  readonly aim: Histogram;
  /** Under best play, the measures that differ between picks of equal worth. Found only beside `lengths`. */
  leftToHabit: readonly number[];
  /** By the label given to `endFight`. */
  readonly endings: Map<string, number>;
  /** Sampled only, for the uncertainty of the means. */
  roundsSquared: number;
  marginSquared: number;
  /** By the round in which they end. Null where that was not worked out. */
  lengths: Map<number, number> | null;
  /** Indexes into `abilitiesOf`. */
  fired: number[];
  /** Whether a side that does not play by habit has had several options. */
  metChoice: boolean;
  effort: number;
}

export function emptyTally(fighters: number): Tally {
  const zeros = (length: number): number[] => Array.from({ length }, () => 0);
  return {
    outcomes: zeros(OUTCOME_NAMES.length),
    rounds: 0,
    margin: 0,
    standing: zeros(fighters),
    health: zeros(fighters),
    startHealth: zeros(fighters),
    startHealthGained: zeros(fighters),
    entered: zeros(fighters),
    measures: [],
    measuresByWinner: [[], []],
    aim: emptyHistogram(),
    leftToHabit: [],
    endings: new Map(),
    roundsSquared: 0,
    marginSquared: 0,
    lengths: new Map(),
    fired: [],
    metChoice: false,
    effort: 0,
  };
}

export function weightOf(tally: Tally): number {
  return tally.outcomes.reduce((sum, weight) => sum + weight);
}

export function endedWeightOf({ outcomes }: Tally): number {
  return outcomes.reduce(
    (sum, weight, outcome) => (hasEnded(outcome as Outcome) ? sum + weight : sum),
    0,
  );
}

export function addReadings(
  tally: Tally,
  outcome: Outcome,
  { measures, ending }: FightReadings,
  aim: number | null,
  weight: number,
): void {
  if (ending !== null) {
    tally.endings.set(ending, (tally.endings.get(ending) ?? 0) + weight);
  }
  if (aim !== null) {
    addValue(tally.aim, aim, weight);
  }
  const sums = tally.measuresByWinner.at(outcome);
  measures.forEach((value, measure) => {
    if (sums) {
      sums[measure] = (sums[measure] ?? 0) + value * weight;
    }
    tally.measures[measure] ??= emptyHistogram();
    addValue(tally.measures[measure], value, weight);
  });
}

/** Adds a later batch of the same match. */
export function addTally(tally: Tally, batch: Tally): Tally {
  for (const key of ["outcomes", "standing", "health", "startHealthGained", "entered"] as const) {
    batch[key].forEach((weight, index) => {
      tally[key][index] += weight;
    });
  }
  for (const key of ["rounds", "roundsSquared", "margin", "marginSquared", "effort"] as const) {
    tally[key] += batch[key];
  }
  for (const [rounds, weight] of batch.lengths ?? []) {
    tally.lengths?.set(rounds, (tally.lengths.get(rounds) ?? 0) + weight);
  }
  for (const [ending, weight] of batch.endings) {
    tally.endings.set(ending, (tally.endings.get(ending) ?? 0) + weight);
  }
  batch.measures.forEach((histogram, measure) => {
    tally.measures[measure] ??= emptyHistogram();
    addHistogram(tally.measures[measure], histogram);
  });
  tally.measuresByWinner.forEach((sums, winner) => {
    batch.measuresByWinner[winner].forEach((sum, measure) => {
      sums[measure] = (sums[measure] ?? 0) + sum;
    });
  });
  addHistogram(tally.aim, batch.aim);
  tally.fired = [...new Set([...tally.fired, ...batch.fired])];
  tally.metChoice ||= batch.metChoice;
  return tally;
}

/** The same fights, told with the second side listed first. Nobody may enter them late. */
export function swappedTally(tally: Tally, firstCount: number): Tally {
  const swapped = (byFighter: number[]): number[] => [
    ...byFighter.slice(firstCount),
    ...byFighter.slice(0, firstCount),
  ];
  const [first, second, ...undecided] = tally.outcomes;
  return {
    ...tally,
    outcomes: [second, first, ...undecided],
    margin: 0 - tally.margin,
    standing: swapped(tally.standing),
    health: swapped(tally.health),
    startHealth: swapped(tally.startHealth),
  };
}
