import type { Work } from "../../engine/work.js";
import { dot, unbeatableMix } from "./matrix-game.js";
import { type Scores, strongestFirst } from "./rivalries.js";

export interface EquilibriumPick {
  readonly name: string;
  /** How often a well-informed player picks it. */
  readonly share: number;
  /** How far under 50% it scores against that player. 0 for one that is picked. */
  readonly shortfall: number;
}

const TOLERANCE = 1e-7;

/** A mix of picks that nothing beats. It is checked against every reply, and is null if one does. */
export function* equilibriumOf(
  scores: Scores,
  names: readonly string[],
): Work<EquilibriumPick[] | null> {
  const leads = scores.map((row, a) => row.map((score, b) => (score - scores[b][a]) / 2));
  const mix = yield* unbeatableMix(leads);
  const gains = leads.map((row) => dot(row, mix));
  if (!gains.every((gain) => gain <= TOLERANCE)) {
    return null;
  }
  // Without the rounding, equal shares would be sorted by their last digits.
  const rounded = (value: number): number => Number(value.toFixed(12));
  return strongestFirst(scores)
    .map((a) => ({
      name: names[a],
      share: rounded(mix[a]),
      shortfall: mix[a] === 0 && gains[a] < -TOLERANCE ? rounded(-gains[a]) : 0,
    }))
    .sort((a, b) => b.share - a.share || a.shortfall - b.shortfall);
}
