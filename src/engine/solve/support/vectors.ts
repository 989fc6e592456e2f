/** A large array's pages cost nothing until they are written, so it grows faster, and is copied less. */
const LARGE = 2 ** 17;

/** The array, or a longer copy of it where it has no room for `length` numbers. */
export function withRoom<
  Numbers extends Int32Array | Float64Array | Uint16Array | Uint8Array | Int8Array,
>(array: Numbers, length: number): Numbers {
  if (length <= array.length) {
    return array;
  }
  const Kind = array.constructor as new (length: number) => Numbers;
  const longer = new Kind(Math.max(length, (array.length < LARGE ? 2 : 4) * array.length));
  longer.set(array);
  return longer;
}

export function stir(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function hashOf(words: Int32Array, start: number, width: number): number {
  let hash = 0;
  for (let index = 0; index < width; index++) {
    hash = stir(hash, words[start + index]);
  }
  return stir(hash, 0);
}

/** Numbers vectors of 32-bit words, all of one length, in the order that they are first seen. */
export class Vectors {
  readonly width: number;
  /** The vector to look up. */
  readonly key: Int32Array;
  /** All the vectors, end to end. */
  data: Int32Array = new Int32Array(64);
  count: number = 0;
  /** Means nothing. Keeping it stops the engine from dropping the reads that make it. */
  touched: number = 0;
  /** Pairs of a hash and a vector's number plus 1, so that a miss seldom has to read `data`. */
  private table: Int32Array = new Int32Array(64);

  constructor(width: number) {
    this.width = width;
    this.key = new Int32Array(width);
  }

  /** The number of `key`, which is `count` - 1 if it is new. */
  intern(): number {
    return this.find(this.key, 0, hashOf(this.key, 0, this.width));
  }

  /**
   * Numbers `count` vectors that lie end to end, and writes the numbers from `into[from]` on.
   * A large table is mostly waiting for memory. A processor waits for many reads at once if they come
   * close together, so each place is first touched in a loop that does nothing else.
   */
  internAll(keys: Int32Array, count: number, into: Int32Array, from: number): void {
    const { table, data, width } = this;
    const mask = table.length - 2;
    const end = from + count;
    for (let at = from; at < end; at++) {
      into[at] = hashOf(keys, (at - from) * width, width);
    }
    let touched = 0;
    for (let at = from; at < end; at++) {
      touched ^= table[into[at] & mask];
    }
    for (let at = from; at < end; at++) {
      const found = table[(into[at] & mask) + 1];
      touched ^= data[(found - 1 + ((found - 1) >>> 31)) * width];
    }
    this.touched = touched;
    for (let at = from; at < end; at++) {
      into[at] = this.find(keys, (at - from) * width, into[at]);
    }
  }

  private find(keys: Int32Array, start: number, hash: number): number {
    const { table } = this;
    const mask = table.length - 2;
    for (let place = hash & mask; ; place = (place + 2) & mask) {
      const found = table[place + 1] - 1;
      if (found < 0) {
        return this.add(keys, start, place, hash);
      }
      if (table[place] === hash && this.isAt(found, keys, start)) {
        return found;
      }
    }
  }

  private isAt(vector: number, keys: Int32Array, start: number): boolean {
    const { data, width } = this;
    for (let index = 0; index < width; index++) {
      if (data[vector * width + index] !== keys[start + index]) {
        return false;
      }
    }
    return true;
  }

  private add(keys: Int32Array, start: number, place: number, hash: number): number {
    const { width } = this;
    const vector = this.count++;
    if (this.count * width > this.data.length) {
      this.data = withRoom(this.data, this.count * width);
    }
    for (let index = 0; index < width; index++) {
      this.data[vector * width + index] = keys[start + index];
    }
    this.table[place] = hash;
    this.table[place + 1] = this.count;
    if (4 * this.count > this.table.length) {
      this.rehash();
    }
    return vector;
  }

  private rehash(): void {
    const old = this.table;
    const table = new Int32Array(2 * old.length);
    const mask = table.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] > 0) {
        let place = old[from] & mask;
        while (table[place + 1] > 0) {
          place = (place + 2) & mask;
        }
        table[place] = old[from];
        table[place + 1] = old[from + 1];
      }
    }
    this.table = table;
  }
}
