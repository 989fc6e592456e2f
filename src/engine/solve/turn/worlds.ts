import { stir, withRoom } from "../support/vectors.js";

/** The source of a value that is the same for every start in the box. */
export const FIXED = -1;

/** Whole numbers up to here add without rounding, however a script shifts them. */
const SHIFTABLE = 2 ** 40;

/**
 * One way that the dice have fallen so far in a script. A value whose source is a variable, 0 or more,
 * is "free": it is what that variable started at plus a whole number, for every start in the box.
 */
export interface World {
  chance: number;
  /** How many steps it has run that count toward a script's limit. */
  steps: number;
  readonly values: number[];
  readonly sources: number[];
}

export function isShiftable(value: number): boolean {
  return Number.isInteger(value) && Math.abs(value) <= SHIFTABLE;
}

/** The source of a starting value that is not free, and has not been read. This also undoes itself. */
export function unread(variable: number): number {
  return -2 - variable;
}

/** A value, less the start of its source if it has one. */
export function offsetOf(
  { values, sources }: World,
  variable: number,
  start: readonly number[],
): number {
  return values[variable] - (sources[variable] === FIXED ? 0 : start[sources[variable]]);
}

const word: Float64Array = new Float64Array(1);
const halves: Int32Array = new Int32Array(word.buffer);

/** Makes and joins worlds. A solve goes through millions, so those that have ended are used again. */
export class Worlds {
  readonly scratch: World;
  private readonly width: number;
  private readonly spare: World[] = [];
  private table: Int32Array = new Int32Array(64);

  constructor(width: number) {
    this.width = width;
    this.scratch = this.fresh(0, 0);
  }

  /** A world whose variables may hold anything. */
  private fresh(chance: number, steps: number): World {
    const world = this.spare.pop() ?? {
      chance: 0.5,
      steps,
      // With a fraction in it, the array holds doubles from the start, and is never converted.
      values: new Array<number>(this.width).fill(0.5),
      sources: new Array<number>(this.width).fill(FIXED),
    };
    world.chance = chance;
    world.steps = steps;
    return world;
  }

  startingAt(start: readonly number[]): World {
    const world = this.fresh(1, 0);
    for (let variable = 0; variable < this.width; variable++) {
      world.values[variable] = start[variable];
      world.sources[variable] = isShiftable(start[variable]) ? variable : unread(variable);
    }
    return world;
  }

  /** A world that is like this one in these variables. */
  branch(world: World, chance: number, variables: readonly number[]): World {
    const next = this.fresh(world.chance * chance, world.steps);
    for (let index = 0; index < variables.length; index++) {
      next.values[variables[index]] = world.values[variables[index]];
      next.sources[variables[index]] = world.sources[variables[index]];
    }
    return next;
  }

  release(world: World): void {
    this.spare.push(world);
  }

  /** Joins the worlds that agree in these variables. */
  merge(worlds: World[], variables: readonly number[]): World[] {
    const mask = 2 ** (33 - Math.clz32(worlds.length)) - 1;
    this.table = withRoom(this.table, mask + 1).fill(-1, 0, mask + 1);
    const { table } = this;
    const merged: World[] = [];
    for (const world of worlds) {
      let place = hashOf(world, variables) & mask;
      while (table[place] >= 0 && !agree(merged[table[place]], world, variables)) {
        place = (place + 1) & mask;
      }
      if (table[place] < 0) {
        table[place] = merged.push(world) - 1;
      } else {
        const twin = merged[table[place]];
        twin.chance += world.chance;
        twin.steps = Math.max(twin.steps, world.steps);
        this.release(world);
      }
    }
    return merged;
  }
}

function hashOf({ values }: World, variables: readonly number[]): number {
  let hash = 0;
  for (let index = 0; index < variables.length; index++) {
    const value = values[variables[index]];
    if ((value | 0) !== value) {
      word[0] = value;
      hash = stir(hash, halves[0] ^ halves[1]);
    }
    hash = (Math.imul(hash, 0x1003f) + (value | 0)) | 0;
  }
  return stir(stir(hash, 0), 0);
}

function agree(a: World, b: World, variables: readonly number[]): boolean {
  for (let index = 0; index < variables.length; index++) {
    const variable = variables[index];
    if (a.values[variable] !== b.values[variable] || a.sources[variable] !== b.sources[variable]) {
      return false;
    }
  }
  return true;
}
