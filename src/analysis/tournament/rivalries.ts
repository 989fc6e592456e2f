/** `scores[a][b]` is what `a` scores against `b` over both orders, so it is 1 - `scores[b][a]`. */
export type Scores = readonly (readonly number[])[];

export interface Dominance {
  readonly name: string;
  /** Does at least as well against everyone, and better against someone. */
  readonly by: string;
}

/** Each beats the next, and the last the first. */
export type Cycle = readonly [string, string, string];

const TOLERANCE = 1e-9;
const MOST_CYCLES_LISTED = 10;

export function strongestFirst(scores: Scores): number[] {
  const totals = scores.map((row) => row.reduce((sum, score) => sum + score));
  return [...scores.keys()].sort((a, b) => totals[b] - totals[a]);
}

/**
 * Each is given with the strongest of those that dominate it. `errors` are the scores' 95%
 * half-widths. Sampled scores must differ by more than their error, unless both are 0 or both 1.
 */
export function dominatedIn(scores: Scores, errors: Scores, names: readonly string[]): Dominance[] {
  const ranked = strongestFirst(scores);
  const dominates = (a: number, b: number): boolean =>
    scores[a].every((score, rival) => {
      const lead = score - scores[b][rival];
      const isSweep = lead === 0 && (score === 0 || score === 1);
      return isSweep || lead + TOLERANCE >= Math.hypot(errors[a][rival], errors[b][rival]);
    }) && scores[a].some((score, rival) => score > scores[b][rival] + TOLERANCE);
  return ranked.flatMap((weak) => {
    const strong = ranked.find((other) => dominates(other, weak));
    return strong === undefined ? [] : [{ name: names[weak], by: names[strong] }];
  });
}

/** The cycles of three whose every edge is clear of the noise: their count, and the clearest. */
export function cyclesIn(
  scores: Scores,
  names: readonly string[],
  noise: number,
): { count: number; clearest: Cycle[] } {
  const found: { cycle: Cycle; edge: number }[] = [];
  const clear = 0.5 + noise + TOLERANCE;
  let count = 0;
  for (let a = 0; a < names.length; a++) {
    for (let b = a + 1; b < names.length; b++) {
      for (let c = a + 1; scores[a][b] > clear && c < names.length; c++) {
        const edge = Math.min(scores[a][b], scores[b][c], scores[c][a]);
        count += Number(edge > clear);
        if (edge > (found[MOST_CYCLES_LISTED - 1]?.edge ?? clear)) {
          found.push({ cycle: [names[a], names[b], names[c]], edge });
          found.sort((x, y) => y.edge - x.edge).splice(MOST_CYCLES_LISTED);
        }
      }
    }
  }
  return { count, clearest: found.map(({ cycle }) => cycle) };
}
