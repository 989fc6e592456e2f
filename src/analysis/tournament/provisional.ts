import { hasBestPlay, hasLearnedPlay, type Plays } from "../../core/play.js";
import { Random } from "../../core/random.js";
import { Outcome } from "../../engine/outcome.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import type { Work } from "../../engine/work.js";
import type { Game, Side } from "../../rules/model.js";
import { chanceError } from "../assess/intervals.js";
import { Runner } from "../runner/runner.js";
import { type Groups, type Standing, scoreOf } from "./standings.js";

/** Standings from fights against random rivals. Their counts are of those fights. */
export interface ProvisionalTournament {
  readonly fights: number;
  /** The best first. */
  readonly standings: readonly Standing[];
}

/** When estimates are given, counted from the start of the sampling. */
const DEADLINES_MS: readonly number[] = [200, 1_000];
const PASSES = { fewest: 4, most: 5_000 };
const FIGHTS_A_YIELD = 256;

/** Plays each entrant against random rivals, which is quick however large the grid is. */
export async function* estimateStandings(
  game: Game,
  entrants: readonly Side[],
  groups: Groups,
  options: { readonly seed: string; readonly plays: Plays; readonly signal: AbortSignal },
): AsyncGenerator<ProvisionalTournament> {
  // Best play cannot be sampled without solving each match first, nor learned play without practising it.
  if (hasBestPlay(options.plays) || hasLearnedPlay(options.plays)) {
    return;
  }
  const started = performance.now();
  const runner = Runner.start(options);
  const pairings = new RandomPairings(game, entrants, options.seed, options.plays);
  for (const deadline of DEADLINES_MS) {
    const hasTime = (): boolean => performance.now() < started + deadline;
    while (pairings.passes < (hasTime() ? PASSES.most : PASSES.fewest)) {
      await runner.run(pairings.playPass());
    }
    const standings = entrants.map(({ name }, entrant) => ({
      name,
      class: groups.names[groups.groupOf[entrant]] ?? null,
      ...pairings.recordOf(entrant),
    }));
    yield {
      fights: pairings.passes * entrants.length,
      standings: standings.sort((a, b) => b.score - a.score),
    };
  }
}

class RandomPairings {
  passes: number = 0;
  private readonly table: FighterTable;
  private readonly random: Random;
  /** Each entrant's rows in the table. Null where each is one fighter, in the same order. */
  private readonly teams: readonly (readonly number[])[] | null;
  private readonly wins: Int32Array;
  private readonly losses: Int32Array;

  constructor(game: Game, entrants: readonly Side[], seed: string, plays: Plays) {
    const fighters = entrants.flatMap(({ members }) => members);
    let row = 0;
    this.table = new FighterTable(game, fighters, seed, plays);
    this.random = new Random(seed);
    this.teams =
      fighters.length > entrants.length
        ? entrants.map(({ members }) => members.map(() => row++))
        : null;
    this.wins = new Int32Array(entrants.length);
    this.losses = new Int32Array(entrants.length);
  }

  /** Each entrant is listed first against the one a random distance down the list, and so second once. */
  *playPass(): Work<void> {
    const { table, teams, wins, losses, passes } = this;
    const distance = 1 + this.random.below(wins.length - 1);
    for (let a = 0; a < wins.length; a++) {
      const b = (a + distance) % wins.length;
      const simulator = teams ? table.simulator(teams[a], teams[b]) : table.duel(a, b);
      const outcome = simulator.playQuickly(passes) ?? (yield* simulator.playInFull(passes));
      if (outcome === Outcome.first || outcome === Outcome.second) {
        wins[outcome === Outcome.first ? a : b]++;
        losses[outcome === Outcome.first ? b : a]++;
      }
      if (a % FIGHTS_A_YIELD === 0) {
        yield a / wins.length;
      }
    }
    this.passes++;
  }

  recordOf(entrant: number): Omit<Standing, "name" | "class"> {
    const [wins, losses, fights] = [this.wins[entrant], this.losses[entrant], 2 * this.passes];
    const score = scoreOf(wins, losses, fights);
    const uncertainty = chanceError(score * fights, fights);
    return { wins, losses, draws: fights - wins - losses, score, uncertainty };
  }
}
