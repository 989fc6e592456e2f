import { WhoWinsError } from "../../core/error.js";
import type { Plays } from "../../core/play.js";
import type { Match } from "../../engine/lineup.js";
import { Outcome } from "../../engine/outcome.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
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

/** What may be spent on playing capped fights on, in the units of `Simulator.effort`. */
const PROOF_EFFORT = 20_000_000;

export function* stalematesOf(
  game: Game,
  entrants: readonly Side[],
  plays: Plays,
  totals: GridTotals,
): Work<Stalemates> {
  const pairs: Stalemate[] = [];
  let spent = 0;
  for (const { ending, chance, ...pair } of totals.stalled) {
    const match = { first: entrants[pair.first], second: entrants[pair.second], plays };
    const trial = ending === "cap" && spent < PROOF_EFFORT && (yield* playOn(game, match));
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

/** A fight is proved endless only if it repeats itself without the cap, and never rolls a die. */
function* playOn(game: Game, match: Match): Work<{ endless: boolean; effort: number }> {
  const { simulator } = FighterTable.forMatch({ ...game, rounds: null }, match, "");
  try {
    const outcome = yield* simulator.playWithoutDice();
    return { endless: outcome === Outcome.endless, effort: simulator.effort };
  } catch (error) {
    // A fault that lies beyond the cap is no fault in the game as it is.
    if (error instanceof WhoWinsError) {
      return { endless: false, effort: simulator.effort };
    }
    throw error;
  }
}
