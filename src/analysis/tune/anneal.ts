import type { Random } from "../../core/random.js";
import type { Work } from "../../engine/work.js";
import type { PatchEvaluator, PatchScore } from "./patch-evaluator.js";

const MOST_MOVES = 400_000;
/** With few tunables, the walk makes only this many moves for each pair of them. */
const MOVES_A_PAIR = 1_000;
/** Temperatures, as shares of the cost of a tunable's whole range. */
const HOT = 0.06;
const COLD = 0.01;
/** The price of missing the goals rises by this factor at each move that misses them. */
const PRICE_GROWTH = 1.0002;
/** How much the trends count beside the figures themselves, at the start. By the end it is 1. */
const TREND_WEIGHT = 3;

/**
 * Simulated annealing, which escapes the local minima that fights without dice are full of.
 *
 *   energy = cost + price × (gap + weight × √smoothGap)
 *
 * A move that raises the energy by ΔE is kept with chance exp(−ΔE / heat). The price rises while
 * the goals are missed and falls while they are met, which keeps the walk near the boundary, where
 * the cheapest patches lie. It proves nothing: the evaluator just remembers the best that it met.
 */
export function* anneal(evaluator: PatchEvaluator, random: Random, effort: number): Work<void> {
  const { tunables } = evaluator;
  const unit = tunables.reduce((sum, { allowed }) => sum + allowed.weight, 0) / tunables.length;
  let current = yield* evaluator.evaluateAt(evaluator.best.patch);
  const start = evaluator.effort;
  const moves = Math.min(MOST_MOVES, MOVES_A_PAIR * tunables.length ** 2);
  let price = 2 * unit;
  for (let move = 0, done = 0; done < 1; move++) {
    const heat = unit * HOT * (COLD / HOT) ** done;
    const energy = ({ cost, gap, smoothGap }: PatchScore): number =>
      cost + price * (gap + TREND_WEIGHT ** (1 - done) * Math.sqrt(smoothGap));
    const allowed = energy(current) - heat * Math.log(1 - random.fraction());
    const score = yield* evaluator.attempt(
      movesFrom(evaluator, random),
      (it) => energy(it) <= allowed,
    );
    current = energy(score) <= allowed ? score : current;
    price = Math.min(
      1e4 * unit,
      current.gap > 0 ? price * PRICE_GROWTH : price / PRICE_GROWTH ** 4,
    );
    done = Math.max(move / moves, (evaluator.effort - start) / (effort - start));
  }
}

/** A step of any size for one tunable, or part of one edit taken back, or both at once. */
function movesFrom(
  { tunables, patch }: PatchEvaluator,
  random: Random,
): [tunable: number, setting: number][] {
  const tunable = random.below(tunables.length);
  const length = Math.round((tunables[tunable].settings / 2) ** random.fraction());
  const step: [number, number] = [
    tunable,
    tunables[tunable].clamp(patch[tunable] + (random.below(2) ? length : -length)),
  ];
  const kind = random.below(3);
  let other = random.below(tunables.length);
  for (let tries = 0; tries < 20 && patch[other] === tunables[other].unedited; tries++) {
    other = random.below(tunables.length);
  }
  if (kind === 0 || other === tunable || patch[other] === tunables[other].unedited) {
    return [step];
  }
  const edit = patch[other] - tunables[other].unedited;
  // Stretching the draw makes taking all of it back a common move.
  const back = Math.sign(edit) * Math.floor((Math.abs(edit) + 1) ** (random.fraction() * 1.2));
  const retreat: [number, number] = [
    other,
    Math.abs(back) < Math.abs(edit) ? patch[other] - back : tunables[other].unedited,
  ];
  return kind === 1 ? [retreat] : [retreat, step];
}
