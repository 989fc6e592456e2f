import { stir } from "../support/vectors.js";
import type { Change } from "./changes.js";

/** One way that a script can end, or stop for a choice. */
export interface Way {
  readonly chance: number;
  readonly changes: readonly Change[];
  readonly answer: number;
  /** The id of the pause that it stops at, or 0. */
  readonly pause: number;
  /** The picks that it follows, as a pair in their table. */
  readonly pair: number;
}

/** All that a script can do from some box of states. */
export interface Ways {
  readonly id: number;
  readonly ways: readonly Way[];
}

export function stirWay(hash: number, { chance, changes, pause }: Way): number {
  return changes.reduce((sum, { id }) => stir(sum, id), stir(hash, pause + chance * 2 ** 30));
}

export function isSameWay(a: Way, b: Way): boolean {
  return (
    a.chance === b.chance &&
    a.answer === b.answer &&
    a.pause === b.pause &&
    a.pair === b.pair &&
    a.changes.length === b.changes.length &&
    a.changes.every((change, at) => change === b.changes[at])
  );
}
