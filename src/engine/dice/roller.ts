import { Random } from "../../core/random.js";
import { LIMITS } from "../../rules/limits.js";
import type { Dice } from "../../rules/model.js";
import type { Keep } from "../../rules/program.js";

/** Rolled dice, highest first. */
export class Pool {
  faces: Int32Array = new Int32Array(LIMITS.dice);
  count: number = 0;
  sides: number = 1;

  nth(rank: number): number {
    return rank >= 1 && rank <= this.count ? this.faces[rank - 1] : 0;
  }

  hits(low: number, high: number): number {
    let hits = 0;
    for (let die = 0; die < this.count; die++) {
      hits += Number(this.faces[die] >= low && this.faces[die] <= high);
    }
    return hits;
  }

  /** Only explosions take a pool past the limit on one roll. */
  makeRoom(count: number): void {
    if (count > this.faces.length) {
      const { faces } = this;
      this.faces = new Int32Array(count);
      this.faces.set(faces);
    }
  }

  /** Takes out the dice from `low` to `high`, and gives how many they were. */
  remove(low: number, high: number): number {
    const { faces, count } = this;
    this.count = 0;
    for (let die = 0; die < count; die++) {
      if (faces[die] < low || faces[die] > high) {
        faces[this.count++] = faces[die];
      }
    }
    return count - this.count;
  }

  insert(face: number): void {
    const { faces } = this;
    let place = this.count++;
    for (; place > 0 && faces[place - 1] < face; place--) {
      faces[place] = faces[place - 1];
    }
    faces[place] = face;
  }
}

/** Rolls each of the plan's distributions. */
export class Roller {
  random: Random = new Random("");
  /** How many of this fight's rolls could have gone another way. */
  rolls: number = 0;
  private readonly pools: Pool[] = [];
  private readonly kept: Pool = new Pool();

  pick(choices: number): number {
    if (choices === 1) {
      return 0;
    }
    this.rolls++;
    return this.random.below(choices);
  }

  die(sides: number): number {
    if (sides === 1) {
      return 1;
    }
    this.rolls++;
    return this.random.belowSmall(sides) + 1;
  }

  chance(probability: number): number {
    if (probability === 0 || probability === 1) {
      return probability;
    }
    this.rolls++;
    return Number(this.random.fraction() < probability);
  }

  /** `keep` is how many of the highest count, or if negative of the lowest. */
  dice(
    count: number,
    sides: number,
    keep: number,
    explodes: boolean,
    faces?: readonly number[],
  ): number {
    let total = 0;
    if (Math.abs(keep) >= count) {
      for (let die = 0; die < count; die++) {
        total += this.oneOf(sides, explodes, faces);
      }
      return total;
    }
    const { kept } = this;
    kept.count = 0;
    for (let die = 0; die < count; die++) {
      kept.insert(this.oneOf(sides, explodes, faces));
    }
    for (let die = 0; die < Math.abs(keep); die++) {
      total += kept.faces[keep > 0 ? die : count - 1 - die];
    }
    return total;
  }

  stat({ terms, bonus }: Dice): number {
    let total = bonus;
    for (let index = 0; index < terms.length; index++) {
      const { sign, count, sides, keep, explodes, faces } = terms[index];
      const plain = count === 1 && keep === null && !explodes && faces === undefined;
      total +=
        sign *
        (plain ? this.die(sides) : this.dice(count, sides, signedKeep(keep), explodes, faces));
    }
    return total;
  }

  /** How many of some copies are among the cards that are drawn from `all`. */
  drawn(copies: number, all: number, taken: number): number {
    // It is how far two sets overlap, so the smaller is gone through, and sought in the larger.
    const larger = Math.max(copies, taken);
    let left = copies + taken - larger;
    let found = 0;
    for (let rest = all; left > 0 && larger - found < rest; left--, rest--) {
      this.rolls++;
      found += Number(this.random.belowSmall(rest) < larger - found);
    }
    return found + left;
  }

  /** How many rolls show one of some faces, out of `all`. */
  rolled(faces: number, all: number, rolls: number): number {
    let found = 0;
    for (let roll = 0; roll < rolls; roll++) {
      found += Number(faces === all || this.pick(all) < faces);
    }
    return found;
  }

  /** Each register has a pool of its own, so that rolling one allocates nothing. */
  pool(register: number, count: number, sides: number): Pool {
    const pool = this.poolOf(register);
    pool.count = 0;
    pool.sides = sides;
    for (let die = 0; die < count; die++) {
      pool.insert(this.die(sides));
    }
    return pool;
  }

  copy(register: number, from: Pool): Pool {
    const pool = this.poolOf(register);
    pool.makeRoom(from.count);
    pool.count = from.count;
    pool.sides = from.sides;
    for (let die = 0; die < from.count; die++) {
      pool.faces[die] = from.faces[die];
    }
    return pool;
  }

  reroll(pool: Pool, low: number, high: number): Pool {
    for (let left = pool.remove(low, high); left > 0; left--) {
      pool.insert(this.die(pool.sides));
    }
    return pool;
  }

  explode(pool: Pool, low: number): Pool {
    const exploding = pool.hits(low, pool.sides);
    pool.makeRoom(pool.count + exploding * LIMITS.explosions);
    for (let die = 0; die < exploding; die++) {
      for (let face = low, added = 0; face >= low && added < LIMITS.explosions; added++) {
        face = this.die(pool.sides);
        pool.insert(face);
      }
    }
    return pool;
  }

  private poolOf(register: number): Pool {
    this.pools[register] ??= new Pool();
    return this.pools[register];
  }

  protected numberedDie(faces: readonly number[]): number {
    return faces[this.pick(faces.length)];
  }

  private oneOf(sides: number, explodes: boolean, faces?: readonly number[]): number {
    if (faces) {
      return this.numberedDie(faces);
    }
    return explodes ? this.explodingDie(sides) : this.die(sides);
  }

  private explodingDie(sides: number): number {
    let face = this.die(sides);
    let total = face;
    for (let again = 0; face === sides && again < LIMITS.explosions; again++) {
      face = this.die(sides);
      total += face;
    }
    return total;
  }
}

/** A `kh` or `kl` as one number, since generated code passes nothing else. */
export function signedKeep(keep: Keep | null): number {
  if (!keep) {
    return LIMITS.dice;
  }
  return keep.which === "highest" ? keep.count : -keep.count;
}
