import type { Work } from "../../engine/work.js";
import type { Knob } from "../goals/tunables.js";
import { type Court, HAIR } from "./patch-evaluator.js";

/** Judges every patch, a band of costs at a time from the cheapest, which is what proves anything. */
export class Ladder {
  /** Every patch that costs no more than this has been judged, or is dearer than the best. */
  private reached: number = -1;
  private readonly court: Court;
  private readonly knobs: readonly Knob[];
  private readonly dearest: number;
  private readonly cheapestStep: number;

  constructor(court: Court) {
    const { knobs } = court;
    const steps = knobs.flatMap((knob) =>
      [-1, 1].map((way) => knob.costAt(knob.clamp(knob.home + way))),
    );
    this.court = court;
    this.knobs = knobs;
    this.dearest = knobs.reduce(
      (sum, knob) => sum + Math.max(knob.costAt(0), knob.costAt(knob.settings - 1)),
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
  *climb(effort: number): Work<void> {
    const { court } = this;
    // With this many knobs, each band holds about as many patches as all before it.
    const growth = 2 ** (1 / Math.min(this.knobs.length, 8));
    while (!this.finished) {
      const top =
        this.reached < 0 ? 0 : Math.max(this.reached * growth, this.reached + this.cheapestStep);
      for (const patch of this.patchesWithin(this.reached, () =>
        Math.min(top + HAIR, this.ceiling),
      )) {
        if (court.effort >= effort) {
          return;
        }
        yield* court.judgeAt(patch);
      }
      this.reached = top + HAIR;
    }
  }

  /** The dearest patch that could still be better than the best. */
  private get ceiling(): number {
    const { gap, cost } = this.court.best;
    return gap === 0 ? cost - 2 * HAIR : this.dearest + HAIR;
  }

  /** Those that cost over `floor` and up to `top`, which may come down meanwhile. It reuses one array. */
  private *patchesWithin(floor: number, top: () => number): Generator<Int32Array> {
    const { knobs } = this;
    const patch = Int32Array.from(knobs, ({ home }) => home);
    const spent = new Float64Array(knobs.length + 1);
    for (let knob = 0; knob >= 0; ) {
      if (spent[knobs.length] > floor) {
        yield patch;
      }
      // As an odometer does, the last knob that can still move moves, and those after it go home.
      for (knob = knobs.length - 1; knob >= 0; knob--) {
        const room = top() - spent[knob];
        patch[knob] =
          room < this.cheapestStep - HAIR
            ? knobs[knob].home
            : nextSetting(knobs[knob], patch[knob], room);
        if (patch[knob] !== knobs[knob].home) {
          spent.fill(spent[knob] + knobs[knob].costAt(patch[knob]), knob + 1);
          break;
        }
      }
    }
  }
}

/** From home upward, then from home downward, and home again once no more is affordable. */
function nextSetting(knob: Knob, setting: number, room: number): number {
  const { home } = knob;
  const fits = (next: number): boolean => next === knob.clamp(next) && knob.costAt(next) <= room;
  if (setting >= home && fits(setting + 1)) {
    return setting + 1;
  }
  const below = Math.min(setting, home) - 1;
  return fits(below) ? below : home;
}
