import { isBlank, plainText, type Row } from "../../table/table.js";
import { statsAmong, type WantedColumn, type WantedHeadings } from "./headings.js";

/** Where a table's headings are, and which way it runs. */
export interface HeaderPlace {
  /** Whether the headings run down a column, with one fighter in each column beside them. */
  readonly sideways: boolean;
  /** The index of that column, or else of the header's row. It is -1 with `headings`. */
  readonly header: number;
  /** Those that the rulebook gives, for a file that has no header. */
  readonly headings?: readonly string[];
  /** Whether it has all the stats both across and down, as a chart of types has. */
  readonly bothWays: boolean;
  /** How much it looks like the wanted table, which picks among separators and sheets. */
  readonly fit: number;
}

interface Candidate {
  readonly index: number;
  readonly found: ReadonlySet<WantedColumn>;
}

// A table that can be read as it is outranks any that cannot, however many headings that one has.
// A legend that lists the stats looks like a sideways table, so that ranks below an upright one.
const COMPLETE_UPRIGHT = 3000;
const COMPLETE_SIDEWAYS = 2000;

/** For a file with no header. It fits by the share of its rows that have a cell for each heading. */
export function givenHeader(top: readonly Row[], headings: readonly string[]): HeaderPlace {
  const filled = top.filter((cells) => filledIn(cells) > 0);
  const full = filled.filter(({ length }) => length === headings.length);
  const split = filled.filter(({ length }) => length > 1);
  const fit = (full.length + split.length) / Math.max(1, filled.length);
  return { sideways: false, header: -1, headings, bothWays: false, fit };
}

export function findHeader(top: readonly Row[], wanted: WantedHeadings): HeaderPlace {
  const named = top.map((row) => wanted.namedIn(row));
  // A row of values may hold one word that is also a heading, such as "Attack".
  const isChance = (cells: Row, row: number): boolean =>
    named[row].size === 1 && cells.filter((cell) => /^\d/.test(plainText(cell))).length > 1;
  const across = bestRow(top, named, isChance);
  const complete = wanted.coverStats(across.found) && wanted.coverName(across.found);
  const down = leadingColumn(top, named, wanted);
  // Each row that counts toward the column is no rival to it.
  const rival = bestRow(
    top,
    named.map((found, row) => (down.rows.has(row) ? new Set() : found)),
  );
  const sideways = !complete && statsAmong(down.found) > statsAmong(rival.found);
  const { index, found } = sideways ? down : across;
  const bonus = complete
    ? COMPLETE_UPRIGHT
    : sideways && wanted.coverStats(found)
      ? COMPLETE_SIDEWAYS
      : 0;
  return {
    sideways,
    header: index,
    bothWays: wanted.coverStats(down.found) && wanted.coverStats(rival.found),
    fit: found.size + bonus,
  };
}

/** The row that names the most wanted columns, or where none names any, the fullest. */
function bestRow(
  top: readonly Row[],
  named: readonly ReadonlySet<WantedColumn>[],
  isChance: (cells: Row, row: number) => boolean = () => false,
): Candidate {
  const sizes = named.map(({ size }, row) => (isChance(top[row], row) ? 0 : size));
  const scores = sizes.some((size) => size > 0) ? sizes : top.map(filledIn);
  const index = indexOfHighest(scores);
  return { index, found: named[index] ?? new Set() };
}

/** The headings that start rows of values. It finds none unless some row could give the names. */
function leadingColumn(
  top: readonly Row[],
  named: readonly ReadonlySet<WantedColumn>[],
  wanted: WantedHeadings,
): Candidate & { readonly rows: ReadonlySet<number> } {
  const found = new Set<WantedColumn>();
  const rows = new Set<number>();
  let index = -1;
  let hasNames = false;
  top.forEach((cells, row) => {
    const first = cells.findIndex((cell) => !isBlank(cell));
    const leading = named[row].size > 0 ? wanted.namedIn([cells[first]]) : named[row];
    const hasValues = filledIn(cells) > 1;
    if (
      leading.size > 0 &&
      leading.size === named[row].size &&
      (index < 0 ? hasValues : first === index)
    ) {
      index = first;
      rows.add(row);
      for (const column of leading) {
        found.add(column);
      }
    } else {
      hasNames ||= statsAmong(found) === 0 && (hasValues || first > 0);
    }
  });
  return hasNames || wanted.coverName(found)
    ? { index, found, rows }
    : { index, found: new Set(), rows: new Set() };
}

/** The first of the highest, or 0 if there are none. */
export function indexOfHighest(scores: readonly number[]): number {
  return scores.reduce((best, score, at) => (score > scores[best] ? at : best), 0);
}

export function filledIn(cells: Row): number {
  return cells.reduce((count: number, cell) => count + (isBlank(cell) ? 0 : 1), 0);
}
