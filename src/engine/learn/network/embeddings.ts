import type { Scale } from "./policy.js";
import type { Sense } from "./senses.js";
import { addScaled, clear, newVector, WIDTH } from "./vectors.js";
import type { Weights } from "./weights.js";

/** The embedding of what is not seen, and of a label that is not known. It is all zeros. */
export const NO_EMBEDDING = 0;

const GRAINS = 0x1000000;

/** A sense that has a scale. */
export interface Input {
  readonly sense: Sense;
  readonly scale: Scale;
  /** The places of its first vector of weights, and of its first embedding. */
  readonly weightsAt: number;
  readonly embeddingsAt: number;
  readonly levels: number;
}

/**
 * What each level of each input adds to the hidden layer, worked out from the weights. Then any
 * change of an input takes one vector away and adds one, however far it goes.
 */
export class Embeddings {
  values: Float64Array = newVector();
  gradients: Float64Array = newVector();
  private readonly weights: Weights;
  private readonly inputs: Input[] = [];
  private size: number = WIDTH;
  private readonly sum: Float64Array = newVector();

  constructor(weights: Weights) {
    this.weights = weights;
  }

  inputsOf(senses: readonly Sense[], scales: ReadonlyMap<string, Scale>): Input[] {
    return senses.flatMap((sense) => {
      const scale = scales.get(sense.name);
      if (!scale) {
        return [];
      }
      const { first, count, step, parts } = scale;
      const [weightsAt] = Array.from({ length: count }, (_, index) =>
        this.weights.placeOf(`${sense.name} ${first + index} of ${step}`),
      );
      const levels = sense.isLabel ? count : count * parts + 1;
      const input = { sense, scale, weightsAt, embeddingsAt: this.size, levels };
      this.size += levels * WIDTH;
      this.inputs.push(input);
      return input;
    });
  }

  /** Must be called once the inputs are known, and whenever the weights have changed. */
  refresh(): void {
    if (this.values.length < this.size) {
      this.values = new Float64Array(this.size);
    }
    const { values } = this;
    const weights = this.weights.values;
    for (const { sense, scale, weightsAt, embeddingsAt, levels } of this.inputs) {
      if (sense.isLabel) {
        values.set(weights.subarray(weightsAt, weightsAt + levels * WIDTH), embeddingsAt);
        continue;
      }
      values.fill(0, embeddingsAt, embeddingsAt + WIDTH);
      for (let step = 0; step < scale.count; step++) {
        const share = -inputAtRest(scale, step);
        addScaled(values, embeddingsAt, embeddingsAt, share, weights, weightsAt + step * WIDTH);
      }
      for (let level = 1; level < levels; level++) {
        const at = embeddingsAt + level * WIDTH;
        const from = weightsAt + Math.floor((level - 1) / scale.parts) * WIDTH;
        addScaled(values, at, at - WIDTH, scale.gain / scale.parts, weights, from);
      }
    }
  }

  /** Then their sums are exact, and so the same whatever was added and taken away before. */
  round(): void {
    this.values = this.values.map((value) => Math.round(value * GRAINS) / GRAINS);
  }

  /** Makes room for the gradients. */
  beginLearning(): void {
    this.gradients = new Float64Array(this.size);
  }

  /** The reverse of `refresh`: hands the gradients on to the weights. */
  passBack(): void {
    const { gradients, sum } = this;
    const to = this.weights.gradients;
    for (const { sense, scale, weightsAt, embeddingsAt, levels } of this.inputs) {
      if (sense.isLabel) {
        for (let along = 0; along < levels * WIDTH; along += WIDTH) {
          addScaled(to, weightsAt + along, weightsAt + along, 1, gradients, embeddingsAt + along);
        }
        continue;
      }
      clear(sum);
      for (let level = levels - 1; level >= 0; level--) {
        addScaled(sum, 0, 0, 1, gradients, embeddingsAt + level * WIDTH);
        if (level > 0) {
          const at = weightsAt + Math.floor((level - 1) / scale.parts) * WIDTH;
          addScaled(to, at, at, scale.gain / scale.parts, sum, 0);
        }
      }
      for (let step = 0; step < scale.count; step++) {
        const at = weightsAt + step * WIDTH;
        addScaled(to, at, at, -inputAtRest(scale, step), sum, 0);
      }
    }
    gradients.fill(0);
  }
}

function inputAtRest({ rest, first, step, gain }: Scale, index: number): number {
  return gain * Math.max(0, Math.min(1, rest / step - first - index));
}
