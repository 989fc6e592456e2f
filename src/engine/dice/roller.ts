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
  dice(count: number, sides: number, keep: number, explodes: boolean): number {
    let total = 0;
    if (Math.abs(keep) >= count) {
      for (let die = 0; die < count; die++) {
        total += explodes ? this.explodingDie(sides) : this.die(sides);
      }
      return total;
    }
    const { kept } = this;
    kept.count = 0;
    for (let die = 0; die < count; die++) {
      kept.insert(explodes ? this.explodingDie(sides) : this.die(sides));
    }
    for (let die = 0; die < Math.abs(keep); die++) {
      total += kept.faces[keep > 0 ? die : count - 1 - die];
    }
    return total;
  }

  stat({ terms, bonus }: Dice): number {
    let total = bonus;
    for (let index = 0; index < terms.length; index++) {
      const { sign, count, sides, keep, explodes } = terms[index];
      const plain = count === 1 && keep === null && !explodes;
      total +=
        sign * (plain ? this.die(sides) : this.dice(count, sides, signedKeep(keep), explodes));
    }
    return total;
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
