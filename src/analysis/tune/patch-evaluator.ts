import { EFFORT_BETWEEN_PAUSES, type Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import type { Knob } from "../goals/tunables.js";
import { Gauge } from "./goal-distance.js";
import { Fixtures, type Methods } from "./match-results.js";
import type { Patch, Puzzle } from "./subproblem.js";

/** How a patch fares. It meets the goals if `gap` is 0. */
export interface Ruling {
  readonly cost: number;
  readonly gap: number;
  readonly strain: number;
}

export interface Candidate extends Ruling {
  readonly patch: Patch;
}

/** Costs and gaps that differ by less are equal, whatever order they were added in. */
export const HAIR = 1e-12;

/** Judges one patch after another, and remembers the best. */
export class Court {
  readonly knobs: readonly Knob[];
  readonly fixtures: Fixtures;
  /** The cheapest that meets the goals, or else the closest. */
  best: Candidate;
  evaluations: number = 0;
  /** Each set of goals that some patch has met together, as a "1" or "0" for each. */
  readonly metTogether: Set<string> = new Set();
  private readonly gauges: readonly Gauge[];
  private readonly caution: number;
  private readonly costs: Float64Array;
  private readonly overhead: number;
  private nextPause: number = 0;

  constructor(game: Game, puzzle: Puzzle, methods: Methods, caution: number) {
    this.knobs = puzzle.knobs;
    this.fixtures = new Fixtures(game, puzzle, methods);
    this.gauges = puzzle.aims.map((aim) => new Gauge(game, aim, this.fixtures));
    this.caution = caution;
    this.costs = new Float64Array(this.knobs.length);
    this.overhead =
      100 + this.knobs.length + (this.gauges.length * this.fixtures.readings.length) / 4;
    this.best = { patch: this.patch.slice(), cost: 0, gap: Infinity, strain: Infinity };
  }

  get patch(): Patch {
    return this.fixtures.patch;
  }

  /** The work done so far, in the units of `Bout.effort`. */
  get effort(): number {
    return this.fixtures.effort + this.evaluations * this.overhead;
  }

  set(knob: number, setting: number): void {
    this.fixtures.set(knob, setting);
    this.costs[knob] = this.knobs[knob].costAt(setting);
  }

  *judgeAt(patch: Patch): Work<Ruling> {
    patch.forEach((setting, knob) => {
      this.set(knob, setting);
    });
    return yield* this.judge();
  }

  /** Moves some knobs of a judged patch, and moves them back unless `keeps` likes the result. */
  *attempt(
    moves: readonly (readonly [knob: number, setting: number])[],
    keeps: (ruling: Ruling) => boolean,
  ): Work<Ruling> {
    const { fixtures } = this;
    const before = moves.map(([knob]) => this.patch[knob]);
    for (const [knob, setting] of moves) {
      fixtures.save(knob);
      this.set(knob, setting);
    }
    const ruling = yield* this.judge();
    if (!keeps(ruling)) {
      moves.forEach(([knob], move) => {
        fixtures.restore(knob, before[move]);
        this.costs[knob] = this.knobs[knob].costAt(before[move]);
      });
    }
    return ruling;
  }

  *judge(): Work<Ruling> {
    yield* this.fixtures.refresh();
    this.evaluations++;
    let [cost, gap, strain, met] = [0, 0, 0, ""];
    for (const gauge of this.gauges) {
      gauge.read(this.fixtures.sampled ? this.caution : 0);
      gap += gauge.gap;
      strain += gauge.strain;
      met += gauge.gap === 0 ? "1" : "0";
    }
    for (let knob = 0; knob < this.costs.length; knob++) {
      cost += this.costs[knob];
    }
    this.metTogether.add(met);
    const ruling = { cost, gap, strain };
    if (isBetter(ruling, this.best)) {
      this.best = { ...ruling, patch: this.patch.slice() };
    }
    if (this.effort >= this.nextPause) {
      this.nextPause = this.effort + EFFORT_BETWEEN_PAUSES;
      yield 0;
    }
    return ruling;
  }
}

function isBetter(a: Ruling, b: Ruling): boolean {
  if (Math.abs(a.gap - b.gap) > HAIR) {
    return a.gap < b.gap;
  }
  // Of two that miss alike, the one that comes nearer to turning a fight says more.
  return a.gap > 0 && Math.abs(a.strain - b.strain) > HAIR
    ? a.strain < b.strain
    : a.cost < b.cost - HAIR;
}
