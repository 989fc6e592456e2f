import { withoutRoundingError } from "../../core/rounding.js";
import { type Inputs, leastSquares, predict } from "../build/least-squares.js";

/** A match between two builds: how much more the first paid of each price, and what it scored. */
export interface Bout {
  readonly inputs: Inputs;
  readonly score: number;
}

const ITERATIONS = 10;
const RIDGE = 0.02;
/** Scores are drawn this far in from 0 and 1, whose log-odds are infinite. */
const INSET = 0.01;
const FOLDS = 8;
/** Student's t for 95% of a mean of `FOLDS` values. */
const T95 = 2.365;

/**
 * What each ware is worth, on the scale of these prices. It fits a logistic model by reweighted least
 * squares: the log-odds of a score are the sum of what the first build has more of, each by its weight.
 *
 * Where every build takes as many of some wares, as in a team of a fixed size, the bouts show only how
 * those differ. So the weights are drawn a little toward a multiple of the prices, and one that is
 * large enough to keep most of them above 0.
 */
export function worthsIn(bouts: readonly Bout[], prices: readonly number[]): number[] {
  const total = sum(prices);
  const ridge = [...prices, 0].map(() => RIDGE);
  let weights = ridge.map(() => 0);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const own = weights.slice(0, -1);
    const mean = sum(own) / own.length;
    const spread = Math.sqrt(sum(own.map((it) => (it - mean) ** 2)) / own.length);
    const scale = (Math.max(mean, 2 * spread) * own.length) / total;
    const prior = [...prices.map((price) => price * scale), 0];
    const seen = bouts.map(({ inputs, score }) => {
      const odds = predict(inputs, weights);
      const expected = 1 / (1 + Math.exp(-odds));
      const weight = Math.max(INSET, expected * (1 - expected));
      const miss = INSET + (1 - 2 * INSET) * score - expected;
      return { inputs, weight, output: odds + miss / weight - predict(inputs, prior) };
    });
    weights = leastSquares(seen, ridge).map((weight, at) => prior[at] + weight);
  }
  const useful = sum(weights.slice(0, -1).map((weight) => Math.max(0, weight)));
  return prices.map((price, at) => (useful > 0 ? (weights[at] * total) / useful : price));
}

/** The 95% error of each worth, by the jackknife: how it moves when an eighth of the bouts are left out. */
export function errorsIn(bouts: readonly Bout[], prices: readonly number[]): number[] {
  const fits = Array.from({ length: FOLDS }, (_, fold) =>
    worthsIn(
      bouts.filter((_, at) => at % FOLDS !== fold),
      prices,
    ),
  );
  return prices.map((_, ware) => {
    const mean = sum(fits.map((fit) => fit[ware])) / FOLDS;
    const scatter = sum(fits.map((fit) => (fit[ware] - mean) ** 2));
    return T95 * Math.sqrt((scatter * (FOLDS - 1)) / FOLDS);
  });
}

/** Multiples of `step` within the bounds, as near to the worths' proportions as add up to `total`. */
export function pricesFor(
  worths: readonly number[],
  total: number,
  step: number,
  [low, high]: readonly [number, number],
): number[] {
  const [least, most] = [Math.ceil(low / step - 1e-9), Math.floor(high / step + 1e-9)];
  const wanted = Math.round(total / step);
  const scaledBy = (scale: number): number[] =>
    worths.map((worth) => Math.max(least, Math.min(most, (scale * worth) / step)));
  let [below, above] = [0, 1e6];
  while (above - below > 1e-9) {
    const middle = (below + above) / 2;
    [below, above] = sum(scaledBy(middle)) < wanted ? [middle, above] : [below, middle];
  }
  const exact = scaledBy(above);
  const steps = exact.map(Math.floor);
  // What rounding down took is given back to those that lost most, and then to any that have room.
  const order = [...steps.keys()].sort((a, b) => (exact[b] % 1) - (exact[a] % 1));
  for (let room = order; room.length > 0; ) {
    room = room.filter((ware) => steps[ware] < most).slice(0, Math.max(0, wanted - sum(steps)));
    for (const ware of room) {
      steps[ware]++;
    }
  }
  return steps.map((count) => withoutRoundingError(count * step));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
