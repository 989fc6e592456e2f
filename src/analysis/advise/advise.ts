import { WhoWinsError } from "../../core/error.js";
import { AUTOMATIC_PLAYS, type Play, type Plays, playsOf, readPlays } from "../../core/play.js";
import { type Match, withDistinctSides } from "../../engine/lineup.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import { noticesOf } from "../../engine/play/notices.js";
import { capNeeded, needsCap } from "../../engine/solve/best/cap-needed.js";
import { PLAYERS, type Player } from "../../engine/solve/minimax/choice-chain.js";
import { OverBudget } from "../../engine/solve/support/budget.js";
import type { Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import { assess } from "../assess/assess.js";
import { bestPlayOf, outOfReach } from "../assess/best-play.js";
import { type Allowance, chooseMethod, type Method, type MethodOptions } from "../assess/method.js";
import { checkOneFighter } from "../assess/one-fighter.js";
import { parseMatch } from "../match.js";
import { Runner, type RunOptions } from "../runner/runner.js";
import type { SideAdvice } from "./choice/advice.js";
import { Adviser } from "./exact/adviser.js";
import type { SolvedMatch } from "./exact/solved-positions.js";
import { LearnedAdviser } from "./learned/adviser.js";
import type { PractisedMatch } from "./learned/met-positions.js";

export interface AdviseOptions extends MethodOptions, RunOptions {
  /**
   * The good play to advise by, `best` or `learned`, and after a comma what `against` takes.
   * Default: `best` where that is in reach, and otherwise `learned`.
   */
  readonly play?: string | Plays;
  /** How the other side plays: by default that same good play, or else `habit` or `random`. */
  readonly against?: string;
  /** Whether to give every position of each choice, as its `policy`. There can be a million. */
  readonly policy?: boolean;
}

type GoodPlay = "best" | "learned";

/** What good play is worth in one match, and how to come near it. */
export interface Advice {
  readonly format: 1;
  readonly sides: readonly [first: string, second: string];
  /** Under `best` every figure is exact. Under `learned` the scores are sampled, and the worths estimated. */
  readonly play: GoodPlay;
  readonly against: Play;
  /** The formula in whose units the worths and costs are. Null where they are scores. */
  readonly aim: string | null;
  /** For each side that meets a choice. */
  readonly advice: readonly SideAdvice[];
  /** Null where nothing was sampled. */
  readonly seed: string | null;
  readonly notices: readonly string[];
}

/** `against` is null where the other side plays as well as the advised one. */
interface Asked {
  readonly game: Game;
  readonly match: Match;
  readonly names: readonly [first: string, second: string];
  readonly against: Play | null;
  readonly wantsPolicy: boolean;
}

const EACH_SCORE: Allowance = { share: 1, samples: 20_000, lengths: false };

export async function advise(
  game: Game,
  first: string,
  second: string,
  options: AdviseOptions = {},
): Promise<Advice> {
  const method = chooseMethod(options, EACH_SCORE);
  const { wanted, against } = playsAskedFor(options, method);
  const match = parseMatch(game, first, second);
  checkOneFighter(game.rulebook, [match], []);
  const named = withDistinctSides(match);
  const names = [named.first.name, named.second.name] as const;
  const asked = { game, match, names, against, wantsPolicy: options.policy ?? false };
  const runner = Runner.start(options);
  const exact =
    wanted !== "learned" &&
    (await adviseByBestPlay(runner, asked).catch((error) =>
      !wanted && error instanceof WhoWinsError && error.code === "limit"
        ? null
        : Promise.reject(error),
    ));
  const play = exact ? "best" : "learned";
  return {
    format: 1,
    sides: names,
    play,
    against: against ?? play,
    aim: game.rulebook.aim?.formula ?? null,
    advice:
      exact ||
      (await adviseByPractice(Runner.start(options), asked, { ...method, kind: "sampled" })),
    seed: exact ? null : method.seed,
    notices: noticesOf(game.rulebook),
  };
}

/** The play, the opponent and the method can each settle which good play is meant. */
function playsAskedFor(
  options: AdviseOptions,
  { kind }: Method,
): { wanted?: GoodPlay; against: Play | null } {
  const [own, other] = options.play ? playsOf(options) : [];
  const [against, again] = options.against
    ? readPlays(options.against, AUTOMATIC_PLAYS)
    : [other, other];
  if (against !== again || against === "me" || (own !== other && against !== other)) {
    throw new WhoWinsError("input", "Advice is against one play: habit, random, best or learned.");
  }
  if (own && !isGood(own)) {
    throw new WhoWinsError(
      "input",
      'Advice is by the play "best" or "learned". The other side\'s play comes second, as in "best,habit".',
    );
  }
  const byMethod = kind === "auto" ? undefined : kind === "exact" ? "best" : "learned";
  const [wanted, clashing] = new Set([own, against, byMethod].filter(isGood));
  if (clashing) {
    throw new WhoWinsError(
      "input",
      'Advice is by "best" play, which is exact, or by "learned" play, which is sampled. These options ask for both.',
    );
  }
  return { wanted, against: against && !isGood(against) ? against : null };
}

function isGood(play: string | undefined): play is GoodPlay {
  return play === "best" || play === "learned";
}

function playsFor(player: Player, own: GoodPlay, against: Play | null): Plays {
  return player === 0 ? [own, against ?? own] : [against ?? own, own];
}

async function adviseByBestPlay(runner: Runner, asked: Asked): Promise<SideAdvice[]> {
  const { names, against, wantsPolicy } = asked;
  const advice: SideAdvice[] = [];
  let solved: SolvedMatch | null = null;
  for (const player of PLAYERS) {
    const part = runner.part(player / 2, (player + 1) / 2);
    if (player === 0 || against) {
      solved = await part.part(0, 0.4).run(solveFor(asked, player));
    }
    if (solved) {
      const adviser = new Adviser(solved, player, against ?? "best", wantsPolicy);
      const found = await part.part(0.4, 1).run(withinReach(solved, adviser.advise(names[player])));
      advice.push(...(found ? [found] : []));
    }
  }
  return advice;
}

async function adviseByPractice(
  runner: Runner,
  asked: Asked,
  method: Method,
): Promise<SideAdvice[]> {
  const { game, names, against, wantsPolicy } = asked;
  const practised: PractisedMatch[] = [];
  for (const player of PLAYERS) {
    const match = { ...asked.match, plays: playsFor(player, "learned", against) };
    const part = runner.part(0.3 * player, 0.3 + 0.05 * player);
    const [finding] =
      player === 0 || against ? await assess(part, game, [match], method) : [practised[0].finding];
    practised.push({ game, match, method, finding });
  }
  const advised = PLAYERS.filter((player) => practised[player].finding.learnt?.practised[player]);
  const advice: SideAdvice[] = [];
  for (const [index, player] of advised.entries()) {
    const part = runner.part(0.35, 1).part(index / advised.length, (index + 1) / advised.length);
    const adviser = new LearnedAdviser(practised[player], player);
    advice.push(await adviser.advise(part, names[player], wantsPolicy));
  }
  return advice;
}

/** Null where the rules give that side no choice. */
function* solveFor({ game, match, against }: Asked, player: Player): Work<SolvedMatch | null> {
  const plays = playsFor(player, "best", against);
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
