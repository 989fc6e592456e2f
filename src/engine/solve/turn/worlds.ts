import { stir } from "../support/vectors.js";

/** The source of a value that is the same whatever state the turn began in. */
export const FIXED = -1;

/** One way that the dice have fallen so far in a turn. */
export interface World {
  chance: number;
  steps: number;
  readonly values: number[];
  /** For each value, the slot of the starting state that it equals plus a whole number, or `FIXED`. */
  readonly sources: number[];
}

export function branch(world: World, chance: number): World {
  return {
    chance: world.chance * chance,
    steps: world.steps,
    values: world.values.slice(),
    sources: world.sources.slice(),
  };
}

const word: Float64Array = new Float64Array(1);
const halves: Int32Array = new Int32Array(word.buffer);

/** Joins the worlds that agree on their first `slots` and on the live registers, which follow those. */
export function merge(worlds: World[], slots: number, live: readonly number[]): World[] {
  if (worlds.length < 2) {
    return worlds;
  }
  const compared = [...Array(slots).keys(), ...live.map((register) => slots + register)];
  const mask = 2 ** (33 - Math.clz32(worlds.length)) - 1;
  const table: number[] = new Array(mask + 1).fill(-1);
  const merged: World[] = [];
  for (const world of worlds) {
    let place = hashOf(world, compared) & mask;
    while (table[place] >= 0 && !agree(merged[table[place]], world, compared)) {
      place = (place + 1) & mask;
    }
    if (table[place] < 0) {
      table[place] = merged.push(world) - 1;
    } else {
      const twin = merged[table[place]];
      twin.chance += world.chance;
      twin.steps = Math.max(twin.steps, world.steps);
    }
  }
  return merged;
}

function hashOf({ values }: World, compared: readonly number[]): number {
  let hash = 0;
  for (const index of compared) {
    word[0] = values[index];
    hash = stir(hash, halves[0] ^ halves[1]);
  }
  return stir(hash, 0);
}

function agree(a: World, b: World, compared: readonly number[]): boolean {
  for (const index of compared) {
    if (a.values[index] !== b.values[index] || a.sources[index] !== b.sources[index]) {
      return false;
    }
  }
  return true;
}
