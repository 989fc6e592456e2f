// The loops in which learned play spends its time. Each does several units a pass, which spares a
// JavaScript engine over half of its time in checks. A vector is `WIDTH` numbers from some place.

/** How many units the hidden layer has, and so how many weights each vector. A multiple of 8. */
export const WIDTH = 16;

/** A place that is masked by this cannot overflow, so an engine need not check each sum of it. */
const SMALL = 0xfffffff;

type Vectors = Float64Array;

export function newVector(): Vectors {
  return new Float64Array(WIDTH);
}

export function clear(vector: Vectors): void {
  for (let unit = 0, width = WIDTH | 0; unit < width; unit += 4) {
    vector[unit] = vector[unit + 1] = vector[unit + 2] = vector[unit + 3] = 0;
  }
}

/** For each pair of places among the `swaps`, takes away one vector of `from` and adds the other. */
export function addSwaps(
  to: Vectors,
  swaps: readonly number[],
  start: number,
  end: number,
  from: Vectors,
): void {
  for (let unit = 0, width = WIDTH | 0; unit < width; unit += 8) {
    let a = to[unit];
    let b = to[unit + 1];
    let c = to[unit + 2];
    let d = to[unit + 3];
    let e = to[unit + 4];
    let f = to[unit + 5];
    let g = to[unit + 6];
    let h = to[unit + 7];
    for (let swap = start; swap < end; swap += 2) {
      const old = (swaps[swap] + unit) & SMALL;
      const at = (swaps[swap + 1] + unit) & SMALL;
      a += from[at] - from[old];
      b += from[at + 1] - from[old + 1];
      c += from[at + 2] - from[old + 2];
      d += from[at + 3] - from[old + 3];
      e += from[at + 4] - from[old + 4];
      f += from[at + 5] - from[old + 5];
      g += from[at + 6] - from[old + 6];
      h += from[at + 7] - from[old + 7];
    }
    to[unit] = a;
    to[unit + 1] = b;
    to[unit + 2] = c;
    to[unit + 3] = d;
    to[unit + 4] = e;
    to[unit + 5] = f;
    to[unit + 6] = g;
    to[unit + 7] = h;
  }
}

/** Passes the gradient `ofSums` back through `addSwaps`. */
export function passBackSwaps(
  ofSums: Vectors,
  swaps: readonly number[],
  start: number,
  end: number,
  to: Vectors,
): void {
  for (let unit = 0, width = WIDTH | 0; unit < width; unit += 8) {
    const a = ofSums[unit];
    const b = ofSums[unit + 1];
    const c = ofSums[unit + 2];
    const d = ofSums[unit + 3];
    const e = ofSums[unit + 4];
    const f = ofSums[unit + 5];
    const g = ofSums[unit + 6];
    const h = ofSums[unit + 7];
    for (let swap = start; swap < end; swap += 2) {
      const old = (swaps[swap] + unit) & SMALL;
      const at = (swaps[swap + 1] + unit) & SMALL;
      to[old] -= a;
      to[old + 1] -= b;
      to[old + 2] -= c;
      to[old + 3] -= d;
      to[old + 4] -= e;
      to[old + 5] -= f;
      to[old + 6] -= g;
      to[old + 7] -= h;
      to[at] += a;
      to[at + 1] += b;
      to[at + 2] += c;
      to[at + 3] += d;
      to[at + 4] += e;
      to[at + 5] += f;
      to[at + 6] += g;
      to[at + 7] += h;
    }
  }
}

/** Sets the vector at `place` to the one at `base`, plus so many times one of `from`. */
export function addScaled(
  to: Vectors,
  place: number,
  base: number,
  amount: number,
  from: Vectors,
  fromPlace: number,
): void {
  for (let unit = 0, width = WIDTH | 0; unit < width; unit += 4) {
    const at = (place + unit) & SMALL;
    const was = (base + unit) & SMALL;
    const more = (fromPlace + unit) & SMALL;
    to[at] = to[was] + amount * from[more];
    to[at + 1] = to[was + 1] + amount * from[more + 1];
    to[at + 2] = to[was + 2] + amount * from[more + 2];
    to[at + 3] = to[was + 3] + amount * from[more + 3];
  }
}

