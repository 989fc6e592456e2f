import type { FighterState, FightResult } from "../../core/events.js";
import type { Replay } from "../../report/replay.js";

/** How everyone stands once `at` steps have been played. */
export function statesAt(result: FightResult, replay: Replay, at: number): readonly FighterState[] {
  return replay.steps[at - 1]?.states ?? result.fighters.map(({ start }) => start);
}

/** The indexes of a side's fighters. */
export function sideOf({ fighters }: FightResult, side: number): number[] {
  return [...fighters.keys()].filter((fighter) => fighters[fighter].side === side);
}
