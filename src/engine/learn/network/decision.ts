import type { Input } from "./embeddings.js";
import type { Layer } from "./layer.js";
import { newVector } from "./vectors.js";
import type { Branch } from "./weights.js";

export const HINTS = 3;

/** One choice of the rulebook, and the places of its vectors. */
export interface Site {
  readonly name: string;
  readonly isLearnt: boolean;
  readonly hasFighters: boolean;
  readonly inputs: readonly Input[];
  readonly bias: number;
  readonly output: number;
  readonly hints: number;
  readonly options: Map<number, { readonly layer: Layer; readonly outputs: Branch[] }>;
  /** By the other side's fighter and then its option: what that is worth, in a table of payoffs. */
  readonly against: Branch;
}

/** One option, as it was scored. */
export class Scored {
  score: number = 0;
  /** How likely the side was to pick it. */
  chance: number = 0;
  /** Its own weights for the hidden units, beside those of its site. */
  output: Branch;
  layer: Layer;
  /** The hidden units, before they are rectified. */
  readonly sums: Float64Array = newVector();
  /** Whether it is the habit's pick, and where its habit's score and its health lie among the rest. */
  readonly hints: Float64Array = new Float64Array(HINTS);

  constructor(output: Branch, layer: Layer) {
    this.output = output;
    this.layer = layer;
  }
}

/** One choice, as it was scored. The object is used again. */
export class Decision {
  site: Site;
  count: number = 0;
  habit: number = 0;
  pick: number = 0;
  /** How its chances come: all for the highest score, by softmax, or from a table of `payoffs`. */
  manner: "pure" | "mixed" | "solved" = "pure";
  payoffs: Payoffs | null = null;
  /** How many changes the layers had had before it. */
  changes: number = 0;
  /** At a secret pick: how many in a row have been from a position met before, with no die rolled. */
  repeats: number = 0;
  readonly options: Scored[] = [];
  /** The hidden units, before they are rectified. */
  readonly sums: Float64Array = newVector();

  constructor(site: Site) {
    this.site = site;
  }
}

/** One secret choice, as it was solved. */
export class Payoffs {
  /** What the mix is sure of. */
  value: number = 0;
  /** Stands for all that the side saw, and for the choice that it had. */
  position: number = 0;
  /** A row is one of the side's own options. */
  rows: number = 0;
  columns: number = 0;
  /** For each pair of picks: the network's estimate, and that as experience corrects it. */
  estimates: Float64Array = new Float64Array(16);
  worths: Float64Array = new Float64Array(16);
  /** By the other side's option: how often it should pick that. */
  readonly theirMix: number[] = [];
  /** The places of the vectors for each of the other side's options, and for each pair. */
  readonly ofColumn: number[] = [];
  readonly ofPair: number[] = [];
  theirPick: number = 0;
}

/** Weighted by the chances. */
export function meanScoreOf({ options, count }: Decision): number {
  let mean = 0;
  for (let index = 0; index < count; index++) {
    mean += options[index].chance * options[index].score;
  }
  return mean;
}
