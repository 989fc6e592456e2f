// The loops in which learned play spends its time. Each does several units a pass, which spares a
// JavaScript engine over half of its time in checks. A vector is `WIDTH` numbers from some place.

/** How many units the hidden layer has, and so how many weights each vector. */
export const WIDTH = 32;

export type Vectors = Float64Array;

export function newVector(): Vectors {
  return new Float64Array(WIDTH);
}

/** Adds so many times the vector at `place` of `from`. */
export function addFrom(to: Vectors, amount: number, from: Vectors, place: number): void {
  for (let unit = 0, at = place | 0, width = WIDTH | 0; unit < width; unit += 4, at += 4) {
    to[unit] += amount * from[at];
    to[unit + 1] += amount * from[at + 1];
    to[unit + 2] += amount * from[at + 2];
    to[unit + 3] += amount * from[at + 3];
  }
}

/** Adds so many times a vector to the one at `place` of `to`. */
export function addTo(to: Vectors, place: number, amount: number, from: Vectors): void {
  for (let unit = 0, at = place | 0, width = WIDTH | 0; unit < width; unit += 4, at += 4) {
    to[at] += amount * from[unit];
    to[at + 1] += amount * from[unit + 1];
    to[at + 2] += amount * from[unit + 2];
    to[at + 3] += amount * from[unit + 3];
  }
}

/** As `addFrom`, but only at the units where `gate` is above 0. */
export function addWhereActive(
  to: Vectors,
  gate: Vectors,
  amount: number,
  from: Vectors,
  place: number,
): void {
  for (let unit = 0, at = place | 0, width = WIDTH | 0; unit < width; unit += 4, at += 4) {
    to[unit] += amount * from[at] * +(gate[unit] > 0);
    to[unit + 1] += amount * from[at + 1] * +(gate[unit + 1] > 0);
    to[unit + 2] += amount * from[at + 2] * +(gate[unit + 2] > 0);
    to[unit + 3] += amount * from[at + 3] * +(gate[unit + 3] > 0);
  }
}

/** Sets `sums` to a vector plus the one at `place` of `from`, and `units` to the same, rectified. */
export function addAndRectify(
  sums: Vectors,
  units: Vectors,
  one: Vectors,
  from: Vectors,
  place: number,
): void {
  for (let unit = 0, at = place | 0, width = WIDTH | 0; unit < width; unit += 2, at += 2) {
    const first = one[unit] + from[at];
    const second = one[unit + 1] + from[at + 1];
    sums[unit] = first;
    sums[unit + 1] = second;
    units[unit] = rectified(first);
    units[unit + 1] = rectified(second);
  }
}

/** Sets `units` to the rectified sum of two vectors, and weighs them by the sum of two of `weights`. */
export function rectifyAndWeigh(
  units: Vectors,
  one: Vectors,
  other: Vectors,
  weights: Vectors,
  place: number,
  otherPlace: number,
): number {
  let sum = 0;
  for (
    let unit = 0, at = place | 0, also = otherPlace | 0, width = WIDTH | 0;
    unit < width;
    unit += 2, at += 2, also += 2
  ) {
    const first = rectified(one[unit] + other[unit]);
    const second = rectified(one[unit + 1] + other[unit + 1]);
    units[unit] = first;
    units[unit + 1] = second;
    sum += first * (weights[at] + weights[also]) + second * (weights[at + 1] + weights[also + 1]);
  }
  return sum;
}

export function dot(units: Vectors, weights: Vectors, place: number): number {
  let sum = 0;
  for (let unit = 0, at = place | 0, width = WIDTH | 0; unit < width; unit += 4, at += 4) {
    const half = units[unit] * weights[at] + units[unit + 1] * weights[at + 1];
    sum += half + (units[unit + 2] * weights[at + 2] + units[unit + 3] * weights[at + 3]);
  }
  return sum;
}

/** It has no branch for a processor to guess wrong. */
function rectified(sum: number): number {
  return (sum + Math.abs(sum)) * 0.5;
}
