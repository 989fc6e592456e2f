import type { Rulebook } from "../../rules/model.js";

/**
 * The first side's result as it is told to a side, whose index is 0 or 1. Each has a score of its own.
 * An aim is told as it is to both, so the second side wants it low.
 */
export function ownResult({ aim }: Pick<Rulebook, "aim">, side: number, result: number): number {
  return aim ? result : asChance(side === 0 ? result : 1 - result);
}

/** Rounding can take a sum of chances just past 0 or 1, and so can an estimate. */
export function asChance(sum: number): number {
  return Math.max(0, Math.min(1, sum));
}
