import { grouped } from "../core/text.js";

/** Closer than this to 0 or 1, a chance is rounding. */
const ROUNDING = 1e-13;
const SMALLEST_SHOWN = 1e-6;

/** A chance, with the digits that it takes never to call the unlikely impossible: 57.3%, 99.89%. */
export function percent(chance: number): string {
  const rest = Math.min(chance, 1 - chance);
  if (rest < ROUNDING) {
    return chance < 0.5 ? "0%" : "100%";
  }
  if (rest < SMALLEST_SHOWN) {
    return chance < 0.5 ? "<0.0001%" : ">99.9999%";
  }
  const digits = rest < 0.0095 ? Math.min(4, -1 - Math.floor(Math.log10(rest))) : 1;
  return `${(chance * 100).toFixed(digits)}%`;
}

/** A share of health, for which whole percents are enough. */
export function share(part: number): string {
  return part > 0 && part < 0.005 ? "<1%" : `${Math.round(part * 100)}%`;
}

/** A margin or another share that has a sign: +12%, -3%. */
export function signedShare(part: number): string {
  const whole = Math.round(part * 100);
  return `${whole > 0 ? "+" : ""}${whole}%`;
}

/** The size of a difference between two chances: "12.3 points". */
export function points(difference: number): string {
  return `${Math.abs(difference * 100).toFixed(1)} points`;
}

/** A change in a chance: "+12.3 points". */
export function signedPoints(difference: number): string {
  return `${difference < 0 ? "-" : "+"}${points(difference)}`;
}

/** An uncertainty, rounded up: "±0.31". */
export function plusOrMinus(uncertainty: number): string {
  const scale = uncertainty < 0.0001 ? 1e5 : uncertainty < 0.01 ? 1e4 : 1e3;
  return `±${((Math.ceil(uncertainty * scale - 1e-9) * 100) / scale).toFixed(Math.log10(scale) - 2)}`;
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
