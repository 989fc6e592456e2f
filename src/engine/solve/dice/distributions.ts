import { LIMITS } from "../../../rules/limits.js";
import type { Dice } from "../../../rules/model.js";
import type { Codec } from "../../codec.js";
import { signedKeep } from "../../dice/roller.js";
import type { PoolRoll, RollKind } from "../../plan/plan.js";
import type { Budget } from "../support/budget.js";

/** The chance of each whole number from `least` up. Some of the chances may be 0. */
export interface Distribution {
  readonly least: number;
  readonly chances: Float64Array;
}

type PlainRoll = Exclude<RollKind, PoolRoll | { kind: "pool" }>;

const LONGEST = 4_000_000;
const NOTHING: Distribution = { least: 0, chances: Float64Array.of(1) };

/** Works out the distributions that `Roller` draws from, each once. */
export class Distributions {
  private readonly budget: Budget;
  private readonly known: Map<string | Dice, Distribution> = new Map();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** The pools' draws are not here, since they are rolled only as far as they are read. */
  of(roll: PlainRoll, [a, b, c]: readonly number[], codec: Codec): Distribution {
    switch (roll.kind) {
      case "dice":
        return this.dice(a, b, signedKeep(roll.keep), roll.explodes, roll.faces);
      case "copies":
        return roll.putsBack ? this.binomial(c, a, b) : this.hypergeometric(c, a, b);
      case "stat":
        return this.stat(codec.dice[a]);
      case "between":
        return this.uniform(a, b);
      case "pick":
        return this.uniform(0, a - 1);
      case "chance":
        return { least: 0, chances: Float64Array.of(1 - a, a) };
    }
  }

  private uniform(least: number, most: number): Distribution {
    const length = most - least + 1;
    return { least, chances: this.zeros(length).fill(1 / length) };
  }

  private dice(
    count: number,
    sides: number,
    keep: number,
    explodes: boolean,
    faces?: readonly number[],
  ): Distribution {
    return this.remembered(`${count} ${faces ? `{${faces}}` : sides} ${keep} ${explodes}`, () => {
      const plain = explodes ? this.explodingDie(sides) : this.uniform(1, sides);
      const die = faces ? this.numberedDie(faces) : plain;
      return Math.abs(keep) >= count ? this.times(die, count) : this.keeping(die, count, keep);
    });
  }

  private stat(dice: Dice): Distribution {
    return this.remembered(dice, () =>
      dice.terms.reduce(
        (total: Distribution, { sign, count, sides, keep, explodes, faces }) => {
          const term = this.dice(count, sides, signedKeep(keep), explodes, faces);
          return this.plus(total, sign > 0 ? term : negated(term));
        },
        { ...NOTHING, least: dice.bonus },
      ),
    );
  }

  /** How many of `count` dice land among `some` of `all` equally likely faces. */
  binomial(count: number, some: number, all: number): Distribution {
    return this.remembered(`${count} ${some}/${all}`, () => {
      this.budget.spendArithmetic(count * count);
      return { least: 0, chances: repeatedTrials((all - some) / all, some / all, count) };
    });
  }

  /** How many of `count` cards, drawn from `all`, are among `some`. */
  private hypergeometric(count: number, some: number, all: number): Distribution {
    return this.remembered(`${count} ${some} of ${all}`, () => {
      const least = Math.max(0, count + some - all);
      const weights = this.zeros(Math.min(count, some) - least + 1);
      const ratio = (found: number): number =>
        ((some - found) * (count - found)) / ((found + 1) * (all - some - count + found + 1));
      // Each weight follows from its neighbour, outward from the likeliest, so that none overflows.
      const likeliest = Math.floor(((count + 1) * (some + 1)) / (all + 2)) - least;
      weights[likeliest] = 1;
      for (let at = likeliest + 1; at < weights.length; at++) {
        weights[at] = weights[at - 1] * ratio(least + at - 1);
      }
      for (let at = likeliest - 1; at >= 0; at--) {
        weights[at] = weights[at + 1] / ratio(least + at);
      }
      const total = weights.reduce((sum, weight) => sum + weight);
      return { least, chances: weights.map((weight) => weight / total) };
    });
  }

