import type { MeasureMean } from "../../analysis/assess/measures.js";
import { grouped } from "../../core/text.js";
import type { Measure } from "../../rules/model.js";
import { mean, percent, plusOrMinus, withError } from "./figures.js";

const ROUNDING = 1e-6;

const SMALLEST_SHOWN = 0.001;

/** A mean, to the digits that a decision needs: 12.5, 0.21, 0.034, <0.001. A yes-or-no's is a chance. */
export function showMean(value: number | null, type: Measure["type"]): string {
  if (value === null) {
    return "-";
  }
  if (type === "boolean") {
    return value < 0 ? `-${percent(-value)}` : percent(value);
  }
  if (Math.abs(value) < SMALLEST_SHOWN && Math.abs(value) > 1e-13) {
    return value > 0 ? `<${SMALLEST_SHOWN}` : `>-${SMALLEST_SHOWN}`;
  }
  const isWhole = Math.abs(value - Math.round(value)) < 1e-9;
  return isWhole || Math.abs(value) >= 1_000 ? mean(value + 0) : value.toFixed(placesOf(value));
}

function placesOf(value: number): number {
  const size = Math.abs(value);
  return size >= 1_000 ? 0 : size >= 10 ? 1 : size >= 0.1 ? 2 : size >= 0.01 ? 3 : 4;
}

/** The error of a mean, rounded up to the mean's last digit. Empty if it is exact. */
export function showMeanError(
  { mean, uncertainty }: Omit<MeasureMean, "name">,
  type: Measure["type"],
): string {
  if (isRounding(uncertainty / Math.max(1, Math.abs(mean ?? 0)))) {
    return "";
  }
  if (type === "boolean") {
    return plusOrMinus(uncertainty);
  }
  const scale = 10 ** placesOf(Math.max(Math.abs(mean ?? 0), uncertainty));
  return `±${grouped(Math.ceil(uncertainty * scale - 1e-9) / scale)}`;
}

export function showMeanWithError(it: Omit<MeasureMean, "name">, type: Measure["type"]): string {
  return withError(showMean(it.mean, type), showMeanError(it, type));
}

export function isRounding(difference: number): boolean {
  return Math.abs(difference) < ROUNDING;
}
