import { WhoWinsError } from "../../core/error.js";
import { playsOf } from "../../core/play.js";
import { grouped, printable } from "../../core/text.js";
import { applyTuning } from "../../rules/game/match-copies.js";
import type { Goals } from "../../rules/goals/goals.js";
import type { Game } from "../../rules/model.js";
import { checkOptions } from "../assess/method.js";
import { type Check, checkResolved, FIXED_SEED } from "../goals/check.js";
import { contestsOf, type ResolvedGoal, resolveGoals } from "../goals/resolve.js";
import { asWritten, tunablesOf } from "../goals/tunables.js";
import type { GoalResult } from "../goals/verdict.js";
import type { OddsOptions } from "../odds/odds.js";
import { budgetOf } from "../runner/budget.js";
import { Runner } from "../runner/runner.js";
import { MOST_COMPARED } from "../tournament/tournament.js";
import { type Bound, boundsIn, conflictIn } from "./obstacles.js";
import { PatchSearch } from "./search.js";
import { type Subproblem, subproblemsOf } from "./subproblem.js";

export interface TuneOptions extends OddsOptions {
  /** How many times as long as usual the search may go on, and `learned` play practises. */
  readonly budget?: number;
  /** Called now and then with the best patch so far, which has not been verified. */
  readonly onPatch?: (patch: Proposal) => void;
}

export interface Proposal {
  readonly cost: number;
  /** `applyTuning` takes these, and so does `applyEdits` unless one is of a fighter's copies. */
  readonly edits: readonly {
    readonly target: string;
    readonly from: number;
    readonly to: number;
  }[];
  /** What the search can edit. A proof covers the values on these steps, and none between. */
  readonly steps: readonly TuningStep[];
}

export interface TuningStep {
  readonly target: string;
  readonly step: number;
  /** Whether its range or its value is written in percent. */
  readonly percent: boolean;
}

export interface Tuning extends Proposal {
  readonly format: 1;
  /** `impossible` is proved. Unless it is `met`, the patch is the closest that was found. */
  readonly status: "met" | "impossible" | "gaveUp";
  /** True only where it is proved that no cheaper patch meets the goals. */
  readonly minimal: boolean;
  /** With the patch, checked afresh, and without it. */
  readonly goals: readonly GoalResult[];
  readonly before: readonly GoalResult[];
  /** Sets of goals that no patch tried has met together. */
  readonly conflicts: readonly (readonly string[])[];
  readonly bounds: readonly Bound[];
  readonly evaluations: number;
  readonly seed: string | null;
  readonly notices: readonly string[];
}

/** In the units of `Simulator.effort`. */
const USUAL_BUDGET = 5_000_000_000;
const MOST_PAIRINGS = 1_000_000;

/** The smallest edit that meets the goals. */
export async function tune(game: Game, goals: Goals, options: TuneOptions = {}): Promise<Tuning> {
  checkOptions(options);
  const plays = playsOf(options);
  const resolvedGoals = resolveGoals(game, goals, plays);
  const tunables = tunablesOf(game, goals);
  const budget = budgetOf(options) * USUAL_BUDGET;
  const runner = Runner.start(options);
  const seed = String(options.seed ?? FIXED_SEED);
  const how = { ...options, seed };
  const before = await checkResolved(runner.part(0, 0.05), game, resolvedGoals, how);
  const isMet = (resolved: ResolvedGoal): boolean =>
    before.goals[resolvedGoals.indexOf(resolved)].status === "met";
  const problems = subproblemsOf(resolvedGoals, tunables).filter(
    (problem) => !problem.resolvedGoals.every(isMet),
  );
  checkTunable(game, goals, problems);

  const searches = problems.map((problem) => {
    const sampled = (ofMatch: boolean): boolean =>
      problem.resolvedGoals.some(
        (resolved) =>
          (resolved.goal.of === "match") === ofMatch &&
          wasSampled(before.goals[resolvedGoals.indexOf(resolved)]),
      );
    const searching = { ...how, seed: `${seed}, searching` };
    return new PatchSearch(game, problem, searching, budget / problems.length, {
      match: sampled(true),
      pairing: sampled(false),
    });
  });
  const watcher = Runner.start({
    signal: options.signal,
    onProgress: (done) => {
      options.onPatch?.(proposalOf(game, searches));
      options.onProgress?.(0.05 + 0.9 * done);
    },
  });
  for (const [index, search] of searches.entries()) {
    await watcher.part(index / searches.length, (index + 1) / searches.length).run(search.run());
  }

  const proposal = proposalOf(game, searches);
  options.onPatch?.(proposal);
  const edited = applyTuning(game, goals, proposal.edits);
  const after: Check =
    proposal.edits.length > 0
      ? await checkResolved(
          runner.part(0.95, 1),
          edited.game,
          resolveGoals(edited.game, edited.goals, plays),
          how,
        )
      : before;
  const failed = after.status === "met" ? [] : searches.filter(({ best }) => best.gap > 0);
  const bounds: Bound[] = [];
  for (const search of failed) {
    bounds.push(...(await runner.part(1, 1).run(boundsIn(search))));
  }
  const provedImpossible = failed.some(({ proved }) => proved);
  return {
    format: 1,
    status: after.status === "met" ? "met" : provedImpossible ? "impossible" : "gaveUp",
    minimal: after.status === "met" && searches.every(({ proved }) => proved),
    ...proposal,
    goals: after.goals,
    before: before.goals,
    conflicts: failed.map(conflictIn),
    bounds,
    evaluations: searches.reduce((sum, { evaluations }) => sum + evaluations, 0),
    seed: after.seed ?? before.seed,
    notices: after.notices,
  };
}

function wasSampled(goal: GoalResult): boolean {
  return (goal.vary?.points ?? [goal]).every(({ uncertainty }) => uncertainty > 0);
}

function proposalOf({ rulebook }: Game, searches: readonly PatchSearch[]): Proposal {
  return {
    cost: searches.reduce((sum, { best }) => sum + best.cost, 0),
    edits: searches.flatMap(({ problem, best: { patch } }) =>
      problem.tunables.flatMap((tunable, index) =>
        patch[index] === tunable.unedited
          ? []
          : [{ target: tunable.name, from: tunable.from, to: tunable.valueAt(patch[index]) }],
      ),
    ),
    steps: searches.flatMap(({ problem }) =>
      problem.tunables.map(({ name, step, allowed, target }) => ({
        target: name,
        step,
        percent: (allowed.written + asWritten(rulebook, target)).includes("%"),
      })),
    ),
  };
}

function checkTunable(game: Game, { file, change }: Goals, problems: readonly Subproblem[]): void {
  if (problems.length > 0 && change.length === 0) {
    throw new WhoWinsError(
      "goals",
      `${printable(file)} does not say what may be edited. Add \`change:\`, and under it lines such as \`"*.hp": 10..50\`.`,
    );
  }
  const contests = contestsOf(problems.flatMap(({ resolvedGoals }) => resolvedGoals));
  const tournaments = contests.filter(({ match }) => !match).length;
  const { length } = game.fighters;
  if (tournaments > 0 && length > MOST_COMPARED) {
    throw new WhoWinsError(
      "limit",
      `A tournament can be tuned for up to ${MOST_COMPARED} fighters, and this roster has ${grouped(length)}.`,
    );
  }
  if (tournaments * length ** 2 > MOST_PAIRINGS) {
    throw new WhoWinsError(
      "limit",
      `The goals of ${printable(file)} need ${grouped(tournaments)} tournaments, which is over ${grouped(MOST_PAIRINGS)} pairings to tune. Give \`vary\` fewer values.`,
    );
  }
}
