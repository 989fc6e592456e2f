import { EXACT_ERROR } from "../../core/lead.js";
import { DIGITS } from "../../core/rounding.js";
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

/** The error of a chance in points, rounded up: "±2.6", "±0.4", "±0.03". */
export function plusOrMinus(uncertainty: number): string {
  return roundedError(uncertainty * 100, Math.min(3, placesOfError(uncertainty * 100)));
}

/** The place of an error's first digit, or the tenths. No later digit of its figure is known. */
export function placesOfError(error: number): number {
  return Math.max(1, Math.ceil(-Math.log10(error / 0.9)));
}

export function roundedError(error: number, places: number): string {
  return `±${fixed(Math.ceil(error * 10 ** places - 1e-9) / 10 ** places, places)}`;
}

/** The error of a chance. Empty if it is exact. */
export function showError(uncertainty: number): string {
  return uncertainty > EXACT_ERROR ? plusOrMinus(uncertainty) : "";
}

/** A figure as a sentence has it, with its error if it has one: "57.3% (±0.4)". */
export function withError(figure: string, error: string = ""): string {
  return error ? `${figure} (${error})` : figure;
}

/** A mean: 6, 6.0 for one that is only near it, 1,204 or 1.0e14. */
export function mean(value: number, places: number = Math.abs(value) < 100 ? 1 : 0): string {
  return Math.abs(value) >= 1e9
    ? value.toExponential(1).replace("+", "")
    : fixed(value, Math.abs(value - Math.round(value)) < 1e-9 ? 0 : places);
}

function fixed(value: number, places: number): string {
  const [whole, ...decimals] = Math.abs(value).toFixed(places).split(".");
  const size = [grouped(Number(whole)), ...decimals].join(".");
  return value < 0 && /[1-9]/.test(size) ? `-${size}` : size;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A share as its owner writes it: 6.25% and not 0.0625. */
export function asPercent(value: number): string {
  return `${grouped(Number((value * 100).toPrecision(DIGITS)))}%`;
}
