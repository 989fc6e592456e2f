import type { FighterState } from "../../core/events.js";
import type { Replay } from "../../report/fight/replay.js";

/** How everyone stands once `at` steps have been played. */
export function statesAt({ cast, steps }: Replay, at: number): readonly FighterState[] {
  return steps[at - 1]?.states ?? cast.map(({ start }) => start);
}

/** Who is in the fight once `at` steps have been played. */
export function presentAt({ steps, presentAtStart }: Replay, at: number): readonly boolean[] {
  return steps[at - 1]?.present ?? presentAtStart;
}

/** The indexes of a side's fighters and summons. */
export function sideOf({ cast }: Replay, side: number): number[] {
  return [...cast.keys()].filter((fighter) => cast[fighter].side === side);
}
