import type { Chain } from "./chain.js";

/** The sets of states that can all reach each other, each before any that it leads to. */
export interface Components {
  /**
   * The states reachable from the start, component by component, from `first` to the array's end.
   * Within a component they are in reverse postorder, so only an edge that closes a loop leads back.
   */
  readonly states: Int32Array;
  readonly first: number;
  /** By state: where its component ends in `states`, which also tells components apart. */
  readonly endOf: Int32Array;
  /** Where the component that ends here begins. */
  startOf(end: number): number;
}

/** Tarjan's method, with a stack of its own since a fight can be a million states deep. */
export function componentsOf({ size, firstEdge, lastEdge, targets }: Chain): Components {
  const states = new Int32Array(size);
  const endOf = new Int32Array(size);
  // 0 until visited; then the earliest visit that the state can reach; then FINISHED.
  const earliest = new Int32Array(size);
  const FINISHED = size + 1;
  const waiting = new Int32Array(size);
  const path = new Int32Array(size);
  const nextEdge = new Int32Array(size);
  const visitOf = new Int32Array(size);
  let first = size;
  let waitingCount = 0;
  let visits = 1;
  earliest[0] = 1;
  visitOf[0] = 1;
  nextEdge[0] = firstEdge[0];

  for (let depth = 0; depth >= 0; ) {
    const state = path[depth];
    const last = lastEdge[state];
    let low = earliest[state];
    let edge = nextEdge[depth];
    for (; edge < last; edge++) {
      const other = earliest[targets[edge]];
      if (other === 0) {
        break;
      }
      low = Math.min(other, low);
    }
    earliest[state] = low;
    if (edge < last) {
      const target = targets[edge];
      nextEdge[depth++] = edge;
      path[depth] = target;
      nextEdge[depth] = firstEdge[target];
      visitOf[depth] = ++visits;
      earliest[target] = visits;
      continue;
    }
    waiting[waitingCount++] = state;
    if (low === visitOf[depth--]) {
      const end = first;
      let oldest = waitingCount - 1;
      while (oldest > 0 && earliest[waiting[oldest - 1]] >= low) {
        oldest--;
      }
      for (let place = oldest; place < waitingCount; place++) {
        states[--first] = waiting[place];
        endOf[waiting[place]] = end;
        earliest[waiting[place]] = FINISHED;
      }
      waitingCount = oldest;
    }
  }
  return withStarts(states, first, endOf);
}

function withStarts(states: Int32Array, first: number, endOf: Int32Array): Components {
  const startOf = (end: number): number => {
    let start = end - 1;
    while (start > first && endOf[states[start - 1]] === end) {
      start--;
    }
    return start;
  };
  return { states, first, endOf, startOf };
}
