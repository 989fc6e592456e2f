/** Fractions that differ only by the rounding of doubles are equal, as they are on paper. */
export function minus(a: number, b: number) {
  return Math.abs(a - b) < 1e-9 ? 0 : a - b;
}

export function sum(numbers: number[]) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** All the items that tie for the highest score, in their order. */
export function highest(items, score) {
  const scores = items.map(score);
  const best = Math.max(...scores);
  return items.filter((_, index) => minus(scores[index], best) === 0);
}

/** Highest first, and ties in their order. */
export function ranked(items, score) {
  const scored = items.map((item) => ({ item, score: score(item) }));
  return scored.sort((a, b) => minus(b.score, a.score));
}

export const OPERATORS = {
  "+": (a, b) => minus(a, -b),
  "-": minus,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": (a, b) => a ** b,
  negate: (a) => -a,
  "==": (a, b) => minus(a, b) === 0,
  "!=": (a, b) => minus(a, b) !== 0,
  "<": (a, b) => minus(a, b) < 0,
  "<=": (a, b) => minus(a, b) <= 0,
  ">": (a, b) => minus(a, b) > 0,
  ">=": (a, b) => minus(a, b) >= 0,
  not: (a) => !a,
  has: (list, word) => list.includes(word),
  floor: (a) => Math.floor(a + 1e-9),
  ceil: (a) => Math.ceil(a - 1e-9),
  round: (a) => Math.sign(a) * Math.floor(Math.abs(a) + 0.5 + 1e-9),
  trunc: Math.trunc,
  abs: Math.abs,
  sqrt: Math.sqrt,
  min: Math.min,
  max: Math.max,
  clamp: (a, low, high) => Math.min(Math.max(a, low), high),
  mod: (a, b) => a - b * Math.floor(a / b),
};
