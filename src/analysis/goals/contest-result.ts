import { Outcome } from "../../engine/outcome.js";
import { withEdits } from "../../rules/game/edits.js";
import type { Goal, MatchStatistic } from "../../rules/goals/goals.js";
import type { Game } from "../../rules/model.js";
import { findMeasure } from "../../rules/rulebook/measures.js";
import { estimateOf, estimateOfMeasure } from "../assess/estimate.js";
import { type Finding, isSeeded } from "../assess/examine.js";
import { unfinishedShareOf } from "../assess/figures.js";
import { chooseMethod, type MethodOptions } from "../assess/method.js";
import type { Runner } from "../runner/runner.js";
import {
  classStandingsOf,
  groupsOf,
  standingsOf,
  withoutRounding,
} from "../tournament/standings.js";
import { EACH_PAIRING, entrantsOf, isSeededUnder, playAll } from "../tournament/tournament.js";
import type { Contest } from "./contest.js";
import { isOfMeasure } from "./resolve.js";
import type { GoalFigure } from "./verdict.js";

/** How a contest went. */
export interface ContestResult {
  /** Those that a goal bounds, from the view of the side that is listed first unless it is `swapped`. */
  figuresFor(goal: Goal, swapped: boolean): GoalFigure[];
  /** Whether another seed could give other figures. */
  readonly isSeeded: boolean;
  readonly metChoice: boolean;
}

export function matchResultOf({ rulebook }: Game, finding: Finding): ContestResult {
  return {
    figuresFor(goal, swapped) {
      const estimate = isOfMeasure(goal)
        ? estimateOfMeasure(finding, findMeasure(rulebook.measures, goal.measureName))
        : estimateOf(finding, goal.measure as MatchStatistic, swapped);
      return [{ ...estimate, unfinished: unfinishedShareOf(finding) }];
    },
    isSeeded: isSeeded(finding),
    metChoice: finding.tally.metChoice,
  };
}

export async function tournamentResultOf(
  runner: Runner,
  { game: unedited, varied, plays }: Contest,
  readsMeasures: boolean,
  options: MethodOptions,
): Promise<ContestResult> {
  const game = varied.length > 0 ? withEdits(unedited, varied) : unedited;
  const entrants = entrantsOf(game, null);
  const groups = groupsOf(game.rulebook, entrants);
  const method = chooseMethod(options, EACH_PAIRING);
  const totals = await playAll(
    runner,
    game,
    { sides: null, plays, method, readsMeasures },
    groups,
    null,
  );
  const all = [...entrants.keys()];
  const unfinishedAmong = (some: readonly number[]): number =>
    sumOf(some.map((it) => totals.unfinished[it])) / (2 * some.length * (all.length - 1));
  const figuresFor = (goal: Goal): GoalFigure[] => {
    if (goal.of === "tournament") {
      const fights = all.length * (all.length - 1);
      const draws = fights - totals.total(Outcome.first) - totals.total(Outcome.second);
      const uncertainty = Math.sqrt(totals.drawsVariance) / fights;
      return [
        { value: withoutRounding(draws) / fights, uncertainty, unfinished: unfinishedAmong(all) },
      ];
    }
    const isByClass = goal.of === "class";
    const standings = isByClass
      ? classStandingsOf(totals, groups)
      : standingsOf(game.rulebook, totals, entrants, groups);
    return standings.map(({ name, score, uncertainty }, at) => {
      const own = isByClass ? all.filter((entrant) => groups.groupOf[entrant] === at) : [at];
      const unfinished = unfinishedAmong(own);
      if (!isOfMeasure(goal)) {
        return { name, value: score, uncertainty, unfinished };
      }
      const measure = findMeasure(game.rulebook.measures, goal.measureName);
      const means = own.map((entrant) => totals.measures.meansOf(entrant, 1)[measure]);
      return {
        name,
        value: sumOf(means.map(({ mean }) => mean ?? NaN)) / own.length,
        uncertainty: Math.sqrt(sumOf(means.map((it) => it.uncertainty ** 2))) / own.length,
        unfinished,
      };
    });
  };
  return { figuresFor, isSeeded: isSeededUnder(plays, totals), metChoice: totals.metChoice };
}

function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
