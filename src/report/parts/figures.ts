import { EXACT_ERROR } from "../../core/lead.js";
import { grouped } from "../../core/text.js";

/** Closer than this to 0 or 1, a chance is rounding. */
const ROUNDING = 1e-13;
const SMALLEST_SHOWN = 0.000095;
/** A smaller difference between two chances shows as none. */
export const SLIGHT = 0.0005;

/** A chance, which is 0% or 100% only if it is certain: 57.3%, 99.97%, <0.01%. */
export function percent(chance: number): string {
  const rest = Math.min(chance, 1 - chance);
  if (rest < ROUNDING) {
    return chance < 0.5 ? "0%" : "100%";
  }
  if (rest < SMALLEST_SHOWN) {
    return chance < 0.5 ? "<0.01%" : ">99.99%";
  }
  return `${(chance * 100).toFixed(rest < 10 * SMALLEST_SHOWN ? 2 : 1)}%`;
}

/** A chance as a sentence has it: "57.3%", "under 0.01%". */
export function percentInWords(chance: number): string {
  return inWords(percent(chance));
}

export function inWords(figure: string): string {
  return figure.replace("<", "under ").replace(">", "over ");
}

/** A sampled chance's interval, in brackets. Empty where both its ends read the same. */
export function showInterval(interval: readonly number[] | undefined): string {
  const [low, high] = interval?.map(percent) ?? [];
  return low === high ? "" : `(${low} to ${high})`;
}

/** A share, such as of health, for which whole percents are enough. */
export function share(part: number): string {
  const isNearEnd = Math.abs(part - 0.5) >= 0.495 && Math.abs(part - 0.5) < 0.5 - ROUNDING;
  return isNearEnd ? (part < 0.5 ? "<1%" : ">99%") : `${Math.round(part * 100)}%`;
}

/** A margin or another share that has a sign: +12%, -3%. */
export function signedShare(part: number): string {
  const whole = Math.round(part * 100);
  return `${whole > 0 ? "+" : ""}${whole}%`;
}

/** The size of a difference between two chances: "12.3 points", "under 0.1 points". */
export function points(difference: number): string {
  const size = Math.abs(difference);
  if (size < SLIGHT) {
    return size < ROUNDING ? "0 points" : "under 0.1 points";
  }
  return `${(size * 100).toFixed(1)} points`;
}

/** A change in a chance: "+12.3 points". */
export function signedPoints(difference: number): string {
  const sign = Math.abs(difference) < SLIGHT ? "" : difference < 0 ? "-" : "+";
  return sign + points(difference);
}

/** An uncertainty, rounded up: "±0.31". */
export function plusOrMinus(uncertainty: number): string {
  const scale = uncertainty < 0.0001 ? 1e5 : uncertainty < 0.01 ? 1e4 : 1e3;
  return `±${((Math.ceil(uncertainty * scale - 1e-9) * 100) / scale).toFixed(Math.log10(scale) - 2)}`;
}

/** The error of a chance. Empty if it is exact. */
export function showError(uncertainty: number): string {
  return uncertainty > EXACT_ERROR ? plusOrMinus(uncertainty) : "";
}

/** A figure and then its error, if it has one. */
export function withError(figure: string, error: string): string {
  return error ? `${figure} ${error}` : figure;
}

/** A mean: 5.3, 1,204 or 1.0e14. */
export function mean(value: number): string {
  if (Math.abs(value) >= 1e9) {
    return value.toExponential(1).replace("+", "");
  }
  return grouped(Number(value.toFixed(Math.abs(value) < 100 ? 1 : 0)));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
