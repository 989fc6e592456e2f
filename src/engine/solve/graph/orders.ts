import { grouped } from "../../../core/text.js";
import { type Budget, OverBudget } from "../support/budget.js";
import type { Ways } from "./ways.js";

export interface RolledOrder {
  readonly fighters: readonly number[];
  readonly chance: number;
}

/** Seven fighters in any order. */
const MOST_ORDERS = 5_040;

/**
 * The chance of each order of initiative, given how each fighter's score can fall. It builds orders
 * from the front, carrying the chance of each score that the latest fighter may have had. Unless
 * ties are random, they go to whoever is first in `scores`.
 */
export function ordersOf(
  scores: ReadonlyMap<number, Ways>,
  randomTies: boolean,
  budget: Budget,
): RolledOrder[] {
  const answers = [...scores.values()].flatMap(({ ways }) => ways.map(({ answer }) => answer));
  const levels = new Map(
    [...new Set(answers)].sort((a, b) => b - a).map((score, level) => [score, level]),
  );
  const chances = new Map<number, Float64Array>();
  for (const [fighter, { ways }] of scores) {
    const byLevel = new Float64Array(levels.size);
    for (const { answer, chance } of ways) {
      byLevel[levels.get(answer) ?? 0] += chance;
    }
    chances.set(fighter, byLevel);
  }
  const deepest = new Map(
    [...chances].map(([fighter, byLevel]) => [
      fighter,
      byLevel.findLastIndex((chance) => chance > 0),
    ]),
  );
  const listed = [...scores.keys()];
  const mayTie = (earlier: number, later: number): boolean =>
    randomTies || listed.indexOf(earlier) < listed.indexOf(later);

  const orders: RolledOrder[] = [];
  // `ties[k][level]` is the chance of the order so far, with its last k + 1 fighters tied at that level.
  const extend = (placed: number[], ties: Float64Array[], waiting: number[]): void => {
    if (waiting.length === 0) {
      if (
        orders.push({ fighters: placed, chance: ties.reduce((sum, run) => sum + total(run), 0) }) >
        MOST_ORDERS
      ) {
        throw new OverBudget(
          `the fighters can take their turns in more than ${grouped(MOST_ORDERS)} orders`,
        );
      }
    }
    for (const next of waiting) {
      const rest = waiting.filter((fighter) => fighter !== next);
      budget.spendArithmetic(20 * (levels.size * (ties.length + 1) + waiting.length));
      // Those still waiting must be able to come after.
      const lowest = Math.min(
        ...rest.map((later) => (deepest.get(later) ?? 0) - Number(!mayTie(next, later))),
      );
      const own = (chances.get(next) ?? new Float64Array()).map((chance, level) =>
        level <= lowest ? chance : 0,
      );
      let higher = placed.length === 0 ? 1 : 0;
      const untied = own.map((chance, level) => {
        const share = chance * higher;
        higher += ties.reduce((sum, run) => sum + run[level], 0);
        return share;
      });
      // Shuffled, a tie of n falls in one given order once in n! times.
      const tied = mayTie(placed.at(-1) ?? 0, next)
        ? ties.map((run, k) =>
            run.map((chance, level) => (chance * own[level]) / (randomTies ? k + 2 : 1)),
          )
        : [];
      if ([untied, ...tied].some((run) => total(run) > 0)) {
        extend([...placed, next], [untied, ...tied], rest);
      }
    }
  };
  extend([], [], listed);
  return orders;
}

function total(chances: Float64Array): number {
  return chances.reduce((sum, chance) => sum + chance, 0);
}
