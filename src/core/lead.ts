/** `even` is exact, `unclear` is within the error of a sample, and `nobody` is that neither wins. */
export type Lead = "first" | "second" | "even" | "unclear" | "nobody";

interface WinChances {
  readonly first: number;
  readonly second: number;
  /** Bounds the error of each. */
  readonly uncertainty: number;
}

/** Exact chances that are closer than this are equal, and no sample's error is so small. */
export const EXACT_ERROR = 2e-9;

/**
 * Which side wins more often. Two chances from one sample err in opposite directions, so their
 * difference is clear only beyond the sum of their errors.
 */
export function likelierIn({ first, second, uncertainty }: WinChances): Exclude<Lead, "nobody"> {
  if (Math.abs(first - second) > Math.max(EXACT_ERROR, 2 * uncertainty)) {
    return first > second ? "first" : "second";
  }
  return uncertainty > EXACT_ERROR ? "unclear" : "even";
}

/** The same, but a side is no favourite while it is likelier that nobody wins. */
export function leadIn(chances: WinChances): Lead {
  const { first, second } = chances;
  return 1 - first - second > Math.max(first, second) + EXACT_ERROR
    ? "nobody"
    : likelierIn(chances);
}