  private numberedDie(faces: readonly number[]): Distribution {
    const [least] = faces;
    const chances = this.zeros(faces[faces.length - 1] - least + 1);
    for (const face of faces) {
      chances[face - least]++;
    }
    return { least, chances: chances.map((sides) => sides / faces.length) };
  }

  private remembered(key: string | Dice, make: () => Distribution): Distribution {
    const distribution = this.known.get(key) ?? make();
    this.known.set(key, distribution);
    return distribution;
  }

  private zeros(length: number): Float64Array {
    if (length > LONGEST) {
      throw this.budget.overrun("arithmetic");
    }
    // Memory is dearer than a multiplication.
    this.budget.spendArithmetic(length * 100);
    return new Float64Array(length);
  }

  private plus(a: Distribution, b: Distribution): Distribution {
    this.budget.spendArithmetic(4 * a.chances.length * b.chances.length);
    const chances = this.zeros(a.chances.length + b.chances.length - 1);
    for (let i = 0; i < a.chances.length; i++) {
      for (let j = 0; j < b.chances.length; j++) {
        chances[i + j] += a.chances[i] * b.chances[j];
      }
    }
    return { least: a.least + b.least, chances };
  }

  private times(die: Distribution, count: number): Distribution {
    if (count <= 1) {
      return count === 0 ? NOTHING : die;
    }
    const half = this.times(die, count >> 1);
    const even = this.plus(half, half);
    return count % 2 === 0 ? even : this.plus(even, die);
  }

  private explodingDie(sides: number): Distribution {
    const chances = this.zeros(sides * (LIMITS.explosions + 1));
    for (let tops = 0; tops <= LIMITS.explosions; tops++) {
      const stops = tops === LIMITS.explosions ? sides : sides - 1;
      chances.fill(sides ** -(tops + 1), tops * sides, tops * sides + stops);
    }
    return { least: 1, chances };
  }

  /** Goes through the faces from the kept end, and decides how many of the dice show each. */
  private keeping(die: Distribution, count: number, keep: number): Distribution {
    if (keep < 0) {
      return negated(this.keeping(negated(die), count, -keep));
    }
    const faces = die.chances.length;
    const width = keep * (faces - 1) + 1;
    this.budget.spendArithmetic(faces * keep * (keep + 1) * width + faces * keep * count * count);
    const finished = this.zeros(width);
    // By how many dice have been placed, while that is fewer than are kept.
    const placed = Array.from({ length: keep }, () => this.zeros(width));
    (placed[0] ?? finished)[0] = 1;
    const atMost = runningTotals(die.chances);
    for (let face = faces - 1; face >= 0; face--) {
      const step =
        face === 0 ? [0, 1] : [atMost[face - 1] / atMost[face], die.chances[face] / atMost[face]];
      for (let done = keep - 1; done >= 0 && step[1] > 0; done--) {
        const here = repeatedTrials(step[0], step[1], count - done);
        const wanted = keep - done;
        const enough = here.subarray(wanted).reduce((sum, chance) => sum + chance, 0);
        placed[done].forEach((chance, sum) => {
          if (chance > 0) {
            finished[sum + wanted * face] += chance * enough;
            for (let more = 1; more < wanted; more++) {
              placed[done + more][sum + more * face] += chance * here[more];
            }
            placed[done][sum] *= here[0];
          }
        });
      }
    }
    return { least: keep * die.least, chances: finished };
  }
}

function negated({ least, chances }: Distribution): Distribution {
  return { least: -(least + chances.length - 1), chances: chances.toReversed() };
}

function runningTotals(chances: Float64Array): Float64Array {
  let total = 0;
  return chances.map((chance) => {
    total += chance;
    return total;
  });
}

function repeatedTrials(miss: number, hit: number, trials: number): Float64Array {
  const chances = new Float64Array(trials + 1);
  chances[0] = 1;
  for (let trial = 1; trial <= trials; trial++) {
    for (let hits = trial; hits > 0; hits--) {
      chances[hits] = chances[hits] * miss + chances[hits - 1] * hit;
    }
    chances[0] *= miss;
  }
  return chances;
}
