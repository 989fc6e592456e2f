import { WhoWinsError } from "../../core/error.js";
import { AUTOMATIC_PLAYS, type Play, type Plays, readPlays } from "../../core/play.js";
import { type Match, withDistinctSides } from "../../engine/lineup.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import { noticesOf } from "../../engine/play/notices.js";
import { capNeeded, needsCap } from "../../engine/solve/best/cap-needed.js";
import { PLAYERS, type Player } from "../../engine/solve/minimax/choice-chain.js";
import { OverBudget } from "../../engine/solve/support/budget.js";
import type { Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import { bestPlayOf, outOfReach } from "../assess/best-play.js";
import { checkOptions } from "../assess/method.js";
import { parseMatch } from "../match.js";
import { Runner, type RunOptions } from "../runner/runner.js";
import { Adviser, type SideAdvice } from "./adviser.js";
import type { SolvedMatch } from "./positions.js";

export interface AdviseOptions extends RunOptions {
  /** How the other side plays: `best`, the default, `habit` or `random`. */
  readonly against?: string;
  /** Whether to give every position of each choice, as its `policy`. There can be a million. */
  readonly policy?: boolean;
}

/** What best play is worth in one match, and how to come near it. All its figures are exact. */
export interface Advice {
  readonly format: 1;
  readonly sides: readonly [first: string, second: string];
  readonly against: Play;
  /** For each side that meets a choice. */
  readonly advice: readonly SideAdvice[];
  readonly notices: readonly string[];
}

export async function advise(
  game: Game,
  first: string,
  second: string,
  options: AdviseOptions = {},
): Promise<Advice> {
  checkOptions(options);
  const against = opponentsPlay(options);
  const match = parseMatch(game, first, second);
  const named = withDistinctSides(match);
  const sides = [named.first.name, named.second.name] as const;
  const runner = Runner.start(options);
  const advice: SideAdvice[] = [];
  let solved: SolvedMatch | null = null;
  for (const player of PLAYERS) {
    const part = runner.part(player / 2, (player + 1) / 2);
    if (player === 0 || against !== "best") {
      solved = await part.part(0, 0.4).run(solveFor(game, match, player, against));
    }
    if (solved) {
      const adviser = new Adviser(solved, player, against, options.policy ?? false);
      const found = await part.part(0.4, 1).run(withinReach(solved, adviser.advise(sides[player])));
      advice.push(...(found ? [found] : []));
    }
  }
  return { format: 1, sides, against, advice, notices: noticesOf(game.rulebook) };
}

function opponentsPlay({ against = "best" }: AdviseOptions): Play {
  const [play, other] = readPlays(against, AUTOMATIC_PLAYS);
  if (play !== other || play === "me") {
    throw new WhoWinsError("input", "Advice is against one play: habit, random or best.");
  }
  return play;
}

/** Null where the rules give that side no choice. */
function* solveFor(
  game: Game,
  match: Match,
  player: Player,
  against: Play,
): Work<SolvedMatch | null> {
  const plays: Plays = player === 0 ? ["best", against] : [against, "best"];
  const { simulator } = FighterTable.forMatch(game, { ...match, plays }, "");
  const best = yield* bestPlayOf(simulator);
  simulator.setUp(simulator.state, 0);
  return best && { game, match, simulator, best };
}

function* withinReach<Result>({ simulator, best }: SolvedMatch, work: Work<Result>): Work<Result> {
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof OverBudget)) {
      throw error;
    }
    throw needsCap(best.graph, simulator)
      ? capNeeded(best.graph, simulator, error.reason)
      : outOfReach(simulator, error.reason);
  }
}
