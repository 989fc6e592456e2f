import type { PolicyTable } from "../../../analysis/advise/choice/policy.js";
import type { Value } from "../../../core/events.js";

/** A stat, var or name that differs between the positions of a choice. */
export type PolicyValue = PolicyTable["values"][number];

/** The positions that have one pair of values. */
export interface PickSquare {
  positions: number;
  weight: number;
  /** Whether the pick makes a difference in any of the positions. */
  matters: boolean;
  /** By option: how often best play takes it, and its mean worth where it is offered. */
  readonly shares: number[];
  readonly worths: number[];
  readonly offered: number[];
}

/** A position that best play never reaches counts only where no other does. */
const UNVISITED = 1e-200;
const SAME_WORTH = 1e-9;

/** Each value that the positions have, with numbers in rising order. */
export function valuesIn({ at }: PolicyValue): (Value | null)[] {
  const compare = new Intl.Collator("en", { numeric: true }).compare;
  return [...new Set(at)].sort((a, b) =>
    typeof a === "number" && typeof b === "number" ? a - b : compare(String(a), String(b)),
  );
}

/** False where best play takes one option, and all are worth the same. */
export function mattersAt(options: PolicyTable["options"], position: number): boolean {
  const worths = options.flatMap(({ worth }) => worth[position] ?? []);
  const isMixed = options.every(({ best }) => best[position] !== 1);
  return isMixed || Math.max(...worths) - Math.min(...worths) > SAME_WORTH;
}

/** The option that best play takes most often, or one past the last if it makes no difference. */
function pickIn({ matters, shares }: PickSquare): number {
  return matters ? shares.indexOf(Math.max(...shares)) : shares.length;
}

/** A policy over one or two of its values. Positions that share a square count as often as they come up. */
export class PickGrid {
  readonly rows: readonly (Value | null)[];
  readonly columns: readonly (Value | null)[];
  /** Each pick that the grid shows, in rising order. */
  readonly picks: readonly number[];
  private readonly squares: Map<number, PickSquare> = new Map();

  constructor(
    { visits, options }: PolicyTable,
    down: PolicyValue | null,
    across: PolicyValue,
    fixed: readonly (readonly [PolicyValue, Value | null])[],
  ) {
    this.rows = down ? valuesIn(down).reverse() : [""];
    this.columns = valuesIn(across);
    const [rowOf, columnOf] = [this.rows, this.columns].map(
      (values) => new Map(values.map((value, index) => [value, index])),
    );
    const zeros = (): number[] => options.map(() => 0);
    visits.forEach((count, position) => {
      if (fixed.some(([{ at }, value]) => at[position] !== value)) {
        return;
      }
      const row = down ? (rowOf.get(down.at[position]) ?? 0) : 0;
      const key = row * this.columns.length + (columnOf.get(across.at[position]) ?? 0);
      const square = this.squares.get(key) ?? {
        positions: 0,
        weight: 0,
        matters: false,
        shares: zeros(),
        worths: zeros(),
        offered: zeros(),
      };
      const weight = count + UNVISITED;
      this.squares.set(key, square);
      square.positions++;
      square.weight += weight;
      square.matters ||= mattersAt(options, position);
      options.forEach(({ best, worth }, option) => {
        square.shares[option] += weight * (best[position] ?? 0);
        square.worths[option] += weight * (worth[position] ?? 0);
        square.offered[option] += worth[position] === null ? 0 : weight;
      });
    });
    for (const { weight, shares, worths, offered } of this.squares.values()) {
      for (const option of options.keys()) {
        shares[option] /= weight;
        worths[option] /= offered[option];
      }
    }
    this.picks = [...new Set([...this.squares.values()].map(pickIn))].sort((a, b) => a - b);
  }

  squareAt(row: number, column: number): PickSquare | null {
    return this.squares.get(row * this.columns.length + column) ?? null;
  }

  pickAt(row: number, column: number): number | null {
    const square = this.squareAt(row, column);
    return square && pickIn(square);
  }
}
