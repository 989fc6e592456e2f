import type { Work } from "../../engine/work.js";

/** The method stops when no reply gains more than this, or when rounding stops its progress. */
const LEAST_GAIN = 1e-14;
const MOST_ITERATIONS = 100;
/** Each iteration aims to leave this share of the gain, and stops this far short of a boundary. */
const CENTRING = 0.1;
const MARGIN = 0.05;

/**
 * An unbeatable mix for a symmetric zero-sum game, in which `leads[a][b]` = −`leads[b][a]`.
 *
 * With A for `leads`, it seeks a mix x and a bound v on what any reply gains against it:
 *
 *   s = v − Ax,   x > 0,   s > 0,   Σx = 1.
 *
 * These hold at every iteration, so no reply ever gains v. And since xᵀAx = 0, v = Σ xᵢsᵢ. So
 * Newton's method on xᵢsᵢ = μ, for a falling μ, drives v to 0: a primal-dual interior-point method.
 *
 * The simplex method was turned down. Entrants who differ by degree make A nearly singular, and its
 * pivots then lose every digit. Where several mixes are unbeatable, this one picks all who are in any.
 */
export function* unbeatableMix(leads: readonly (readonly number[])[]): Work<number[]> {
  const count = leads.length;
  let mix = leads.map(() => 1 / count);
  let slack = leads.map((row) => 1 - dot(row, mix));
  for (
    let iteration = 0;
    iteration < MOST_ITERATIONS && dot(mix, slack) > LEAST_GAIN;
    iteration++
  ) {
    // (s/x − A) dx + dv = μ/x − s, and Σdx = 0. The last column is the right-hand side.
    const goal = (CENTRING * dot(mix, slack)) / count;
    const equations = leads.map((row, a) => {
      const equation = Float64Array.of(...row.map((lead) => -lead), 1, goal / mix[a] - slack[a]);
      equation[a] += slack[a] / mix[a];
      return equation;
    });
    const change = solveLinear([...equations, new Float64Array(count + 2).fill(1, 0, count)]);
    const slackChange = mix.map((x, a) => (goal - slack[a] * (x + change[a])) / x);
    const length = Math.min(1, longestStep(mix, change), longestStep(slack, slackChange));
    if (!(length > 0)) {
      break;
    }
    mix = mix.map((x, a) => x + length * change[a]);
    slack = slack.map((s, a) => s + length * slackChange[a]);
    yield iteration / MOST_ITERATIONS;
  }
  // In the limit one of xᵢ and sᵢ is 0, and by now that is the smaller.
  const picked = mix.map((x, a) => (x > slack[a] ? x : 0));
  const total = picked.reduce((sum, x) => sum + x);
  return picked.map((x) => x / total);
}

export function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, index) => sum + value * b[index], 0);
}

/** How much of the change the values can take and all stay positive. */
function longestStep(values: readonly number[], change: readonly number[]): number {
  const steps = values.map((value, index) => value / Math.max(0, -change[index]));
  return (1 - MARGIN) * Math.min(...steps);
}

/** Gaussian elimination with partial pivoting, in place. Each row ends with its right-hand side. */
function solveLinear(rows: Float64Array[]): number[] {
  const size = rows.length;
  for (let column = 0; column < size; column++) {
    for (let row = column + 1; row < size; row++) {
      if (Math.abs(rows[row][column]) > Math.abs(rows[column][column])) {
        [rows[row], rows[column]] = [rows[column], rows[row]];
      }
    }
    const pivot = rows[column];
    for (const row of rows.slice(column + 1)) {
      const factor = row[column] / pivot[column];
      for (let at = column; at <= size; at++) {
        row[at] -= factor * pivot[at];
      }
    }
  }
  const solution = rows.map(() => 0);
  for (let row = size - 1; row >= 0; row--) {
    const known = solution.reduce((sum, value, at) => sum + value * rows[row][at], 0);
    solution[row] = (rows[row][size] - known) / rows[row][row];
  }
  return solution;
}
