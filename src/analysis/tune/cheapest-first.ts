import type { Work } from "../../engine/work.js";
import type { Tunable } from "../goals/tunables.js";
import { type PatchEvaluator, TIE } from "./patch-evaluator.js";

/**
 * Evaluates every patch, one band of costs at a time from the cheapest. Every proof of the tuner
 * rests on the invariant of `reached`: once it passes the best patch's cost, none is cheaper, and
 * once it passes the highest cost with the goals unmet, none meets them.
 */
export class CheapestFirst {
  /** Every patch that costs no more than this has been evaluated, or costs more than the best. */
  private reached: number = -1;
  private readonly evaluator: PatchEvaluator;
  private readonly tunables: readonly Tunable[];
  private readonly highestCost: number;
  private readonly cheapestStep: number;

  constructor(evaluator: PatchEvaluator) {
    const { tunables } = evaluator;
    const steps = tunables.flatMap((tunable) =>
      [-1, 1].map((way) => tunable.costAt(tunable.clamp(tunable.unedited + way))),
    );
    this.evaluator = evaluator;
    this.tunables = tunables;
    this.highestCost = tunables.reduce(
      (sum, tunable) => sum + Math.max(tunable.costAt(0), tunable.costAt(tunable.settings - 1)),
      0,
    );
    this.cheapestStep = steps.reduce(
      (least, cost) => (cost > 0 ? Math.min(least, cost) : least),
      Infinity,
    );
  }

  /** Whether the evaluator's best patch is the best of all. */
  get finished(): boolean {
    return this.reached >= this.ceiling;
  }

  /** Whether no more than `most` patches are left to evaluate. */
  hasAtMost(most: number): boolean {
    let count = 0;
    for (const _ of this.patchesWithin(this.reached, () => this.ceiling)) {
      if (++count > most) {
        return false;
      }
    }
    return true;
  }

  /** Goes on until it is finished, or the evaluator has spent `effort` in all. */
  *advance(effort: number): Work<void> {
    const { evaluator } = this;
    // With this many tunables, each band holds about as many patches as all before it.
    const growth = 2 ** (1 / Math.min(this.tunables.length, 8));
    while (!this.finished) {
      const top =
        this.reached < 0 ? 0 : Math.max(this.reached * growth, this.reached + this.cheapestStep);
      for (const patch of this.patchesWithin(this.reached, () =>
        Math.min(top + TIE, this.ceiling),
      )) {
        if (evaluator.effort >= effort) {
          return;
        }
        yield* evaluator.evaluateAt(patch);
      }
      this.reached = top + TIE;
    }
  }

  /** The most that a patch can cost and still be better than the best. */
  private get ceiling(): number {
    const { gap, cost } = this.evaluator.best;
    return gap === 0 ? cost - 2 * TIE : this.highestCost + TIE;
  }

  /** Patches that cost over `floor` and up to `top`, which may fall meanwhile. It reuses one array. */
  private *patchesWithin(floor: number, top: () => number): Generator<Int32Array> {
    const { tunables } = this;
    const patch = Int32Array.from(tunables, ({ unedited }) => unedited);
    const spent = new Float64Array(tunables.length + 1);
    for (let tunable = 0; tunable >= 0; ) {
      if (spent[tunables.length] > floor) {
        yield patch;
      }
      // The last tunable that has another affordable setting takes it. Those after it are reset.
      for (tunable = tunables.length - 1; tunable >= 0; tunable--) {
        const room = top() - spent[tunable];
        patch[tunable] =
          room < this.cheapestStep - TIE
            ? tunables[tunable].unedited
            : nextSetting(tunables[tunable], patch[tunable], room);
        if (patch[tunable] !== tunables[tunable].unedited) {
          spent.fill(spent[tunable] + tunables[tunable].costAt(patch[tunable]), tunable + 1);
          break;
        }
      }
    }
  }
}

/** Upward from the unedited setting, then downward from it, and back to it when none is left. */
function nextSetting(tunable: Tunable, setting: number, room: number): number {
  const { unedited } = tunable;
  const fits = (next: number): boolean =>
    next === tunable.clamp(next) && tunable.costAt(next) <= room;
  if (setting >= unedited && fits(setting + 1)) {
    return setting + 1;
  }
  const below = Math.min(setting, unedited) - 1;
  return fits(below) ? below : unedited;
}
