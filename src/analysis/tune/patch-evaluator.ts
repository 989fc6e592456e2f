import { EFFORT_BETWEEN_YIELDS, type Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import type { Tunable } from "../goals/tunables.js";
import { GoalDistance } from "./goal-distance.js";
import { MatchResults, type TuningMethods } from "./match-results.js";
import type { Patch, Subproblem } from "./subproblem.js";

/** How a patch fares. It meets the goals if `gap` is 0. */
export interface PatchScore {
  readonly cost: number;
  readonly gap: number;
  readonly smoothGap: number;
}

export interface ScoredPatch extends PatchScore {
  readonly patch: Patch;
}

/** Costs and gaps that differ by less are equal, whatever order they were added in. */
export const TIE = 1e-12;

/** Scores one patch after another, and remembers the best. */
export class PatchEvaluator {
  readonly tunables: readonly Tunable[];
  readonly results: MatchResults;
  /** The cheapest that meets the goals, or else the closest. */
  best: ScoredPatch;
  evaluations: number = 0;
  /** Each set of goals that some patch has met together, as a "1" or "0" for each. */
  readonly metTogether: Set<string> = new Set();
  private readonly distances: readonly GoalDistance[];
  private readonly safetyFactor: number;
  private readonly costs: Float64Array;
  private readonly overhead: number;
  private nextPause: number = 0;

  constructor(game: Game, problem: Subproblem, methods: TuningMethods, safetyFactor: number) {
    this.tunables = problem.tunables;
    this.results = new MatchResults(game, problem, methods);
    this.distances = problem.resolvedGoals.map(
      (resolved) => new GoalDistance(resolved, this.results),
    );
    this.safetyFactor = safetyFactor;
    this.costs = new Float64Array(this.tunables.length);
    this.overhead =
      100 + this.tunables.length + (this.distances.length * this.results.fields.length) / 4;
    this.best = { patch: this.patch.slice(), cost: 0, gap: Infinity, smoothGap: Infinity };
  }

  get patch(): Patch {
    return this.results.patch;
  }

  /** The work done so far, in the units of `Simulator.effort`. */
  get effort(): number {
    return this.results.effort + this.evaluations * this.overhead;
  }

  set(tunable: number, setting: number): void {
    this.results.set(tunable, setting);
    this.costs[tunable] = this.tunables[tunable].costAt(setting);
  }

  *evaluateAt(patch: Patch): Work<PatchScore> {
    patch.forEach((setting, tunable) => {
      this.set(tunable, setting);
    });
    return yield* this.evaluate();
  }

  /** Moves some tunables of an evaluated patch, and moves them back unless `keeps` accepts the score. */
  *attempt(
    moves: readonly (readonly [tunable: number, setting: number])[],
    keeps: (score: PatchScore) => boolean,
  ): Work<PatchScore> {
    const { results } = this;
    const before = moves.map(([tunable]) => this.patch[tunable]);
    for (const [tunable, setting] of moves) {
      results.save(tunable);
      this.set(tunable, setting);
    }
    const score = yield* this.evaluate();
    if (!keeps(score)) {
      moves.forEach(([tunable], move) => {
        results.restore(tunable, before[move]);
        this.costs[tunable] = this.tunables[tunable].costAt(before[move]);
      });
    }
    return score;
  }

  *evaluate(): Work<PatchScore> {
    yield* this.results.refresh();
    this.evaluations++;
    let [cost, gap, smoothGap, met] = [0, 0, 0, ""];
    for (const distance of this.distances) {
      distance.read(this.results.sampled ? this.safetyFactor : 0);
      gap += distance.gap;
      smoothGap += distance.smoothGap;
      met += distance.gap === 0 ? "1" : "0";
    }
    for (let tunable = 0; tunable < this.costs.length; tunable++) {
      cost += this.costs[tunable];
    }
    this.metTogether.add(met);
    const score = { cost, gap, smoothGap };
    if (isBetter(score, this.best)) {
      this.best = { ...score, patch: this.patch.slice() };
    }
    if (this.effort >= this.nextPause) {
      this.nextPause = this.effort + EFFORT_BETWEEN_YIELDS;
      yield 0;
    }
    return score;
  }
}

function isBetter(a: PatchScore, b: PatchScore): boolean {
  if (Math.abs(a.gap - b.gap) > TIE) {
    return a.gap < b.gap;
  }
  // Of two that miss equally, prefer the one that is nearer to changing a fight's winner.
  return a.gap > 0 && Math.abs(a.smoothGap - b.smoothGap) > TIE
    ? a.smoothGap < b.smoothGap
    : a.cost < b.cost - TIE;
}
