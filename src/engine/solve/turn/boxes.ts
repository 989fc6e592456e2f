import { isShiftable } from "./worlds.js";

/** The values that a variable which was read may start at. One that cannot be shifted is pinned. */
export interface Bound {
  readonly variable: number;
  low: number;
  high: number;
}

/** The starts from which a script goes the same way. A variable that is not listed may be anything. */
export type Box = readonly Bound[];

/** Boxes that form a staircase nest ever deeper. Past this depth, starting afresh is quicker. */
const DEEPEST = 24;

type Node<Item> = Fork<Item> | Item;

/** Divides the starts that get this far by one variable: whole numbers into rising ranges, others one by one. */
class Fork<Item> {
  readonly variable: number;
  private readonly lows: number[] = [];
  private readonly highs: number[] = [];
  private readonly branches: Node<Item>[] = [];
  private points: Map<number, Node<Item>> | null = null;

  constructor(variable: number) {
    this.variable = variable;
  }

  branchFor(values: readonly number[]): Node<Item> | undefined {
    const value = values[this.variable];
    if (!isShiftable(value)) {
      return this.points?.get(value);
    }
    const index = this.reaching(value);
    return index < this.lows.length && this.lows[index] <= value ? this.branches[index] : undefined;
  }

  /** The values that share this start's branch, or if it has none, the gap that it lies in. */
  rangeAround(values: readonly number[]): Bound {
    const { variable, lows, highs } = this;
    if (!isShiftable(values[variable])) {
      return { variable, low: values[variable], high: values[variable] };
    }
    const index = this.reaching(values[variable]);
    return lows[index] <= values[variable]
      ? { variable, low: lows[index], high: highs[index] }
      : { variable, low: (highs[index - 1] ?? -Infinity) + 1, high: (lows[index] ?? Infinity) - 1 };
  }

  add(values: readonly number[], { low, high }: Bound, branch: Node<Item>): void {
    if (!isShiftable(values[this.variable])) {
      this.points = (this.points ?? new Map()).set(values[this.variable], branch);
      return;
    }
    const index = this.reaching(low);
    this.lows.splice(index, 0, low);
    this.highs.splice(index, 0, high);
    this.branches.splice(index, 0, branch);
  }

  /** The first range that reaches the value: it holds the value, or lies above it. */
  private reaching(value: number): number {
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
}

/** Finds an item whose box holds a start. Where boxes overlap, either item must do. */
export class BoxTree<Item> {
  private root: Node<Item> | undefined;

  find(values: readonly number[]): Item | undefined {
    let node = this.root;
    while (node instanceof Fork) {
      node = node.branchFor(values);
    }
    return node;
  }

  /** The start is one in the box for which `find` gave nothing. */
  add(values: readonly number[], box: Box, item: Item): void {
    // The sides of the box that the forks on the way have not yet established.
    let open = box;
    let node = this.root;
    for (let depth = 0; node instanceof Fork && depth < DEEPEST + box.length; depth++) {
      const range = node.rangeAround(values);
      const next: Node<Item> | undefined = node.branchFor(values);
      const own = box.find(({ variable }) => variable === range.variable);
      if (own && !next) {
        range.low = Math.max(range.low, own.low);
        range.high = Math.min(range.high, own.high);
      }
      open = open.filter((it) => it !== own || it.low > range.low || it.high < range.high);
      if (!next) {
        node.add(values, range, chain(values, open, item));
        return;
      }
      node = next;
    }
    this.root = chain(values, box, item);
  }

  clear(): void {
    this.root = undefined;
  }
}

/** One fork for each side of the box, and the item at the end. */
function chain<Item>(values: readonly number[], box: Box, item: Item): Node<Item> {
  return box.reduceRight((node: Node<Item>, bound) => {
    const fork = new Fork<Item>(bound.variable);
    fork.add(values, bound, node);
    return fork;
  }, item);
}
