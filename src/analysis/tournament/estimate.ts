import { Random } from "../../core/random.js";
import { Outcome } from "../../engine/outcome.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import { sample } from "../../engine/play/sample.js";
import type { Work } from "../../engine/work.js";
import type { Game, Side } from "../../rules/model.js";
import { wilson } from "../odds/wilson.js";
import { type Groups, type Standing, scoreOf } from "./standings.js";

/** Standings from fights against random rivals. Their counts are of those fights. */
export interface ProvisionalTournament {
  readonly fights: number;
  /** The best first. */
  readonly standings: readonly Standing[];
}

const FEWEST_PASSES = 4;
const SAMPLING_MS = 200;

/**
 * Samples the grid for a moment. In each pass, every entrant is listed first against the one a
 * random distance further down the list, so each also plays once as the second.
 */
export function* estimateStandings(
  game: Game,
  entrants: readonly Side[],
  groups: Groups,
  seed: string,
): Work<ProvisionalTournament> {
  const table = new FighterTable(
    game,
    entrants.flatMap(({ members }) => members),
    seed,
  );
  let row = 0;
  const rows = entrants.map(({ members }) => members.map(() => row++));
  const [wins, losses] = [entrants.map(() => 0), entrants.map(() => 0)];
  const random = new Random(seed);
  const end = performance.now() + SAMPLING_MS;
  let passes = 0;
  for (; passes < FEWEST_PASSES || performance.now() < end; passes++) {
    const distance = 1 + random.below(entrants.length - 1);
    for (const a of entrants.keys()) {
      const b = (a + distance) % entrants.length;
      const simulator =
        row === entrants.length ? table.duel(a, b) : table.simulator(rows[a], rows[b]);
      const { outcomes } = yield* sample(simulator, passes, passes + 1, Infinity);
      wins[a] += outcomes[Outcome.first];
      losses[b] += outcomes[Outcome.first];
      wins[b] += outcomes[Outcome.second];
      losses[a] += outcomes[Outcome.second];
    }
  }
  const each = 2 * passes;
  const standings = entrants.map(({ name }, at) => {
    const score = scoreOf(wins[at], losses[at], each);
    const [low, high] = wilson(score * each, each);
    return {
      name,
      class: groups.names[groups.groupOf[at]] ?? null,
      wins: wins[at],
      losses: losses[at],
      draws: each - wins[at] - losses[at],
      score,
      uncertainty: Math.max(score - low, high - score),
    };
  });
  return {
    fights: passes * entrants.length,
    standings: standings.sort((a, b) => b.score - a.score),
  };
}
