import { stir, withRoom } from "../support/vectors.js";

/** The source of a value that is the same for every start in the box. */
export const FIXED = -1;

/** Whole numbers up to here add without rounding, however a script shifts them. */
const SHIFTABLE = 2 ** 40;

/**
 * One way that the dice have fallen so far in a script. A value whose source is a slot, 0 or more,
 * is "free": it is what that slot started at plus a whole number, for every start in the box.
 */
export interface World {
  chance: number;
  /** Toward the limit on a script's steps. */
  steps: number;
  readonly values: number[];
  readonly sources: number[];
}

export function isShiftable(value: number): boolean {
  return Number.isInteger(value) && Math.abs(value) <= SHIFTABLE;
}

/** The source of a starting value that is not free, and has not been read. This also undoes itself. */
export function unread(slot: number): number {
  return -2 - slot;
}

/** A value, less the start of its source if it has one. */
export function offsetOf(
  { values, sources }: World,
  slot: number,
  start: readonly number[],
): number {
  return values[slot] - (sources[slot] === FIXED ? 0 : start[sources[slot]]);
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

  /** Its slots hold anything. */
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
    for (let slot = 0; slot < this.width; slot++) {
      world.values[slot] = start[slot];
      world.sources[slot] = isShiftable(start[slot]) ? slot : unread(slot);
    }
    return world;
  }

  /** A world that is like this one in these slots. */
  branch(world: World, chance: number, slots: readonly number[]): World {
    const next = this.fresh(world.chance * chance, world.steps);
    for (let index = 0; index < slots.length; index++) {
      next.values[slots[index]] = world.values[slots[index]];
      next.sources[slots[index]] = world.sources[slots[index]];
    }
    return next;
  }

  release(world: World): void {
    this.spare.push(world);
  }

  /** Joins the worlds that agree in these slots. */
  merge(worlds: World[], slots: readonly number[]): World[] {
    const mask = 2 ** (33 - Math.clz32(worlds.length)) - 1;
    this.table = withRoom(this.table, mask + 1).fill(-1, 0, mask + 1);
    const { table } = this;
    const merged: World[] = [];
    for (const world of worlds) {
      let place = hashOf(world, slots) & mask;
      while (table[place] >= 0 && !agree(merged[table[place]], world, slots)) {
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

function hashOf({ values }: World, slots: readonly number[]): number {
  let hash = 0;
  for (let index = 0; index < slots.length; index++) {
    const value = values[slots[index]];
    if ((value | 0) !== value) {
      word[0] = value;
      hash = stir(hash, halves[0] ^ halves[1]);
    }
    hash = (Math.imul(hash, 0x1003f) + (value | 0)) | 0;
  }
  return stir(stir(hash, 0), 0);
}

function agree(a: World, b: World, slots: readonly number[]): boolean {
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index];
    if (a.values[slot] !== b.values[slot] || a.sources[slot] !== b.sources[slot]) {
      return false;
    }
  }
  return true;
}
