import { WhoWinsError } from "../../core/error.js";
import { decodeText, encodeText } from "../../table/encoding.js";
import { badFile, cellText, columnLetters, type Table, trimmed } from "../../table/table.js";
import { type CellEdit, spliceCsv } from "../../table/write.js";
import type { Fighter, Rulebook, StatValue } from "../model.js";
import { writeStatValue } from "./cell.js";
import { parseRoster, type RosterOptions, rosterTable } from "./parse.js";
import { type Layout, readLayout, readRoster } from "./read.js";
import { restyled } from "./restyle.js";

export interface StatEdit {
  /** Indexes into the roster's fighters and the rulebook's stats. */
  readonly row: number;
  readonly stat: number;
  readonly to: StatValue;
}

/** A cell for a person to change, in a workbook that we will not rewrite. */
export interface CellChange {
  readonly sheet: string | null;
  /** As in "C5". */
  readonly address: string;
  readonly from: string;
  readonly to: string;
}

/**
 * A CSV roster with only the edited cells replaced, in the style that each had. A stat that has no
 * column gains one, which is blank for the other fighters.
 */
export function spliceRoster(
  source: string,
  rulebook: Rulebook,
  edits: readonly StatEdit[],
  options?: RosterOptions,
): string;
export function spliceRoster(
  source: Uint8Array,
  rulebook: Rulebook,
  edits: readonly StatEdit[],
  options?: RosterOptions,
): Uint8Array;
export function spliceRoster(
  source: string | Uint8Array,
  rulebook: Rulebook,
  edits: readonly StatEdit[],
  options: RosterOptions = {},
): string | Uint8Array {
  const table = rosterTable(source, rulebook, options);
  const { separator, file } = table;
  if (separator === null) {
    throw badFile(file, "is a workbook, which whowins reads and never rewrites.");
  }
  const layout = readLayout(table, rulebook);
  const wanted = [...readRoster(table, rulebook).fighters];
  for (const { row, stat, to } of edits) {
    wanted[row] = { ...wanted[row], stats: wanted[row].stats.with(stat, to) };
  }
  // An edit can remove the one cell that showed the decimal mark, so each result is read back.
  for (const explicit of [false, true]) {
    const cells = cellEdits(table, layout, rulebook, edits, explicit);
    const result = retexted(source, (text) => spliceCsv(text, { ...table, separator }, cells));
    if (readsAs(result, rulebook, wanted)) {
      return result;
    }
  }
  throw badFile(file, "would not read back as edited, so it is unchanged. Make the edits by hand.");
}

/** The same edits as a list of cells, with the heading of any column that must be added. */
export function cellsToChange(
  source: string | Uint8Array,
  rulebook: Rulebook,
  edits: readonly StatEdit[],
  options: RosterOptions = {},
): CellChange[] {
  const table = rosterTable(source, rulebook, options);
  return cellEdits(table, readLayout(table, rulebook), rulebook, edits, false).map(
    ({ row, column, text }) => ({
      sheet: table.sheet,
      address: `${columnLetters(column)}${row + 1}`,
      from: cellText(table.rows[row][column]),
      to: text,
    }),
  );
}

function cellEdits(
  table: Table,
  layout: Layout,
  { stats }: Rulebook,
  edits: readonly StatEdit[],
  explicit: boolean,
): CellEdit[] {
  const { header, rows, decimals } = layout;
  const columns = [...header.stats];
  let free = table.rows.slice(header.row).reduce((widest, row) => Math.max(widest, row.length), 0);
  const cells: CellEdit[] = [];
  for (const { row, stat, to } of edits) {
    const column = columns[stat] ?? free++;
    if (columns[stat] === null) {
      columns[stat] = column;
      cells.push({ row: header.row, column, text: stats[stat].name });
    }
    const old = trimmed(cellText(table.rows[rows[row]][column]));
    const decimal = table.separator === null ? "." : decimals.markToWrite(stat, old);
    cells.push({ row: rows[row], column, text: restyled(to, { old, decimal, explicit }) });
  }
  return cells;
}

function retexted(
  source: string | Uint8Array,
  change: (text: string) => string,
): string | Uint8Array {
  if (typeof source === "string") {
    return change(source);
  }
  const decoded = decodeText(source);
  return encodeText({ ...decoded, text: change(decoded.text) });
}

function readsAs(
  source: string | Uint8Array,
  rulebook: Rulebook,
  wanted: readonly Fighter[],
): boolean {
  const spelt = (fighters: readonly Fighter[]): string =>
    JSON.stringify(fighters.map(({ name, stats }) => [name, stats.map(writeStatValue)]));
  try {
    return spelt(parseRoster(source, rulebook).fighters) === spelt(wanted);
  } catch (error) {
    if (error instanceof WhoWinsError) {
      return false;
    }
    throw error;
  }
}
