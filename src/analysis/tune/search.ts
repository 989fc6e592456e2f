import { hasBestPlay, hasLearnedPlay } from "../../core/play.js";
import { Random } from "../../core/random.js";
import type { Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import { PARALLEL_SHARE } from "../assess/assess.js";
import { chooseMethod, type Method, type MethodOptions } from "../assess/method.js";
import { anneal } from "./anneal.js";
import { CheapestFirst } from "./cheapest-first.js";
import { descend, shrink } from "./descent.js";
import type { TuningMethods } from "./match-results.js";
import { PatchEvaluator, type ScoredPatch } from "./patch-evaluator.js";
import { emptyPatch, type Subproblem } from "./subproblem.js";

type ContestKind = "match" | "pairing";

/** A match without dice gets its proof up to this many patches, however long its fights are. */
const ALWAYS_PROVED = 2_000_000;
/**
 * A sampled figure must clear its bounds by this many half-widths, to hold under another seed.
 * Practice has luck of its own, which is mostly the larger.
 */
const SAFETY_FACTOR = { usual: 1.5, learned: 4 };
const LEARNED_PASSES = 4;
const FINE_SAMPLES = { match: 20_000, pairing: 4_000 };
const ROUGH_SAMPLES = { match: 2_000, pairing: 300 };

/** Seeks the cheapest patch for one subproblem, within a budget of effort. */
export class PatchSearch {
  readonly problem: Subproblem;
  readonly evaluator: PatchEvaluator;
  private readonly game: Game;
  private readonly options: MethodOptions;
  private readonly budget: number;
  private readonly cheapestFirst: CheapestFirst;
  private readonly learnt: TuningMethods["learnt"] = new Map();
  /** With dice, evaluators that sample a few fights each, under the same luck for every patch. */
  private readonly roughs: PatchEvaluator[] = [];
  private readonly isLearned: boolean;
  private leading: PatchEvaluator | null = null;

  /** `sampled` is whether its matches are known to be too large to solve. */
  constructor(
    game: Game,
    problem: Subproblem,
    options: MethodOptions,
    budget: number,
    sampled: Record<ContestKind, boolean>,
  ) {
    const methodFor = (kind: ContestKind): Method =>
      chooseMethod(
        { ...options, method: sampled[kind] ? "sampled" : options.method },
        {
          share: kind === "match" ? 1 : PARALLEL_SHARE,
          samples: FINE_SAMPLES[kind],
          lengths: false,
        },
      );
    this.isLearned = problem.resolvedGoals.some(({ plays }) => hasLearnedPlay(plays));
    this.game = game;
    this.problem = problem;
    this.options = options;
    this.budget = budget;
    this.evaluator = new PatchEvaluator(
      game,
      problem,
      {
        match: methodFor("match"),
        pairing: methodFor("pairing"),
        learnt: this.learnt,
        practises: true,
      },
      SAFETY_FACTOR[this.isLearned ? "learned" : "usual"],
    );
    this.cheapestFirst = new CheapestFirst(this.evaluator);
  }

  /** Whether no patch at all is better than the best. */
  get proved(): boolean {
    return this.cheapestFirst.finished && !this.evaluator.results.sampled;
  }

  /** The rough evaluator's best, until the accurate one has scored that patch. */
  get best(): ScoredPatch {
    return (this.leading ?? this.evaluator).best;
  }

  get evaluations(): number {
    return this.roughs.reduce((sum, it) => sum + it.evaluations, this.evaluator.evaluations);
  }

  private get roughEffort(): number {
    return this.roughs.reduce((sum, it) => sum + it.effort, 0);
  }

  *run(): Work<void> {
    for (const _ of this.steps()) {
      yield Math.min(1, (this.evaluator.effort + this.roughEffort) / this.budget);
    }
  }

  private *steps(): Work<void> {
    const { evaluator, cheapestFirst, budget } = this;
    yield* evaluator.evaluate();
    const patches = evaluator.tunables.reduce((product, { settings }) => product * settings, 1);
    // Best play is no quicker to sample than to solve.
    const isSolved = this.problem.resolvedGoals.some(({ plays }) => hasBestPlay(plays));
    const isAlwaysProved =
      !evaluator.results.dice &&
      !evaluator.results.sampled &&
      !isSolved &&
      !evaluator.tunables.some(({ reseats }) => reseats) &&
      this.problem.resolvedGoals.every(
        ({ goal, points }) => goal.of === "match" && patches * points.length <= ALWAYS_PROVED,
      );
    yield* cheapestFirst.advance(isAlwaysProved ? Infinity : evaluator.effort + budget / 50);
    yield* this.proveIfAffordable(budget);
    if (cheapestFirst.finished) {
      return;
    }
    // A rough search plays as it learnt of the last patch, so it is made again from each that is practised.
    const passes = this.isLearned && evaluator.results.dice ? LEARNED_PASSES : 1;
    let patch = emptyPatch(this.problem);
    for (let pass = 0; pass < passes && (pass === 0 || evaluator.best.gap > 0); pass++) {
      const leading = evaluator.results.dice && !isSolved ? this.roughEvaluator() : evaluator;
      const share = budget / passes;
      this.leading = leading;
      yield* descend(leading, patch, share * 0.2, false);
      yield* shrink(leading, share * 0.25);
      yield* anneal(leading, new Random(String(this.options.seed)), share * 0.4);
      patch = leading.best.patch;
      yield* evaluator.evaluateAt(patch);
      this.leading = null;
    }
    const spare = budget - this.roughEffort;
    yield* descend(evaluator, patch, spare, true);
    yield* shrink(evaluator, spare);
    yield* this.proveIfAffordable(spare);
  }

  private *proveIfAffordable(budget: number): Work<void> {
    const { evaluator, cheapestFirst } = this;
    if (
      cheapestFirst.hasAtMost(
        Math.min(
          10 * ALWAYS_PROVED,
          (budget - evaluator.effort) / (evaluator.effort / evaluator.evaluations),
        ),
      )
    ) {
      yield* cheapestFirst.advance(evaluator.effort + 2 * (budget - evaluator.effort));
    }
  }

  private roughEvaluator(): PatchEvaluator {
    const methodFor = (kind: ContestKind): Method =>
      chooseMethod(
        { method: "sampled", seed: this.options.seed, budget: this.options.budget },
        { share: 1 / 256, samples: ROUGH_SAMPLES[kind], lengths: false },
      );
    const rough = new PatchEvaluator(
      this.game,
      this.problem,
      {
        match: methodFor("match"),
        pairing: methodFor("pairing"),
        learnt: this.learnt,
        practises: false,
      },
      this.isLearned ? SAFETY_FACTOR.usual : 0,
    );
    this.roughs.push(rough);
    return rough;
  }
}
