import type { PolicyTable } from "../../../analysis/advise/policy.js";
import type { Value } from "../../../core/events.js";

type Column = PolicyTable["values"][number];

/** The positions that have one pair of values. */
export interface PickCell {
  positions: number;
  weight: number;
  /** False if in each of them best play takes one option, and all are worth the same. */
  matters: boolean;
  /** By option: how often best play takes it, and its mean worth where it is offered. */
  readonly shares: number[];
  readonly worths: number[];
  readonly offered: number[];
}

/** A position that best play never reaches counts only where no other does. */
const UNVISITED = 1e-200;
const SAME_WORTH = 1e-9;

/** Each value once, numbers in rising order. */
export function valuesIn({ at }: Column): (Value | null)[] {
  const compare = new Intl.Collator("en", { numeric: true }).compare;
  return [...new Set(at)].sort((a, b) =>
    typeof a === "number" && typeof b === "number" ? a - b : compare(String(a), String(b)),
  );
}

function mattersAt(options: PolicyTable["options"], position: number): boolean {
  const worths = options.flatMap(({ worth }) => worth[position] ?? []);
  const isMixed = options.every(({ best }) => best[position] !== 1);
  return isMixed || Math.max(...worths) - Math.min(...worths) > SAME_WORTH;
}

/** A policy over one or two of its values. Positions that share a cell count as often as they come up. */
export class PickGrid {
  readonly rows: readonly (Value | null)[];
  readonly columns: readonly (Value | null)[];
  private readonly cells: Map<number, PickCell> = new Map();

  constructor(
    { visits, options }: PolicyTable,
    down: Column | null,
    across: Column,
    fixed: readonly (readonly [Column, Value | null])[],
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
      const cell = this.cells.get(key) ?? {
        positions: 0,
        weight: 0,
        matters: false,
        shares: zeros(),
        worths: zeros(),
        offered: zeros(),
      };
      const weight = count + UNVISITED;
      this.cells.set(key, cell);
      cell.positions++;
      cell.weight += weight;
      cell.matters ||= mattersAt(options, position);
      options.forEach(({ best, worth }, option) => {
        cell.shares[option] += weight * (best[position] ?? 0);
        cell.worths[option] += weight * (worth[position] ?? 0);
        cell.offered[option] += worth[position] === null ? 0 : weight;
      });
    });
    for (const { weight, shares, worths, offered } of this.cells.values()) {
      for (const option of options.keys()) {
        shares[option] /= weight;
        worths[option] /= offered[option];
      }
    }
  }

  cellAt(row: number, column: number): PickCell | null {
    return this.cells.get(row * this.columns.length + column) ?? null;
  }

  /** The option that best play takes most often there, or one past the last if it makes no difference. */
  pickAt(row: number, column: number): number | null {
    const cell = this.cellAt(row, column);
    if (!cell) {
      return null;
    }
    return cell.matters ? cell.shares.indexOf(Math.max(...cell.shares)) : cell.shares.length;
  }
}
