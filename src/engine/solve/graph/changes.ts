import { Vectors } from "../support/vectors.js";
import { FIXED, offsetOf, type World } from "../turn/worlds.js";

/** A fighter's new substate: each value is its offset, plus the starting value of its source if it has one. */
export interface Change {
  readonly fighter: number;
  /** Tells it from the fighter's other changes. */
  readonly id: number;
  readonly sources: readonly number[];
  readonly offsets: readonly number[];
  /** Whether it reads no other fighter, so that one substate always leads to the same. */
  readonly local: boolean;
  /** For `Substates`: by substate, the substate that it leads to plus 1, or 0 if that is not known. */
  kept: Int32Array;
  uses: number;
}

const NOTHING_KEPT = new Int32Array(0);

/** The changes that turns make to one fighter. Equal ones are one object, and so share what is kept. */
export class Changes {
  private readonly fighter: number;
  private readonly firstVariable: number;
  private readonly vectors: Vectors;
  /** The two parts of the vectors' key. */
  private readonly offsets: Float64Array;
  private readonly sources: Int32Array;
  private readonly known: Change[] = [];

  constructor(fighter: number, firstVariable: number, width: number) {
    this.fighter = fighter;
    this.firstVariable = firstVariable;
    this.vectors = new Vectors(3 * width);
    this.offsets = new Float64Array(this.vectors.key.buffer, 0, width);
    this.sources = this.vectors.key.subarray(2 * width);
  }

  /** About how many numbers' worth of memory they take. */
  get size(): number {
    return this.known.length * (24 + 2 * this.vectors.width);
  }

  /** Null if the world leaves the fighter as it started. */
  in(world: World, start: readonly number[]): Change | null {
    const { firstVariable, offsets, sources } = this;
    let isSame = true;
    for (let index = 0; index < sources.length; index++) {
      const variable = firstVariable + index;
      const isUnread = world.sources[variable] < FIXED;
      sources[index] = isUnread ? variable : world.sources[variable];
      offsets[index] = isUnread ? 0 : offsetOf(world, variable, start);
      isSame &&= sources[index] === variable && offsets[index] === 0;
    }
    if (isSame) {
      return null;
    }
    const change = this.vectors.intern();
    this.known[change] ??= {
      fighter: this.fighter,
      id: change,
      sources: [...sources],
      offsets: [...offsets],
      local: sources.every(
        (at) => at === FIXED || (at >= firstVariable && at < firstVariable + sources.length),
      ),
      kept: NOTHING_KEPT,
      uses: 0,
    };
    return this.known[change];
  }
}
