import type { Random } from "../../../core/random.js";
import type { Network } from "./policy.js";
import { WIDTH } from "./vectors.js";

/** How fast Adam forgets the size of the gradients. */
const MEMORY = 0.99;
/** A vector that is seldom used moves as if its gradients were at least this share of the usual. */
const LEAST_SIZE = 0.02;

/** A network's weights, as named vectors. A name that is new gets a vector of zeros. */
export class Weights {
  values: Float64Array;
  /** Summed since the latest `climb`. Empty unless the weights are being learnt. */
  gradients: Float64Array;
  private momenta: Float64Array;
  /** A running mean of the values, which smooths out their swings. Empty unless they are drawn to it. */
  private means: Float64Array = new Float64Array();
  /** By vector: the running mean of its squared gradients. */
  private readonly sizes: number[] = [];
  private readonly places: Map<string, number> = new Map();
  private readonly inherited: Map<string, Float64Array>;
  private readonly isLearnt: boolean;
  private filled: number = 0;

  constructor({ vectors, weights }: Network, isLearnt: boolean) {
    this.isLearnt = isLearnt;
    this.values = new Float64Array(weights.length + WIDTH);
    this.gradients = new Float64Array(isLearnt ? this.values.length : 0);
    this.momenta = this.gradients.slice();
    this.inherited = new Map(
      vectors.map((name, index) => [name, weights.subarray(index * WIDTH, (index + 1) * WIDTH)]),
    );
  }

  /** Of the vectors that have been asked for. */
  get count(): number {
    return this.places.size;
  }

  /** Where the vector starts. Those that are first asked for one after another lie side by side. */
  placeOf(name: string): number {
    const known = this.places.get(name);
    if (known !== undefined) {
      return known;
    }
    const place = this.places.size * WIDTH;
    if (place === this.values.length) {
      this.grow();
    }
    this.values.set(this.inherited.get(name) ?? [], place);
    this.inherited.delete(name);
    this.places.set(name, place);
    this.sizes.push(0);
    return place;
  }

  /** Gives `count` vectors the same random weights, as if their inputs were one. */
  scatter(place: number, count: number, spread: number, random: Random): void {
    for (let unit = 0; unit < WIDTH; unit++) {
      const weight = spread * (2 * random.fraction() - 1);
      for (let vector = 0; vector < count; vector++) {
        this.values[place + vector * WIDTH + unit] = weight;
      }
    }
  }

  /** One step of Adam up the gradients, with one size for each vector, and a decay toward 0. It clears them. */
  climb(rate: number, momentum: number, decay: number): void {
    const { values, gradients, momenta, sizes } = this;
    let usual = 0;
    for (let vector = 0; vector < sizes.length; vector++) {
      let squares = 0;
      for (let at = vector * WIDTH; at < (vector + 1) * WIDTH; at++) {
        squares += gradients[at] * gradients[at];
      }
      sizes[vector] = MEMORY * sizes[vector] + ((1 - MEMORY) * squares) / WIDTH;
      usual += Math.sqrt(sizes[vector]) / sizes.length;
    }
    this.filled = MEMORY * this.filled + (1 - MEMORY);
    for (let vector = 0; usual > 0 && vector < sizes.length; vector++) {
      const size = Math.sqrt(sizes[vector]) + LEAST_SIZE * usual;
      const stride = (rate * Math.sqrt(this.filled)) / size;
      for (let at = vector * WIDTH; at < (vector + 1) * WIDTH; at++) {
        momenta[at] = momentum * momenta[at] + (1 - momentum) * gradients[at];
        values[at] += stride * momenta[at] - rate * decay * values[at];
        gradients[at] = 0;
      }
    }
  }

  /** Moves the means a share of the way to the values, and the values a share of the way back. */
  drawToMeans({ blend, pull }: { readonly blend: number; readonly pull: number }): void {
    const { values } = this;
    if (this.means.length < this.count * WIDTH) {
      const longer = values.slice(0, this.count * WIDTH);
      longer.set(this.means);
      this.means = longer;
    }
    const { means } = this;
    for (let at = 0; at < means.length; at++) {
      const gap = values[at] - means[at];
      means[at] += blend * gap;
      values[at] -= pull * gap;
    }
  }

  /** A copy, of the means where there are any. It has those of the network's vectors too that nothing has asked for. */
  snapshot(): Pick<Network, "vectors" | "weights"> {
    const vectors = [...this.places.keys(), ...this.inherited.keys()];
    const weights = new Float64Array(vectors.length * WIDTH);
    weights.set(this.values.subarray(0, this.count * WIDTH));
    weights.set(this.means);
    for (const [index, vector] of [...this.inherited.values()].entries()) {
      weights.set(vector, (this.places.size + index) * WIDTH);
    }
    return { vectors, weights };
  }

  private grow(): void {
    const doubled = (old: Float64Array): Float64Array => {
      const larger = new Float64Array(2 * old.length);
      larger.set(old);
      return larger;
    };
    this.values = doubled(this.values);
    if (this.isLearnt) {
      this.gradients = doubled(this.gradients);
      this.momenta = doubled(this.momenta);
    }
  }
}

/** A vector, and further ones that are told apart by a number. It spares the work of naming each anew. */
export class Branch {
  private readonly weights: Weights;
  private readonly name: string;
  private readonly branches: Map<number, Branch> = new Map();
  private found: number = -1;

  constructor(weights: Weights, name: string) {
    this.weights = weights;
    this.name = name;
  }

  get place(): number {
    if (this.found < 0) {
      this.found = this.weights.placeOf(this.name);
    }
    return this.found;
  }

  further(key: number): Branch {
    let branch = this.branches.get(key);
    if (!branch) {
      branch = new Branch(this.weights, `${this.name} ${key}`);
      this.branches.set(key, branch);
    }
    return branch;
  }
}
