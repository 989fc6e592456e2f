import {
  mean,
  percent,
  percentInWords,
  points,
  SLIGHT,
  showError,
  signedPoints,
} from "./figures.js";

/** How to write what a side plays for: a score as a percentage, or an aim as a plain number. */
export interface Units {
  readonly figure: (value: number) => string;
  readonly inWords: (value: number) => string;
  /** The size of a difference, and the same with its sign. */
  readonly gap: (difference: number) => string;
  readonly change: (difference: number) => string;
  /** Empty for a figure that is exact. */
  readonly error: (uncertainty: number) => string;
}

const SCORES: Units = {
  figure: percent,
  inWords: percentInWords,
  gap: points,
  change: signedPoints,
  error: showError,
};

const AIMS: Units = {
  figure: showAim,
  inWords: showAim,
  gap: (difference) => showAim(Math.abs(difference)),
  change: (difference) => (difference > 0 ? "+" : "") + showAim(difference),
  error: (uncertainty) => (uncertainty > 1e-6 ? `±${Number(uncertainty.toPrecision(2))}` : ""),
};

export function unitsOf(hasAim: boolean): Units {
  return hasAim ? AIMS : SCORES;
}

/** An aim is often a score and a little more, so it keeps as many digits as a percentage does. */
function showAim(value: number): string {
  const size = Math.abs(value);
  if (size >= 1_000) {
    return mean(value);
  }
  const rounded =
    size < SLIGHT ? value.toFixed(6) : value.toFixed(size < 10 ? 3 : size < 100 ? 2 : 1);
  return String(Number(rounded) + 0);
}
