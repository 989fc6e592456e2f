import { hasBestPlay, type Plays, playNotices, playsOf, writePlays } from "../../core/play.js";
import { quote } from "../../core/text.js";
import { Outcome } from "../../engine/outcome.js";
import { soloSide } from "../../rules/game/side.js";
import type { Goal, Goals } from "../../rules/goals/goals.js";
import type { Game } from "../../rules/model.js";
import { findMeasure } from "../../rules/rulebook/measures.js";
import { assess } from "../odds/assess.js";
import { mayRoll } from "../odds/dice.js";
import { checkOptions, chooseMethod, type MethodOptions } from "../odds/method.js";
import { isSampled, noticesOf, type OddsOptions, ONE_MATCH } from "../odds/odds.js";
import { teamNotices } from "../odds/team-notices.js";
import { fromSamples, type ProvisionalOptions, withProvisional } from "../runner/provisional.js";
import { Runner } from "../runner/runner.js";
import {
  classStandingsOf,
  groupsOf,
  standingsOf,
  withoutRounding,
} from "../tournament/standings.js";
import { EACH_PAIRING, entrantsOf, playAll } from "../tournament/tournament.js";
import { estimateOf, estimateOfMeasure, meanOf } from "./estimate.js";
import { firstWaitNotices } from "./first-waits.js";
import { isOfMeasure, type ResolvedGoal, resolveGoals, tournamentPlaysOf } from "./resolve.js";
import { tunablesOf } from "./tunables.js";
import {
  type GoalResult,
  type GoalStatus,
  type NamedEstimate,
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
  readonly estimates: Readonly<Record<Exclude<Goal["of"], "match">, NamedEstimate[]>>;
  readonly sampled: boolean;
  readonly metChoice: boolean;
  readonly notices: readonly string[];
}

/** The same every time, so that a check in CI cannot pass one day and fail the next. */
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
  const size = matches.length + tournamentPlays.length * game.fighters.length;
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
  const notices = resolvedGoals.flatMap(({ goal, matches: own, plays, label }) => {
    const met =
      own.length > 0
        ? own.some((match) => findings[matches.indexOf(match)].tally.metChoice)
        : tournaments.get(writePlays(plays))?.metChoice === true;
    const aboutTeams = isOfMeasure(goal) ? teamNotices(game.rulebook, [own[0].second]) : [];
    return [
      ...playNotices(plays, met).map((notice) => `${quote(label)}: ${notice}`),
      ...aboutTeams,
    ];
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
      return isOfMeasure(goal)
        ? estimateOfMeasure(finding, findMeasure(game.rulebook.measures, goal.measureName))
        : estimateOf(finding, goal.measure, order === 1);
    });
    return verdictOn(resolved, [meanOf(orders)]);
  });
  return {
    format: 1,
    status: worstOf(results.map(({ status }) => status)),
    goals: results,
    seed: overall.some(({ sampled }) => sampled) || findings.some(isSampled) ? method.seed : null,
    notices: [
      ...new Set([
        ...noticesOf(findings),
        ...firstWaitNotices(game),
        ...overall.flatMap((it) => it.notices),
        ...notices,
      ]),
    ],
  };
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
  // Each pairing's variance is held by both of its entrants.
  const variance = totals.variance.reduce((sum, each) => sum + each) / 2;
  const scored = (standing: {
    name: string;
    score: number;
    uncertainty: number;
  }): NamedEstimate => ({
    name: standing.name,
    value: standing.score,
    uncertainty: standing.uncertainty,
  });
  return {
    estimates: {
      fighter: standingsOf(game.rulebook, totals, entrants, groups).map(scored),
      class: classStandingsOf(totals, groups).map(scored),
      tournament: [{ value: draws / fights, uncertainty: Math.sqrt(variance) / fights }],
    },
    sampled: totals.sampled > 0,
    metChoice: totals.metChoice,
    notices: [...totals.notices].sort(),
  };
}
