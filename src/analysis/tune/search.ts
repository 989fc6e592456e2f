import { Random } from "../../core/random.js";
import type { Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import { PARALLEL_SHARE } from "../odds/assess.js";
import { chooseMethod, type MethodOptions } from "../odds/method.js";
import { anneal } from "./anneal.js";
import { Ladder } from "./cheapest-first.js";
import { descend, shrink } from "./descent.js";
import type { Methods } from "./match-results.js";
import { type Candidate, Court } from "./patch-evaluator.js";
import { homeOf, type Puzzle } from "./subproblem.js";

/** A match without dice gets its proof up to this many patches, however long its fights are. */
const ALWAYS_PROVED = 2_000_000;
/** A sampled figure must clear its bounds by this many half-widths, to hold under another seed. */
const CAUTION = 1.5;
const FINE_SAMPLES = { match: 20_000, pairing: 4_000 };
const ROUGH_SAMPLES = { match: 2_000, pairing: 300 };

/** Seeks the cheapest patch for one puzzle, within a budget of effort. */
export class Search {
  readonly puzzle: Puzzle;
  readonly court: Court;
  private readonly game: Game;
  private readonly options: MethodOptions;
  private readonly budget: number;
  private readonly ladder: Ladder;
  /** With dice, a court that judges by a few fights each, under the same luck for every patch. */
  private rough: Court | null = null;
  private scout: Court | null = null;

  /** `sampled` is whether its matches are known to be too large to solve. */
  constructor(
    game: Game,
    puzzle: Puzzle,
    options: MethodOptions,
    budget: number,
    sampled: Record<keyof Methods, boolean>,
  ) {
    const methodFor = (kind: keyof Methods): Methods["match"] =>
      chooseMethod(
        { ...options, method: sampled[kind] ? "sampled" : options.method },
        {
          share: kind === "match" ? 1 : PARALLEL_SHARE,
          samples: FINE_SAMPLES[kind],
          lengths: false,
        },
      );
    this.game = game;
    this.puzzle = puzzle;
    this.options = options;
    this.budget = budget;
    this.court = new Court(
      game,
      puzzle,
      { match: methodFor("match"), pairing: methodFor("pairing") },
      CAUTION,
    );
    this.ladder = new Ladder(this.court);
  }

  /** Whether no patch at all is better than the best. */
  get proved(): boolean {
    return this.ladder.finished && !this.court.fixtures.sampled;
  }

  /** It is the rough court's until the fine one has taken that up. */
  get best(): Candidate {
    return (this.scout ?? this.court).best;
  }

  get evaluations(): number {
    return this.court.evaluations + (this.rough?.evaluations ?? 0);
  }

  *run(): Work<void> {
    for (const _ of this.steps()) {
      yield Math.min(1, (this.court.effort + (this.rough?.effort ?? 0)) / this.budget);
    }
  }

  private *steps(): Work<void> {
    const { court, ladder, budget } = this;
    yield* court.judge();
    const patches = court.knobs.reduce((product, { settings }) => product * settings, 1);
    const promised =
      !court.fixtures.dice && court.fixtures.entrants === 0 && patches <= ALWAYS_PROVED;
    yield* ladder.climb(promised ? Infinity : court.effort + budget / 50);
    yield* this.proveIfAffordable(budget);
    if (ladder.finished) {
      return;
    }
    const scout = court.fixtures.dice ? this.roughCourt() : court;
    this.scout = scout;
    yield* descend(scout, homeOf(this.puzzle), budget * 0.2, false);
    yield* shrink(scout, budget * 0.25);
    yield* anneal(scout, new Random(String(this.options.seed)), budget * 0.4);
    const spare = budget - (this.rough?.effort ?? 0);
    yield* court.judgeAt(scout.best.patch);
    this.scout = null;
    yield* descend(court, scout.best.patch, spare, true);
    yield* shrink(court, spare);
    yield* this.proveIfAffordable(spare);
  }

  private *proveIfAffordable(budget: number): Work<void> {
    const { court, ladder } = this;
    if (
      ladder.hasAtMost(
        Math.min(10 * ALWAYS_PROVED, (budget - court.effort) / (court.effort / court.evaluations)),
      )
    ) {
      yield* ladder.climb(court.effort + 2 * (budget - court.effort));
    }
  }

  private roughCourt(): Court {
    const methodFor = (kind: keyof Methods): Methods["match"] =>
      chooseMethod(
        { method: "sampled", seed: this.options.seed },
        { share: 1 / 256, samples: ROUGH_SAMPLES[kind], lengths: false },
      );
    this.rough = new Court(
      this.game,
      this.puzzle,
      { match: methodFor("match"), pairing: methodFor("pairing") },
      0,
    );
    return this.rough;
  }
}
