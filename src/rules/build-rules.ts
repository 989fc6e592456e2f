import type { Position } from "../core/error.js";
import type { Formula } from "./program.js";
import type { Written } from "./written.js";

// What a rulebook says under `builds`. The roster and the sheets are read after it, so whatever
// names a fighter or a row is kept as it was written.

/** Whole numbers from `low` to `high`, which may be infinite. */
export interface Span {
  readonly low: number;
  readonly high: number;
}

/** A formula that is read before the fight. */
export interface EarlyFormula {
  readonly at: Position;
  readonly byClass: readonly Formula[];
  /** The fields that it reads, with those from which their starting values come. */
  readonly fields: readonly number[];
}

/** A stat that the player fills in. */
export type OpenStat = { readonly stat: number; readonly at: Position } & (
  | { readonly kind: "range"; readonly low: number; readonly high: number; readonly step: number }
  /** Null is every word or row. */
  | { readonly kind: "values"; readonly values: readonly Written[] | null }
  | ({ readonly kind: "list"; readonly size: Span } & ListLimits)
  | ({ readonly kind: "changes"; readonly add: Span; readonly remove: Span } & ListLimits)
);

interface ListLimits {
  readonly copies: number;
  /** Null is every word or row. */
  readonly of: readonly Written[] | null;
}

export interface TeamRules<Early = EarlyFormula> {
  readonly at: Position;
  readonly size: Span;
  /** The most of each fighter, or the stat that holds that. */
  readonly copies: number | { readonly stat: number };
  readonly where: Early | null;
  readonly ordered: boolean;
}

/** A stat of the roster, or with a `sheet`, a column of that. */
export interface PriceColumn {
  readonly sheet: number | null;
  readonly stat: number;
}

/** A way for a player to put a side together. It has either a `team`, or `from` and `open`. */
export interface BuildRules<Early = EarlyFormula> {
  readonly name: string;
  readonly at: Position;
  readonly from: Written | null;
  readonly open: readonly OpenStat[];
  readonly team: TeamRules<Early> | null;
  readonly where: Early | null;
  readonly cost: Early | null;
  /** A number or a constant. */
  readonly maxCost: ({ readonly at: Position } & ({ value: number } | { constant: number })) | null;
  readonly prices: (PriceColumn & Written) | null;
}

/** Every formula of a build, for every class. */
export function formulasOf({ cost, where, team }: BuildRules): Formula[] {
  return [cost, where, team?.where].flatMap((early) => early?.byClass ?? []);
}
