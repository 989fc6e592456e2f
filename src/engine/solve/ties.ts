import type { Histogram } from "../histogram.js";
import type { Simulator } from "../play/simulator.js";
import { endedWeightOf, type Tally } from "../tally.js";
import type { Work } from "../work.js";
import type { BestPlay } from "./best/best-play.js";
import { ChainSolver } from "./chain-solver.js";
import { type PickTable, PLAYERS, type Player, withPicksMade } from "./minimax/choice-chain.js";
import { OverBudget } from "./support/budget.js";

/** Options whose worths differ by less than this share of all results are of equal worth. */
const TIE = 1e-12;
/** A mean that moves by less than this share of itself, or of 1, is the same. */
const SAME = 1e-6;

/**
 * Among picks of equal worth, best play takes the habit's. This follows the match again with all of
 * them taken in part, and gives the indexes of the measures that then differ from the tally's.
 */
export function* measuresLeftToHabit(
  best: BestPlay,
  simulator: Simulator,
  tally: Tally,
): Work<number[]> {
  let hasTie = false;
  let latest = { state: -1, mixes: [] as (number[] | null)[] };
  const weightOf = (state: number, table: PickTable, player: Player, option: number): number => {
    if (latest.state !== state) {
      latest = { state, mixes: tiedMixesAt(best, state, table) };
      hasTie ||= latest.mixes.some(Boolean);
    }
    return latest.mixes[player]?.[option] ?? best.weightOf(state, table, player, option);
  };
  const chain = withPicksMade(best.graph.chain, { weightOf }, PLAYERS);
  try {
    const other = hasTie ? yield* new ChainSolver(best.graph, simulator, chain).run(false) : null;
    const meanIn = (sums: Tally, histogram?: Histogram): number =>
      (histogram?.sum ?? NaN) / endedWeightOf(sums);
    return tally.measures.flatMap((histogram, measure) => {
      const mean = meanIn(tally, histogram);
      const moved = other ? meanIn(other, other.measures[measure]) - mean : 0;
      return Math.abs(moved) > SAME * Math.max(1, Math.abs(mean)) ? measure : [];
    });
  } catch (error) {
    if (error instanceof OverBudget) {
      return [];
    }
    throw error;
  }
}

/** By player, a mix of the options that lose nothing against any reply. Null where there is one at most. */
function tiedMixesAt(best: BestPlay, state: number, table: PickTable): (number[] | null)[] {
  const { counts } = table;
  const results = best.pairResults(state, table);
  const [result, isKnown] = [best.resultAt(state), best.doubtAfter(state) <= best.tolerance];
  return PLAYERS.map((player) => {
    // The shares are uneven, so that two picks on either side of the habit's do not cancel out.
    const shares = Array.from({ length: counts[player] }, (_, option) => Math.sqrt(option + 2));
    results.forEach((after, pair) => {
      if ((player === 0 ? result - after : after - result) > TIE * best.span) {
        shares[player === 0 ? Math.floor(pair / counts[1]) : pair % counts[1]] = 0;
      }
    });
    const total = shares.reduce((sum, share) => sum + share);
    return isKnown && shares.filter(Boolean).length > 1 ? shares.map((it) => it / total) : null;
  });
}