/** Adds so many times a vector to the one at `place` of `to`. */
export function addTo(to: Vectors, place: number, amount: number, from: Vectors): void {
  for (let unit = 0, width = WIDTH | 0; unit < width; unit += 4) {
    const at = (place + unit) & SMALL;
    to[at] += amount * from[unit];
    to[at + 1] += amount * from[unit + 1];
    to[at + 2] += amount * from[unit + 2];
    to[at + 3] += amount * from[unit + 3];
  }
}

/** Sets `sums` to a vector plus the one at `place` of `from`. */
export function setToSum(sums: Vectors, one: Vectors, from: Vectors, place: number): void {
  for (let unit = 0, width = WIDTH | 0; unit < width; unit += 4) {
    const at = (place + unit) & SMALL;
    sums[unit] = one[unit] + from[at];
    sums[unit + 1] = one[unit + 1] + from[at + 1];
    sums[unit + 2] = one[unit + 2] + from[at + 2];
    sums[unit + 3] = one[unit + 3] + from[at + 3];
  }
}

/** Rectifies the sums, and weighs them by the vector at `place`. */
export function weigh(sums: Vectors, weights: Vectors, place: number): number {
  let total = 0;
  for (let unit = 0, width = WIDTH | 0; unit < width; unit += 4) {
    const at = (place + unit) & SMALL;
    total +=
      twiceRectified(sums[unit]) * weights[at] +
      twiceRectified(sums[unit + 1]) * weights[at + 1] +
      (twiceRectified(sums[unit + 2]) * weights[at + 2] +
        twiceRectified(sums[unit + 3]) * weights[at + 3]);
  }
  return total / 2;
}

/** Passes a gradient back through `weigh`: to the weights' `gradients`, and to those `ofSums`. */
export function unweigh(
  sums: Vectors,
  { values, gradients }: { values: Vectors; gradients: Vectors },
  place: number,
  push: number,
  ofSums: Vectors,
): void {
  for (let unit = 0, width = WIDTH | 0; unit < width; unit += 2) {
    const at = (place + unit) & SMALL;
    const first = push * +(sums[unit] > 0);
    const second = push * +(sums[unit + 1] > 0);
    gradients[at] += first * sums[unit];
    gradients[at + 1] += second * sums[unit + 1];
    ofSums[unit] += first * values[at];
    ofSums[unit + 1] += second * values[at + 1];
  }
}

/** Sets `sums` to that of two vectors, and weighs them, rectified, by the sum of two of `weights`. */
export function addAndWeigh(
  sums: Vectors,
  one: Vectors,
  other: Vectors,
  weights: Vectors,
  place: number,
  otherPlace: number,
): number {
  let total = 0;
  for (let unit = 0, width = WIDTH | 0; unit < width; unit += 4) {
    const at = (place + unit) & SMALL;
    const also = (otherPlace + unit) & SMALL;
    const a = one[unit] + other[unit];
    const b = one[unit + 1] + other[unit + 1];
    const c = one[unit + 2] + other[unit + 2];
    const d = one[unit + 3] + other[unit + 3];
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
    total +=
      twiceRectified(a) * (weights[at] + weights[also]) +
      twiceRectified(b) * (weights[at + 1] + weights[also + 1]) +
      (twiceRectified(c) * (weights[at + 2] + weights[also + 2]) +
        twiceRectified(d) * (weights[at + 3] + weights[also + 3]));
  }
  return total / 2;
}

/** Passes a gradient back through `addAndWeigh`. */
export function unweighBoth(
  sums: Vectors,
  { values, gradients }: { values: Vectors; gradients: Vectors },
  place: number,
  otherPlace: number,
  push: number,
  ofOne: Vectors,
  ofOther: Vectors,
): void {
  for (let unit = 0, width = WIDTH | 0; unit < width; unit++) {
    const at = (place + unit) & SMALL;
    const also = (otherPlace + unit) & SMALL;
    const gated = push * +(sums[unit] > 0);
    const ofWeight = gated * sums[unit];
    const ofSum = gated * (values[at] + values[also]);
    gradients[at] += ofWeight;
    gradients[also] += ofWeight;
    ofOne[unit] += ofSum;
    ofOther[unit] += ofSum;
  }
}

/** It has no branch for a processor to guess wrong. */
function twiceRectified(sum: number): number {
  return sum + Math.abs(sum);
}
