import { type Embeddings, type Input, NO_EMBEDDING } from "./embeddings.js";
import { placeOfSense } from "./senses.js";
import { addSwaps, clear, newVector, passBackSwaps, WIDTH } from "./vectors.js";
import { UNSEEN } from "./view.js";

/**
 * The sum of some inputs' embeddings. Little changes from one choice to the next, so only the
 * changes are added, and a choice costs about the same however many inputs there are.
 */
export class Layer {
  readonly sums: Float64Array = newVector();
  /** While a fight is gone through backward: the gradient of all that came later. */
  readonly gradients: Float64Array = newVector();
  private readonly inputs: readonly Input[];
  /** By input: where it is in the view, and its value and its embedding as it was last added. */
  private readonly places: Int32Array;
  private readonly values: Float64Array;
  private readonly embedded: Int32Array;
  private fight: number = -1;

  constructor(inputs: readonly Input[], option: number = 0) {
    this.inputs = inputs;
    this.places = Int32Array.from(inputs, ({ sense }) => placeOfSense(sense, option));
    this.values = new Float64Array(inputs.length);
    this.embedded = new Int32Array(inputs.length);
  }

  update(seen: Float64Array, fight: number, changes: Changes): void {
    const { places, values } = this;
    if (fight !== this.fight) {
      this.begin(fight);
    }
    const start = changes.end;
    for (let index = 0; index < places.length; index++) {
      const value = seen[places[index]];
      if (value !== values[index]) {
        const embedding = embeddingOf(this.inputs[index], value);
        changes.swap(this.embedded[index], embedding);
        values[index] = value;
        this.embedded[index] = embedding;
      }
    }
    if (changes.end > start) {
      changes.make(this, start);
    }
  }

  /** In practice each fight starts afresh, since the weights may have changed. */
  private begin(fight: number): void {
    this.fight = fight;
    for (let index = 0; index < this.inputs.length; index++) {
      this.values[index] = UNSEEN;
      this.embedded[index] = NO_EMBEDDING;
    }
    clear(this.sums);
    clear(this.gradients);
  }
}

/** What was added to the layers in one fight, in order, so that the gradient can go back through it. */
export class Changes {
  count: number = 0;
  /** How much of `swaps` is in use. */
  end: number = 0;
  private readonly embeddings: Embeddings;
  /** In pairs: the place of an embedding that was taken away, and of the one that was added. */
  private readonly swaps: number[] = [];
  /** By change: whose it was, and the first of its swaps. */
  private readonly layers: Layer[] = [];
  private readonly starts: number[] = [];

  constructor(embeddings: Embeddings) {
    this.embeddings = embeddings;
  }

  swap(old: number, embedding: number): void {
    this.swaps[this.end++] = old;
    this.swaps[this.end++] = embedding;
  }

  /** Applies the swaps from `start` on. */
  make(layer: Layer, start: number): void {
    addSwaps(layer.sums, this.swaps, start, this.end, this.embeddings.values);
    this.layers[this.count] = layer;
    this.starts[this.count++] = start;
  }

  clear(): void {
    this.count = this.end = 0;
  }

  /** Takes back all but the first `count`. Each bore on every choice from its own to the last. */
  unwind(count: number): void {
    while (this.count > count) {
      const start = this.starts[--this.count];
      const { gradients } = this.layers[this.count];
      passBackSwaps(gradients, this.swaps, start, this.end, this.embeddings.gradients);
      this.end = start;
    }
  }
}

/** An amount beyond the scale is held at its end. */
function embeddingOf({ sense, scale, embeddingsAt, levels }: Input, value: number): number {
  const level = (value / scale.step - scale.first) * scale.parts + 0.5;
  if (level >= 0 && level < levels) {
    return embeddingsAt + (level | 0) * WIDTH;
  }
  const isLost = sense.isLabel || value === UNSEEN;
  return isLost ? NO_EMBEDDING : embeddingsAt + (level < 0 ? 0 : levels - 1) * WIDTH;
}
