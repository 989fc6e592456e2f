import { printable } from "../../core/text.js";
import {
  mean,
  percent,
  percentInWords,
  placesOfError,
  points,
  roundedError,
  SLIGHT,
  showError,
  signedPoints,
  withError,
} from "./figures.js";
/** How to write what a side plays for: a score as a percentage, or an aim as a plain number. */
export interface Units {
  /** What the figures are of, as code. An aim such as `-deaths` is told as deaths. Null for the score. */
  readonly name: string | null;
  /** The same over a column. */
  readonly heading: string;
  /** Which way the first side and the second want those figures to go. */
  readonly wants: readonly [first: string, second: string];
  readonly cell: (value: number, uncertainty?: number) => { text: string; note: string };
  /** As a sentence has it, with its error if it has one. */
  readonly tell: (value: number, uncertainty?: number) => string;
  /** The size of a difference, and the same with its sign. */
  readonly gap: (difference: number) => string;
  readonly change: (difference: number) => string;
}

const SCORES: Units = {
  name: null,
  heading: "Score",
  wants: ["raise", "lower"],
  cell: (score, error = 0) => ({ text: percent(score), note: showError(error) }),
  tell: (score, error = 0) => withError(percentInWords(score), showError(error)),
  gap: points,
  change: signedPoints,
};

/** `aim` is its formula, or null for the score. */
export function unitsOf(aim: string | null): Units {
  if (aim === null) {
    return SCORES;
  }
  const [, negated] = /^-\s*([\p{L}\p{M}\p{N}_.]+)$/u.exec(aim.trim()) ?? [];
  const sign = negated ? -1 : 1;
  const cell: Units["cell"] = (value, error = 0) => {
    const places = Math.min(placesOf(value), placesOfError(error));
    return {
      text: mean(sign * value, places),
      note: error > 1e-6 ? roundedError(error, places) : "",
    };
  };
  const name = printable(negated ?? aim)
    .replace(/\s+/g, " ")
    .trim();
  return {
    name,
    heading: name.includes(" ") ? "Aim" : name,
    wants: negated ? ["lower", "raise"] : SCORES.wants,
    cell,
    tell: (value, error) => withError(cell(value, error).text, cell(value, error).note),
    gap: (difference) => cell(sign * Math.abs(difference)).text,
    change: (difference) => (sign * difference > 0 ? "+" : "") + cell(difference).text,
  };
}

/** An aim is often a score and a little more, so it keeps as many digits as a percentage does. */
function placesOf(value: number): number {
  const size = Math.abs(value);
  return size < SLIGHT ? 6 : size < 1.25 ? 3 : size < 10 ? 2 : size < 1_000 ? 1 : 0;
}
