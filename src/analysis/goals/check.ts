import { hasBestPlay, type Plays, playNotices, playsOf, writePlays } from "../../core/play.js";
import { quote } from "../../core/text.js";
import { type Match, membersOf } from "../../engine/lineup.js";
import { Outcome } from "../../engine/outcome.js";
import { noticesOf } from "../../engine/play/notices.js";
import { wholeRoster } from "../../rules/fighter-names.js";
import { soloSide } from "../../rules/game/side.js";
import type { Goal, Goals } from "../../rules/goals/goals.js";
import type { Game } from "../../rules/model.js";
import { findMeasure } from "../../rules/rulebook/measures.js";
import { assess } from "../assess/assess.js";
import { mayRoll } from "../assess/dice.js";
import { estimateOf, estimateOfMeasure } from "../assess/estimate.js";
import { isSampled } from "../assess/examine.js";
import { unfinishedShareOf } from "../assess/figures.js";
import { checkOptions, chooseMethod, type MethodOptions } from "../assess/method.js";
import { type OddsOptions, ONE_MATCH } from "../odds/odds.js";
import { fromSamples, type ProvisionalOptions, withProvisional } from "../runner/provisional.js";
import { Runner } from "../runner/runner.js";
import {
  classStandingsOf,
  groupsOf,
  standingsOf,
  withoutRounding,
} from "../tournament/standings.js";
import { EACH_PAIRING, entrantsOf, playAll } from "../tournament/tournament.js";
import { checkFirstWaits } from "./first-waits.js";
import { isOfMeasure, type ResolvedGoal, resolveGoals, tournamentPlaysOf } from "./resolve.js";
import { tunablesOf } from "./tunables.js";
import {
  type GoalFigure,
  type GoalResult,
  type GoalStatus,
  verdictOn,
  worstOf,
} from "./verdict.js";

export interface Check {
  readonly format: 1;
  readonly status: GoalStatus;
  readonly goals: readonly GoalResult[];
  /** Null where nothing was sampled. */
  readonly seed: string | null;
  readonly notices: readonly string[];
}

interface TournamentEstimates {
  readonly estimates: Readonly<Record<Exclude<Goal["of"], "match">, GoalFigure[]>>;
  readonly sampled: boolean;
  readonly metChoice: boolean;
}

/** The seed is the same every time, so that a check in CI cannot pass one day and fail the next. */
export const FIXED_SEED = "goals";

/** Whether a game meets its goals. */
export async function check(
  game: Game,
  goals: Goals,
  options: OddsOptions & ProvisionalOptions<Check> = {},
): Promise<Check> {
  checkOptions(options);
  const resolvedGoals = resolveGoals(game, goals, playsOf(options));
  // This reports any mistakes under `change` now, and not only when `tune` is run.
  tunablesOf(game, goals);
  checkFirstWaits(game);
  const seed = options.seed ?? FIXED_SEED;
  const find = (how: OddsOptions): Promise<Check> =>
    checkResolved(Runner.start(how), game, resolvedGoals, { ...how, seed });
  // One pairing stands for a whole tournament, which is enough to decide on an estimate.
  const hasDice = ({ matches, plays }: ResolvedGoal): boolean =>
    mayRoll(game, matches[0] ?? { first: soloSide(game, 0), second: soloSide(game, 1), plays });
  const needsSolving = resolvedGoals.some(({ plays }) => hasBestPlay(plays));
  return withProvisional(
    options,
    async function* (signal) {
      yield* !needsSolving && resolvedGoals.some(hasDice) ? fromSamples(signal, find) : [];
    },
    () => find(options),
  );
}

