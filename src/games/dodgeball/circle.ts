/**
 * The players still in, in two arrays of fixed size: a bit for each seat, and a Fenwick tree that
 * counts the bits of each 32. Finding or removing a player takes O(log n), and ten million fit in
 * the processor's cache.
 */
export class Circle {
  private readonly seats: Int32Array;
  private readonly tree: Int32Array;

  constructor(players: number) {
    // With a power of two, a walk down the tree needs no bounds check.
    const words = 2 ** (32 - Math.clz32(Math.ceil(players / 32) - 1));
    this.seats = new Int32Array(words).fill(-1);
    this.tree = new Int32Array(words);
    // Seats past the last player stay filled: they come after everyone, so no place reaches them.
    for (let node = 1; node < words; node++) {
      this.tree[node] = 32 * (node & -node);
    }
  }

  /** The seat of the player who has `place` others in lower seats. */
  seatAt(place: number): number {
    let word = 0;
    let ahead = place;
    for (let span = this.tree.length >> 1; span > 0; span >>= 1) {
      const players = this.tree[word + span];
      // All ones or all zeros: a branch here would be mispredicted half of the time.
      const passed = (players - ahead - 1) >> 31;
      ahead -= players & passed;
      word += span & passed;
    }
    let bits = this.seats[word];
    for (; ahead > 0; ahead--) {
      bits &= bits - 1;
    }
    return word * 32 + 32 - Math.clz32(bits & -bits);
  }

  remove(seat: number): void {
    const word = (seat - 1) >> 5;
    this.seats[word] &= ~(1 << ((seat - 1) & 31));
    for (let node = word + 1; node < this.tree.length; node += node & -node) {
      this.tree[node]--;
    }
  }
}
