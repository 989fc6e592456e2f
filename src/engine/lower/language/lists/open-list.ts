import type { Expression } from "../../../plan/plan.js";

export type Visit = (member: Expression) => void;

/** A list and its filter, of whatever kind: all that `for` and the list functions need of one. */
export interface OpenList {
  /** Whether it is known to have at most one member. */
  readonly isSingle: boolean;
  /** A value that no member has. */
  readonly none: Expression;
  /** Visits each member that passes the filter. The visits must not change who does. */
  select(visit: Visit): void;
  /** Visits the members that passed at the start, whatever the visits change. */
  forEach(visit: Visit): void;
}
