/** What a state is, as bits. One that is neither expanded nor final has edges that are not yet known. */
export const EXPANDED = 1;
export const FINAL = 2;
export const OPENS_ROUND = 4;
/** It follows the end of a round and belongs to that round, but a fight at its cap stops short of it. */
export const AFTER_ROUND = 8;
/** It lies inside a script, which has stopped at a choice. */
export const PAUSED = 16;

/** A Markov chain that starts in state 0. A state's edges are those from `firstEdge` up to `lastEdge`. */
export interface Chain {
  readonly size: number;
  readonly kinds: Readonly<Uint8Array>;
  readonly firstEdge: Readonly<Int32Array>;
  readonly lastEdge: Readonly<Int32Array>;
  readonly targets: Readonly<Int32Array>;
  readonly chances: Readonly<Float64Array>;
}
