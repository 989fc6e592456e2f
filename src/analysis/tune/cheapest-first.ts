import type { Work } from "../../engine/work.js";
import type { Tunable } from "../goals/tunables.js";
import { type PatchEvaluator, TIE } from "./patch-evaluator.js";

/** Judges every patch, a band of costs at a time from the cheapest, which is what proves anything. */
export class CheapestFirst {
  /** Every patch that costs no more than this has been judged, or is dearer than the best. */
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

  /** Whether the court's best patch is the best of all. */
  get finished(): boolean {
    return this.reached >= this.ceiling;
  }

  /** Whether no more than `most` patches are left to judge. */
  hasAtMost(most: number): boolean {
    let count = 0;
    for (const _ of this.patchesWithin(this.reached, () => this.ceiling)) {
      if (++count > most) {
        return false;
      }
    }
    return true;
  }

  /** Climbs until it is finished, or the court has spent `effort` in all. */
  *advance(effort: number): Work<void> {
    const { evaluator } = this;
    // With this many knobs, each band holds about as many patches as all before it.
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

  /** The dearest patch that could still be better than the best. */
  private get ceiling(): number {
    const { gap, cost } = this.evaluator.best;
    return gap === 0 ? cost - 2 * TIE : this.highestCost + TIE;
  }

  /** Those that cost over `floor` and up to `top`, which may come down meanwhile. It reuses one array. */
  private *patchesWithin(floor: number, top: () => number): Generator<Int32Array> {
    const { tunables } = this;
    const patch = Int32Array.from(tunables, ({ unedited }) => unedited);
    const spent = new Float64Array(tunables.length + 1);
    for (let tunable = 0; tunable >= 0; ) {
      if (spent[tunables.length] > floor) {
        yield patch;
      }
      // As an odometer does, the last knob that can still move moves, and those after it go home.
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

/** From home upward, then from home downward, and home again once no more is affordable. */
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
