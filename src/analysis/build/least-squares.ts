/** The inputs that are not 0, each after its index. */
export type Inputs = readonly (readonly [index: number, value: number])[];

export interface Observation {
  readonly inputs: Inputs;
  readonly output: number;
  readonly weight: number;
}

const MOST_STEPS = 80;

export function predict(inputs: Inputs, weights: readonly number[]): number {
  return inputs.reduce((sum, [index, value]) => sum + value * weights[index], 0);
}

/**
 * The x that makes Σ weight (inputs · x − output)² + Σ ridgeᵢ xᵢ² least. It takes conjugate gradients on
 * the normal equations, each scaled by its diagonal, so that thousands of inputs need no matrix.
 */
export function leastSquares(seen: readonly Observation[], ridge: readonly number[]): number[] {
  const summed = (start: number[], term: (one: Observation) => number, power: 1 | 2): number[] => {
    for (const one of seen) {
      const factor = one.weight * term(one);
      for (const [index, value] of one.inputs) {
        start[index] += factor * (power === 1 ? value : value * value);
      }
    }
    return start;
  };
  const dot = (a: number[], b: number[]): number => a.reduce((sum, it, at) => sum + it * b[at], 0);
  const diagonal = summed([...ridge], () => 1, 2);
  const scaled = (values: number[]): number[] => values.map((it, at) => it / (diagonal[at] || 1));
  let x = ridge.map(() => 0);
  let residual = summed([...x], ({ output }) => output, 1);
  let direction = scaled(residual);
  let size = dot(residual, direction);
  const small = size * 1e-16;
  for (let step = 0; step < MOST_STEPS && size > small; step++) {
    const along = direction;
    const ridged = along.map((it, at) => it * ridge[at]);
    const change = summed(ridged, ({ inputs }) => predict(inputs, along), 1);
    const length = size / dot(along, change);
    x = x.map((it, at) => it + length * along[at]);
    residual = residual.map((it, at) => it - length * change[at]);
    const kept = dot(residual, scaled(residual)) / size;
    direction = scaled(residual).map((it, at) => it + kept * along[at]);
    size *= kept;
  }
  return x;
}
