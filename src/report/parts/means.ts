import type { MeasureMean } from "../../analysis/assess/measures.js";
import type { Measure } from "../../rules/model.js";
import {
  inWords,
  mean,
  percent,
  placesOfError,
  plusOrMinus,
  roundedError,
  withError,
} from "./figures.js";

const ROUNDING = 1e-6;

const SMALLEST_SHOWN = 0.001;

type Estimate = Omit<MeasureMean, "name">;

/** A mean, to the digits that a decision needs: 12.5, 0.21, 0.034, <0.001. A yes-or-no's is a chance. */
export function showMean(value: number | null, type: Measure["type"], error: number = 0): string {
  if (value === null) {
    return "-";
  }
  if (type === "boolean") {
    return value < 0 ? `-${percent(-value)}` : percent(value);
  }
  if (Math.abs(value) < SMALLEST_SHOWN && Math.abs(value) > 1e-13) {
    return value > 0 ? `<${SMALLEST_SHOWN}` : `>-${SMALLEST_SHOWN}`;
  }
  return mean(value, placesOf(value, error));
}

function placesOf(value: number, error: number): number {
  const size = Math.max(Math.abs(value), error);
  const places = size >= 1_000 ? 0 : size >= 10 ? 1 : size >= 0.1 ? 2 : size >= 0.01 ? 3 : 4;
  return Math.min(places, placesOfError(error));
}

/** A mean, and unless it is exact, its error rounded up to the same last digit. */
export function meanCell(
  { mean, uncertainty }: Estimate,
  type: Measure["type"],
): { text: string; note: string } {
  const error =
    type === "boolean"
      ? plusOrMinus(uncertainty)
      : roundedError(uncertainty, placesOf(mean ?? 0, uncertainty));
  const isExact = isRounding(uncertainty / Math.max(1, Math.abs(mean ?? 0)));
  return { text: showMean(mean, type, uncertainty), note: isExact ? "" : error };
}

export function tellMean(estimate: Estimate, type: Measure["type"]): string {
  const { text, note } = meanCell(estimate, type);
  return withError(inWords(text), note);
}

export function isRounding(difference: number): boolean {
  return Math.abs(difference) < ROUNDING;
}
