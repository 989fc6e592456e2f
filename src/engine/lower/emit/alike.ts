// Steps that were written for different roles often differ only in who their fighters may be.

type Tree = Readonly<Record<string, unknown>>;

/** Whether two pieces of a plan are equal in all but their registers' `among`. */
export function isAlike(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other || one === other) {
    return Object.is(one, other);
  }
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((part, at) => isAlike(part, other[at]));
  }
  for (const key in one) {
    if (key !== "among" && !isAlike((one as Tree)[key], (other as Tree)[key])) {
      return false;
    }
  }
  for (const key in other) {
    if (key !== "among" && !(key in one)) {
      return false;
    }
  }
  return true;
}

/** Of two pieces that are alike, one that serves for both. */
export function forEither<Piece>(one: Piece, other: Piece): Piece {
  if (one === other || typeof one !== "object") {
    return one;
  }
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.map((part, at) => forEither(part, other[at])) as Piece;
  }
  let merged: Piece = one;
  for (const key in one) {
    const mine = one[key];
    const theirs = (other as typeof one)[key];
    const value = key === "among" ? seatsOfEither(mine, theirs) : forEither(mine, theirs);
    merged = value === mine ? merged : { ...merged, [key]: value };
  }
  return merged;
}

function seatsOfEither(one: unknown, other: unknown): number[] | undefined {
  if (!Array.isArray(one) || !Array.isArray(other)) {
    return undefined;
  }
  const seats = new Set([...one, ...other]);
  return seats.size === one.length ? one : [...seats].sort((a, b) => a - b);
}
