import { solve } from "yalps";
import type { Work } from "../../engine/work.js";
import { type Scores, strongestFirst } from "./rivalries.js";

export interface EquilibriumPick {
  readonly name: string;
  /** How often a well-informed player picks it. */
  readonly share: number;
  /** How far under 50% it scores against that player. 0 for one that is picked. */
  readonly shortfall: number;
}

const TOLERANCE = 1e-7;
const CHALLENGERS_AT_A_TIME = 12;

/**
 * A mix of picks that nothing beats, or null if the linear program fails. Few entrants are usually
 * in it, so this solves a small game, and lets in those who beat its answer until none does.
 */
export function* equilibriumOf(
  scores: Scores,
  names: readonly string[],
): Work<EquilibriumPick[] | null> {
  const admitted: number[] = [];
  let shares: number[] = scores.map(() => 1 / scores.length);
  for (;;) {
    const mix = shares;
    const leads = scores.map((row) => row.reduce((sum, score, b) => sum + score * mix[b], -0.5));
    const challengers = [...scores.keys()]
      .filter((entrant) => leads[entrant] > TOLERANCE)
      .sort((a, b) => leads[b] - leads[a]);
    if (challengers.length === 0) {
      return strongestFirst(scores)
        .map((a) => ({
          name: names[a],
          share: mix[a],
          shortfall: leads[a] < -TOLERANCE ? -leads[a] : 0,
        }))
        .sort((a, b) => b.share - a.share || a.shortfall - b.shortfall);
    }
    if (challengers.some((entrant) => admitted.includes(entrant))) {
      return null;
    }
    admitted.push(...challengers.slice(0, CHALLENGERS_AT_A_TIME));
    shares = mixAmong(scores, admitted);
    yield admitted.length / scores.length;
  }
}

/** The most weight that holds every reply to 1, scaled to a whole. Adding 1 keeps it bounded. */
function mixAmong(scores: Scores, admitted: readonly number[]): number[] {
  const TOTAL = -1;
  const { variables, result } = solve(
    {
      direction: "maximize",
      objective: TOTAL,
      constraints: admitted.map((reply) => [reply, { max: 1 }] as const),
      variables: admitted.map((pick) => {
        const replies = admitted.map((reply) => [reply, 1 + scores[reply][pick]] as const);
        return [pick, [[TOTAL, 1] as const, ...replies]] as const;
      }),
    },
    { precision: 1e-11, maxPivots: 50_000 },
  );
  const weights = new Map(variables);
  // A failed solve gives an even mix, which someone already admitted then beats.
  return scores.map((_, pick) =>
    weights.size > 0 ? (weights.get(pick) ?? 0) / result : 1 / scores.length,
  );
}
