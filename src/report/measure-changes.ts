import type { MeasureMean } from "../analysis/odds/measures.js";
import type { ProvisionalWhy } from "../analysis/why/why.js";
import type { Measure } from "../rules/model.js";
import { signedPoints } from "./figures.js";
import { isRounding, showMean, showMeanError, tellMeasure } from "./measures.js";

/** What one more point of a stat, or the loss of an ability, does to each measure's mean. */
export interface MeasureChange {
  /** "Gunners's shots +1", or "Cleric without Heal". */
  readonly label: string;
  readonly side: 1 | 2;
  readonly shifts: readonly Shift[];
}

/** The difference of two means, which has the errors of both. */
interface Shift {
  readonly by: number;
  readonly uncertainty: number;
}

/** Those that clearly move some measure, the largest move of the first measure first. */
export function measureChanges({ odds, stats, abilities }: ProvisionalWhy): MeasureChange[] {
  const variants = [
    ...stats.map((it) => ({ ...it, label: `${it.fighter}'s ${it.stat} +${it.step}` })),
    ...abilities.map((it) => ({ ...it, label: `${it.fighter} without ${it.ability}` })),
  ];
  return variants
    .filter(({ measures }) => measures.every(({ mean }) => mean !== null))
    .map(({ label, side, measures }) => ({
      label,
      side,
      shifts: measures.map((after, index) => shiftOf(odds.measures[index], after)),
    }))
    .filter(({ shifts }) => shifts.some(isClear))
    .sort((a, b) => Math.abs(b.shifts[0].by) - Math.abs(a.shifts[0].by));
}

/** The first measure, and what moves it most. */
export function tellFirstMeasure(why: ProvisionalWhy, measure: Measure): string {
  const [largest] = measureChanges(why).filter(({ shifts }) => isClear(shifts[0]));
  const told = tellMeasure(why.odds, 0, measure);
  return largest
    ? `${told} What moves it most is ${largest.label}, by ${showShift(largest.shifts[0], measure)}.`
    : told;
}

export function showShift({ by, uncertainty }: Shift, { type }: Measure): string {
  const error = isRounding(uncertainty) ? "" : ` ${showMeanError(uncertainty, type)}`;
  if (isRounding(by)) {
    return `0${error}`;
  }
  return (type === "boolean" ? signedPoints(by) : (by > 0 ? "+" : "") + showMean(by, type)) + error;
}

function shiftOf(before: MeasureMean, after: MeasureMean): Shift {
  return {
    by: (after.mean ?? NaN) - (before.mean ?? NaN),
    uncertainty: Math.hypot(before.uncertainty, after.uncertainty),
  };
}

function isClear({ by, uncertainty }: Shift): boolean {
  return Math.abs(by) > uncertainty && !isRounding(by);
}
