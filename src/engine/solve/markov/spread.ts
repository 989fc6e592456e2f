import type { Chain } from "./chain.js";

/** While more than this share of the states have a chance, looking through all is quicker than a queue. */
const DENSE = 1 / 32;

/** Probability spread over states, from which it is taken one state at a time. */
export class Spread {
  private chances: Float64Array = new Float64Array(0);
  private isDense: boolean = false;
  /** While it is not dense: a ring of the states that have a chance. */
  private queue: Int32Array = new Int32Array(0);
  /** A place in the queue, or while it is dense, a state. */
  private next: number = 0;
  /** How many are queued, or while it is dense, have been taken in this pass. */
  private count: number = 0;

  makeRoom(size: number): void {
    if (size > this.chances.length) {
      // All of it is looked through, so it grows no faster than it must.
      const chances = new Float64Array(Math.max(size, 2 * this.chances.length));
      chances.set(this.chances);
      this.chances = chances;
      this.queue = new Int32Array(this.chances.length);
      this.startPass(true);
    }
  }

  add(state: number, chance: number): void {
    const before = this.chances[state];
    this.chances[state] = before + chance;
    if (!this.isDense && before === 0 && chance > 0) {
      this.enqueue(state);
    }
  }

  /** Adds this much probability to where the state's edges lead. */
  addAfter({ firstEdge, lastEdge, targets, chances }: Chain, state: number, chance: number): void {
    const arrived = this.chances;
    this.dropQueueIfLong();
    const last = lastEdge[state];
    let edge = firstEdge[state];
    if (this.isDense) {
      // This loop is most of a histogram, and V8 checks each array again at every pass.
      for (; edge + 3 < last; edge += 4) {
        arrived[targets[edge]] += chance * chances[edge];
        arrived[targets[edge + 1]] += chance * chances[edge + 1];
        arrived[targets[edge + 2]] += chance * chances[edge + 2];
        arrived[targets[edge + 3]] += chance * chances[edge + 3];
      }
    }
    for (; edge < last; edge++) {
      this.add(targets[edge], chance * chances[edge]);
    }
  }

  /** The state whose turn it is to be taken, or -1 if none has a chance. */
  peek(): number {
    const { chances } = this;
    this.dropQueueIfLong();
    while (this.isDense) {
      for (let state = this.next; state < chances.length; state++) {
        if (chances[state] > 0) {
          this.next = state;
          return state;
        }
      }
      this.startPass(this.count > DENSE * chances.length);
      if (!this.isDense) {
        this.enqueueAll();
      }
    }
    return this.count > 0 ? this.queue[this.next] : -1;
  }

  chanceOf(state: number): number {
    return this.chances[state];
  }

  /** Takes away the chance of the state that `peek` gave. */
  remove(state: number): void {
    this.chances[state] = 0;
    this.count += this.isDense ? 1 : -1;
    this.next = this.isDense || this.next + 1 < this.queue.length ? this.next + 1 : 0;
  }

  private dropQueueIfLong(): void {
    if (!this.isDense && this.count > DENSE * this.chances.length) {
      this.startPass(true);
    }
  }

  private startPass(isDense: boolean): void {
    this.isDense = isDense;
    this.next = 0;
    this.count = 0;
  }

  private enqueueAll(): void {
    const { chances } = this;
    for (let state = 0; state < chances.length; state++) {
      if (chances[state] > 0) {
        this.enqueue(state);
      }
    }
  }

  private enqueue(state: number): void {
    const place = this.next + this.count++;
    this.queue[place < this.queue.length ? place : place - this.queue.length] = state;
  }
}
