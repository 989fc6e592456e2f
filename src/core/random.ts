const WORDS = 2 ** 32;
// Up to here, 17 random bits times the bound fit in a small integer, which is fastest.
const SMALL_BOUND = 2 ** 14;

/**
 * xoshiro128**, seeded by a hash of text. One seed holds 2^32 streams, and moving to another
 * allocates nothing, so that each sampled fight can have its own.
 */
export class Random {
  private readonly key: Int32Array = new Int32Array(4);
  private a: number = 0;
  private b: number = 0;
  private c: number = 0;
  private d: number = 0;

  constructor(seed: string) {
    for (let word = 0; word < 4; word++) {
      let hash = mix(word + 1);
      for (let index = 0; index < seed.length; index++) {
        hash = mix(hash + seed.charCodeAt(index) + 0x9e3779b9);
      }
      this.key[word] = hash;
    }
    this.startStream(0);
  }

  startStream(stream: number): void {
    const offset = mix(stream);
    this.a = mix(this.key[0] + offset);
    this.b = mix(this.key[1] + offset);
    this.c = mix(this.key[2] + offset);
    this.d = mix(this.key[3] + offset);
  }

  /** A whole number from 0 to `bound` - 1, each exactly as likely, for a bound up to 2^53. */
  below(bound: number): number {
    return bound > SMALL_BOUND ? this.belowLarge(bound) : this.belowSmall(bound);
  }

  /** The same, for a bound known to be no more than 2^14, as a die's is. */
  belowSmall(bound: number): number {
    // Lemire's method on 17 bits: the top of the product, unless the rest of it shows a bias.
    for (;;) {
      const product = Math.imul(this.next() >>> 15, bound);
      const rest = product & 0x1ffff;
      if (rest >= bound || rest >= 0x20000 % bound) {
        return product >> 17;
      }
    }
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return ((this.next() >>> 11) * WORDS + (this.next() >>> 0)) / 2 ** 53;
  }

  private belowLarge(bound: number): number {
    const even = 2 ** 53 - (2 ** 53 % bound);
    for (;;) {
      const draw = this.fraction() * 2 ** 53;
      if (draw < even) {
        return draw % bound;
      }
    }
  }

  private next(): number {
    const { a, b } = this;
    const c = this.c ^ a;
    const d = this.d ^ b;
    this.a = a ^ d;
    this.b = b ^ c;
    this.c = c ^ (b << 9);
    this.d = (d << 11) | (d >>> 21);
    const scaled = Math.imul(b, 5);
    return Math.imul((scaled << 7) | (scaled >>> 25), 9);
  }
}

/** A fresh seed, short enough to type again. */
export function newSeed(): string {
  return Math.floor(Math.random() * 36 ** 6)
    .toString(36)
    .padStart(6, "0");
}

/** MurmurHash3's finaliser: each bit in changes about half of the bits out. */
function mix(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
