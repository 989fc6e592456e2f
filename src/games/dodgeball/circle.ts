/**
 * The players still in, in two arrays of fixed size: a bit for each seat, and a binary tree over each
 * 32 bits, whose nodes count the players to their left. Finding or removing a player takes O(log n).
 * The tree is stored level by level: a Fenwick tree's strides would evict each other from the cache.
 */
export class Circle {
  private readonly seats: Int32Array;
  private readonly tree: Int32Array;

  constructor(players: number) {
    // With a power of two, every leaf is at the same depth.
    const words = 2 ** (32 - Math.clz32(Math.ceil(players / 32) - 1));
    this.seats = new Int32Array(words).fill(-1);
    this.tree = new Int32Array(words);
    // Seats past the last player stay filled: they come after everyone, so no place reaches them.
    for (let width = 1; width < words; width *= 2) {
      this.tree.fill((16 * words) / width, width, 2 * width);
    }
  }

  /** The seat of the player who has `place` others in lower seats. */
  seatAt(place: number): number {
    const { tree } = this;
    let node = 1;
    let ahead = place;
    while (node < tree.length) {
      // All ones or all zeros: a branch here would be mispredicted half of the time.
      const passed = (tree[node] - ahead - 1) >> 31;
      ahead -= tree[node] & passed;
      node = 2 * node - passed;
    }
    const word = node - tree.length;
    let bits = this.seats[word];
    for (; ahead > 0; ahead--) {
      bits &= bits - 1;
    }
    return word * 32 + 32 - Math.clz32(bits & -bits);
  }

  remove(seat: number): void {
    const { tree } = this;
    const word = (seat - 1) >> 5;
    this.seats[word] &= ~(1 << ((seat - 1) & 31));
    for (let node = tree.length + word; node > 1; node >>= 1) {
      tree[node >> 1] -= ~node & 1;
    }
  }
}
