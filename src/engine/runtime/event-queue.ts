/** The events that are waiting, oldest first. The code that plays a fight keeps count of them. */
export class EventQueue {
  private readonly entries: (readonly number[])[] = [];
  private oldest: number = 0;

  add(position: number, entry: readonly number[]): void {
    this.oldest = position === 0 ? 0 : this.oldest;
    this.entries[this.oldest + position] = entry;
  }

  at(position: number): readonly number[] {
    return this.entries[this.oldest + position];
  }

  remove(position: number): void {
    for (let at = this.oldest + position; at > this.oldest; at--) {
      this.entries[at] = this.entries[at - 1];
    }
    this.oldest++;
  }
}
