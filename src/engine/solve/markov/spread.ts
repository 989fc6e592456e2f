import { withRoom } from "../support/vectors.js";
import type { Chain } from "./chain.js";

/**
 * Probability spread over states. Those that have any are taken in rising order, round and round,
 * which reads their edges in the order of memory, and mostly takes a state after those that lead to it.
 */
export class Spread {
  /** How many states have any. */
  count: number = 0;
  private chances: Float64Array = new Float64Array(0);
  /** A bit for each state that has any, and a bit for each of those words that may not be 0. */
  private marks: Int32Array = new Int32Array(0);
  private summary: Int32Array = new Int32Array(0);
  private word: number = 0;

  makeRoom(size: number): void {
    if (size > this.chances.length) {
      this.chances = withRoom(this.chances, size);
      this.marks = withRoom(this.marks, (this.chances.length >> 5) + 1);
      this.summary = withRoom(this.summary, (this.marks.length >> 5) + 1);
    }
  }

  add(state: number, chance: number): void {
    const before = this.chances[state];
    this.chances[state] = before + chance;
    if (before === 0) {
      this.mark(state);
    }
  }

  /** Adds this much probability to where the state's edges lead. */
  addAfter({ firstEdge, lastEdge, targets, chances }: Chain, state: number, chance: number): void {
    const last = lastEdge[state];
    let edge = firstEdge[state];
    // This loop is most of a histogram, and V8 checks each array again at every pass.
    for (; edge + 3 < last; edge += 4) {
      this.add(targets[edge], chance * chances[edge]);
      this.add(targets[edge + 1], chance * chances[edge + 1]);
      this.add(targets[edge + 2], chance * chances[edge + 2]);
      this.add(targets[edge + 3], chance * chances[edge + 3]);
    }
    for (; edge < last; edge++) {
      this.add(targets[edge], chance * chances[edge]);
    }
  }

  /** The state whose turn it is to be taken. There must be one. */
  peek(): number {
    const { marks, summary } = this;
    let { word } = this;
    while (marks[word] === 0) {
      let group = word >> 5;
      summary[group] &= ~(1 << word);
      let later = summary[group] & (-1 << word);
      while (later === 0) {
        group = group + 1 < summary.length ? group + 1 : 0;
        later = summary[group];
      }
      word = (group << 5) + lowestBit(later);
    }
    this.word = word;
    return (word << 5) + lowestBit(marks[word]);
  }

  chanceOf(state: number): number {
    return this.chances[state];
  }

  remove(state: number): void {
    this.chances[state] = 0;
    this.marks[state >> 5] &= ~(1 << state);
    this.word = --this.count > 0 ? this.word : 0;
  }

  private mark(state: number): void {
    this.count += (~this.marks[state >> 5] >>> state) & 1;
    this.marks[state >> 5] |= 1 << state;
    this.summary[state >> 10] |= 1 << (state >> 5);
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
