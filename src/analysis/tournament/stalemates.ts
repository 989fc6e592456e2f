import { WhoWinsError } from "../../core/error.js";
import type { Match } from "../../engine/lineup.js";
import { Outcome } from "../../engine/outcome.js";
import { Ring } from "../../engine/play/ring.js";
import type { Work } from "../../engine/work.js";
import type { Game, Side } from "../../rules/model.js";
import type { GridTotals, Stall } from "./grid-totals.js";

export interface Stalemate {
  readonly first: string;
  readonly second: string;
  readonly ending: Stall;
  readonly chance: number;
  /** Whether it is proved that these fights would never end, even with no cap. */
  readonly proved: boolean;
}

/** How many fights nobody won though both sides stood, by ending, and the first 100 pairs. */
export interface Stalemates extends Readonly<Record<Stall, number>> {
  readonly pairs: readonly Stalemate[];
}

/** What may be spent on playing capped fights on, in the units of `Bout.effort`. */
const PROOF_EFFORT = 20_000_000;

export function* stalematesOf(
  game: Game,
  entrants: readonly Side[],
  totals: GridTotals,
): Work<Stalemates> {
  const pairs: Stalemate[] = [];
  let spent = 0;
  for (const { ending, chance, ...pair } of totals.stalled) {
    const match = { first: entrants[pair.first], second: entrants[pair.second] };
    const trial = ending === "cap" && !totals.dice && spent < PROOF_EFFORT && playOn(game, match);
    spent += trial ? trial.effort : 0;
    const proved = trial ? trial.endless : ending === "endless";
    pairs.push({ first: match.first.name, second: match.second.name, ending, chance, proved });
    yield pairs.length / totals.stalled.length;
  }
  return {
    endless: totals.total(Outcome.endless),
    cap: totals.total(Outcome.cap),
    unresolved: totals.total(Outcome.unresolved),
    pairs,
  };
}

function playOn(game: Game, match: Match): { endless: boolean; effort: number } {
  const { bout } = Ring.forMatch({ ...game, rounds: null }, match, "");
  try {
    return { endless: bout.play() === Outcome.endless, effort: bout.effort };
  } catch (error) {
    // A fault that lies beyond the cap is no fault in the game as it is.
    if (error instanceof WhoWinsError) {
      return { endless: false, effort: bout.effort };
    }
    throw error;
  }
}
