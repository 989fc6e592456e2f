import { type Box, boundless } from "./reader.js";

/** Boxes that form a staircase nest ever deeper. Past this depth, starting afresh is quicker. */
const DEEPEST = 24;

/** Divides the states that get this far by the value in one slot, into ranges in rising order. */
class Fork<Item> {
  readonly slot: number;
  readonly lows: number[] = [];
  readonly highs: number[] = [];
  readonly branches: (Fork<Item> | Item)[] = [];

  constructor(slot: number) {
    this.slot = slot;
  }

  /** The first range that reaches the value: it holds the value, or lies above it. */
  reaching(value: number): number {
    let from = 0;
    let to = this.highs.length;
    while (from < to) {
      const middle = (from + to) >> 1;
      if (this.highs[middle] < value) {
        from = middle + 1;
      } else {
        to = middle;
      }
    }
    return from;
  }

  add(index: number, low: number, high: number, branch: Fork<Item> | Item): void {
    this.lows.splice(index, 0, low);
    this.highs.splice(index, 0, high);
    this.branches.splice(index, 0, branch);
  }
}

/** Finds an item whose box holds a state. Where boxes overlap, either item must do. */
export class BoxTree<Item> {
  private root: Fork<Item> | Item | undefined;

  find(state: Float64Array): Item | undefined {
    let node = this.root;
    while (node instanceof Fork) {
      const value = state[node.slot];
      const index = node.reaching(value);
      node =
        index < node.lows.length && node.lows[index] <= value ? node.branches[index] : undefined;
    }
    return node;
  }

  /** The state is one in the box for which `find` gave nothing. */
  add(state: Float64Array, box: Box, item: Item): void {
    // What the forks on the way have already established.
    const known = boundless(state.length);
    let node = this.root;
    for (let depth = 0; node instanceof Fork && depth < DEEPEST + state.length; depth++) {
      const { slot, lows, highs } = node;
      const index = node.reaching(state[slot]);
      if (index < lows.length && lows[index] <= state[slot]) {
        known.low[slot] = Math.max(known.low[slot], lows[index]);
        known.high[slot] = Math.min(known.high[slot], highs[index]);
        node = node.branches[index];
        continue;
      }
      // The range fills no more than the gap between its neighbours, and always holds the state.
      known.low[slot] = Math.min(
        state[slot],
        Math.max(box.low[slot], (highs[index - 1] ?? -Infinity) + 1),
      );
      known.high[slot] = Math.max(
        state[slot],
        Math.min(box.high[slot], (lows[index] ?? Infinity) - 1),
      );
      node.add(index, known.low[slot], known.high[slot], chain(box, known, item));
      return;
    }
    this.root = chain(box, boundless(state.length), item);
  }
}

/** One fork for each side of the box that is not yet known, and the item at the end. */
function chain<Item>(box: Box, known: Box, item: Item): Fork<Item> | Item {
  let node: Fork<Item> | Item = item;
  for (let slot = box.low.length - 1; slot >= 0; slot--) {
    if (box.low[slot] > known.low[slot] || box.high[slot] < known.high[slot]) {
      const fork: Fork<Item> = new Fork(slot);
      fork.add(0, box.low[slot], box.high[slot], node);
      node = fork;
    }
  }
  return node;
}