export async function checkResolved(
  runner: Runner,
  game: Game,
  resolvedGoals: readonly ResolvedGoal[],
  options: MethodOptions,
): Promise<Check> {
  const method = chooseMethod(options, { ...ONE_MATCH, lengths: false });
  const matches = [...new Set(resolvedGoals.flatMap((resolved) => resolved.matches))];
  const tournamentPlays = tournamentPlaysOf(resolvedGoals);
  const size = matches.length + tournamentPlays.length * wholeRoster(game).length;
  const split = size > 0 ? matches.length / size : 1;
  const findings = await assess(runner.part(0, split), game, matches, method);
  const tournaments = new Map<string, TournamentEstimates>();
  for (const [index, plays] of tournamentPlays.entries()) {
    const part = runner
      .part(split, 1)
      .part(index / tournamentPlays.length, (index + 1) / tournamentPlays.length);
    tournaments.set(writePlays(plays), await estimateTournament(part, game, plays, options));
  }
  const overall = [...tournaments.values()];
  const notices = resolvedGoals.flatMap(({ matches: own, plays, label }) => {
    const met =
      own.length > 0
        ? own.some((match) => findings[matches.indexOf(match)].tally.metChoice)
        : tournaments.get(writePlays(plays))?.metChoice === true;
    return playNotices(plays, met).map((notice) => `${quote(label)}: ${notice}`);
  });

  const results = resolvedGoals.map((resolved) => {
    const { goal } = resolved;
    if (goal.of !== "match") {
      return verdictOn(
        resolved,
        tournaments.get(writePlays(resolved.plays))?.estimates[goal.of] ?? [],
      );
    }
    const orders = resolved.matches.map((match, order) => {
      const finding = findings[matches.indexOf(match)];
      const estimate = isOfMeasure(goal)
        ? estimateOfMeasure(finding, findMeasure(game.rulebook.measures, goal.measureName))
        : estimateOf(finding, goal.measure, order === 1);
      return { ...estimate, unfinished: unfinishedShareOf(finding) };
    });
    return verdictOn(resolved, [meanOf(orders, resolved.matches)]);
  });
  return {
    format: 1,
    status: worstOf(results.map(({ status }) => status)),
    goals: results,
    seed: overall.some(({ sampled }) => sampled) || findings.some(isSampled) ? method.seed : null,
    notices: [...noticesOf(game.rulebook), ...new Set(notices)],
  };
}

/** Names choose the dice, so two orders that list the same names err together, and not by chance apart. */
function meanOf(orders: readonly GoalFigure[], matches: readonly Match[]): GoalFigure {
  const mean = (key: "value" | "uncertainty" | "unfinished"): number =>
    orders.reduce((sum, order) => sum + order[key], 0) / orders.length;
  const lineups = new Set(
    matches.map((match) => JSON.stringify(membersOf(match).map(({ name }) => name))),
  );
  const apart = Math.hypot(...orders.map(({ uncertainty }) => uncertainty)) / orders.length;
  const uncertainty = lineups.size < matches.length ? mean("uncertainty") : apart;
  return { value: mean("value"), uncertainty, unfinished: mean("unfinished") };
}

async function estimateTournament(
  runner: Runner,
  game: Game,
  plays: Plays,
  options: MethodOptions,
): Promise<TournamentEstimates> {
  const entrants = entrantsOf(game, null);
  const groups = groupsOf(game.rulebook, entrants);
  const totals = await playAll(
    runner,
    game,
    { sides: null, plays, method: chooseMethod(options, EACH_PAIRING), readsMeasures: false },
    groups,
    null,
  );
  const fights = entrants.length * (entrants.length - 1);
  const draws = withoutRounding(
    fights - totals.total(Outcome.first) - totals.total(Outcome.second),
  );
  const unfinishedAmong = (isCounted: (entrant: number) => boolean): number => {
    const own = totals.unfinished.filter((_, entrant) => isCounted(entrant));
    return own.reduce((sum, each) => sum + each, 0) / (2 * own.length * (entrants.length - 1));
  };
  const fighters = standingsOf(game.rulebook, totals, entrants, groups);
  return {
    estimates: {
      fighter: fighters.map(({ name, score, uncertainty }, entrant) => {
        const unfinished = totals.unfinished[entrant] / (2 * (entrants.length - 1));
        return { name, value: score, uncertainty, unfinished };
      }),
      class: classStandingsOf(totals, groups).map(({ name, score, uncertainty }, group) => {
        const unfinished = unfinishedAmong((entrant) => groups.groupOf[entrant] === group);
        return { name, value: score, uncertainty, unfinished };
      }),
      tournament: [
        {
          value: draws / fights,
          uncertainty: Math.sqrt(totals.drawsVariance) / fights,
          unfinished: unfinishedAmong(() => true),
        },
      ],
    },
    sampled: totals.sampled > 0,
    metChoice: totals.metChoice,
  };
}
