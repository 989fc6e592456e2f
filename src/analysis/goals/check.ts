import { hasBestPlay, hasLearnedPlay, playNotices, playsOf } from "../../core/play.js";
import { quote } from "../../core/text.js";
import type { Match } from "../../engine/lineup.js";
import { noticesOf } from "../../engine/play/notices.js";
import { soloSide } from "../../rules/game/side.js";
import type { Goals } from "../../rules/goals/goals.js";
import type { Game } from "../../rules/model.js";
import { assess } from "../assess/assess.js";
import { mayRoll } from "../assess/dice.js";
import { checkOptions, chooseMethod, type MethodOptions } from "../assess/method.js";
import { editedTrial, methodForEdits } from "../odds/edited-trial.js";
import { type OddsOptions, ONE_MATCH } from "../odds/odds.js";
import { fromSamples, type ProvisionalOptions, withProvisional } from "../runner/provisional.js";
import { Runner } from "../runner/runner.js";
import { type Contest, editedContest } from "./contest.js";
import { type ContestResult, matchResultOf, tournamentResultOf } from "./contest-result.js";
import { checkFirstWaits } from "./first-waits.js";
import { contestsOf, isOfMeasure, type ResolvedGoal, resolveGoals } from "./resolve.js";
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

type MatchContest = Contest & { readonly match: Match };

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
  const hasDice = ({ match, plays }: Contest): boolean =>
    mayRoll(game, match ?? { first: soloSide(game, 0), second: soloSide(game, 1), plays });
  const isSlowToStart = resolvedGoals.some(
    ({ plays }) => hasBestPlay(plays) || hasLearnedPlay(plays),
  );
  return withProvisional(
    options,
    async function* (signal) {
      yield* !isSlowToStart && resolvedGoals.some(({ points }) => hasDice(points[0][0]))
        ? fromSamples(signal, find)
        : [];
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
  const contests = contestsOf(resolvedGoals);
  const measured = new Set(contestsOf(resolvedGoals.filter(({ goal }) => isOfMeasure(goal))));
  const sizeOf = ({ match }: Contest): number => (match ? 1 : game.fighters.length);
  const whole = contests.reduce((sum, contest) => sum + sizeOf(contest), 0);
  let done = 0;
  const partFor = (size: number): Runner => {
    done += size;
    return runner.part((done - size) / whole, done / whole);
  };

  const results = new Map<Contest, ContestResult>();
  for (const batch of batchesOf(contests)) {
    const [{ game: own, match, varied }] = batch;
    const part = partFor(batch.length);
    const trials = batch.map((it) => editedTrial(own, it.match, it.varied));
    const how =
      varied.length > 0 ? await methodForEdits(part.part(0, 0), own, match, method) : method;
    for (const [index, finding] of (await assess(part, own, trials, how)).entries()) {
      results.set(batch[index], matchResultOf(own, finding));
    }
  }
  for (const contest of contests.filter(({ match }) => !match)) {
    const part = partFor(sizeOf(contest));
    results.set(contest, await tournamentResultOf(part, contest, measured.has(contest), options));
  }

  const resultsOf = (some: readonly Contest[]): ContestResult[] =>
    some.flatMap((contest) => results.get(contest) ?? []);
  const notices = resolvedGoals.flatMap(({ goal, points, plays, label }) => {
    const met = resultsOf(points.flat()).some(({ metChoice }) => metChoice);
    const isAimless = goal.aim !== null && !hasBestPlay(plays) && !hasLearnedPlay(plays);
    const idle = isAimless
      ? ["Its aim changes nothing, since only `play: best` and `play: learned` follow one."]
      : [];
    return [...playNotices(plays, met), ...idle].map((notice) => `${quote(label)}: ${notice}`);
  });
  const goals = resolvedGoals.map((resolved) =>
    verdictOn(
      resolved,
      resolved.points.map((orders) => {
        const figures = resultsOf(orders).map((it, order) =>
          it.figuresFor(resolved.goal, order === 1),
        );
        return figures.length > 1 ? [meanOf(figures.flat(), orders)] : figures[0];
      }),
    ),
  );
  return {
    format: 1,
    status: worstOf(goals.map(({ status }) => status)),
    goals,
    seed: resultsOf(contests).some(({ isSeeded }) => isSeeded) ? method.seed : null,
    notices: [...noticesOf(game.rulebook), ...new Set(notices)],
  };
}

/** The matches that can be assessed together: those of one game, or the points that start from one match's practice. */
function batchesOf(contests: readonly Contest[]): MatchContest[][] {
  const batches = new Map<object, MatchContest[]>();
  for (const contest of contests.filter((it): it is MatchContest => it.match !== null)) {
    const { game, match, plays, varied } = contest;
    const key = hasLearnedPlay(plays) && varied.length > 0 ? match : game;
    const batch = batches.get(key) ?? [];
    batch.push(contest);
    batches.set(key, batch);
  }
  return [...batches.values()];
}

/** Names choose the dice, so two orders that list the same names err together, and not by chance apart. */
function meanOf(orders: readonly GoalFigure[], contests: readonly Contest[]): GoalFigure {
  const mean = (key: "value" | "uncertainty" | "unfinished"): number =>
    orders.reduce((sum, order) => sum + order[key], 0) / orders.length;
  const lineups = new Set(
    contests.map((it) => JSON.stringify(editedContest(it).members.map(({ name }) => name))),
  );
  const apart = Math.hypot(...orders.map(({ uncertainty }) => uncertainty)) / orders.length;
  const uncertainty = lineups.size < contests.length ? mean("uncertainty") : apart;
  return { value: mean("value"), uncertainty, unfinished: mean("unfinished") };
}
