import { type Position, WhoWinsError } from "../../core/error.js";
import { counted, grouped, listed, quote } from "../../core/text.js";
import { badFile, type Table, type TableFile } from "../../table/table.js";
import { firstProblems, sheetFlag } from "../fighter-names.js";
import type { BadRow, Fighter, LeftOut, Roster, Rulebook } from "../model.js";
import { type Layout, type LocatedTable, locateTable, readLayout } from "./layout.js";
import { withRepeatsMarked } from "./repeated-names.js";
import { type ReadRow, RowReader } from "./row-reader.js";
import { type RosterOptions, type RowsSpec, rosterSpec } from "./spec.js";

/** The rows of the roster, or of a sheet. */
export interface NamedRows {
  /** Those that can be used. Their names all differ. */
  readonly rows: readonly Fighter[];
  readonly leftOut: LeftOut;
  readonly notices: readonly string[];
  /** As in `Table`. */
  readonly sheet: string | null;
  /** Where a cell is, given its indexes into `rows` and the stats. */
  placeOf(row: number, stat: number): Position;
}

/** A table with each of its rows read. */
export interface ReadTable {
  readonly layout: Layout;
  readonly good: readonly ReadRow[];
  readonly bad: readonly ReadRow[];
  readonly notices: readonly string[];
}

const MOST_RIVALS = 20;
const MOST_REASONS = 3;

export function readRoster(
  file: TableFile,
  rulebook: Rulebook,
  options: RosterOptions = {},
): Roster {
  const { rows, leftOut, notices, sheet } = readNamedRows(file, rosterSpec(rulebook, options));
  if (options.sheet !== undefined && sheet === null) {
    throw badFile(file.name, `has no sheet ${quote(options.sheet)}: it holds just one table.`);
  }
  return { file: file.name, sheet, fighters: rows, leftOut, notices, readWith: rulebook };
}

/** It refuses only a table that has no header, or no row that can be used. */
export function readNamedRows(file: TableFile, spec: RowsSpec): NamedRows {
  const located = locateTable(file, spec);
  const otherSheets = located.table.rivals.slice(0, MOST_RIVALS).flatMap((sheet) => {
    const names = namesIn(file, { ...spec, sheet });
    return names.length > 0 ? { sheet, names } : [];
  });
  const sheetNotices = otherSheetsNotice(located.table, otherSheets, spec);
  try {
    const { layout, good, bad, notices } = readTable(located, spec);
    if (good.length === 0) {
      throw new WhoWinsError("roster", firstProblems(bad.map(badRow)));
    }
    const { table, header } = layout;
    return {
      rows: good.map(({ fighter }) => fighter),
      leftOut: { badRows: bad.map(badRow), skipBadRows: spec.skipBadRows ?? false, otherSheets },
      notices: [...sheetNotices, ...notices],
      sheet: table.raw.sheet,
      placeOf: (row, stat) => table.position(good[row].row, header.stats[stat] ?? header.name[0]),
    };
  } catch (error) {
    if (!(error instanceof WhoWinsError)) {
      throw error;
    }
    throw new WhoWinsError(error.code, [
      ...error.problems,
      ...sheetNotices.map((message) => ({ message })),
    ]);
  }
}

export function readTable(located: LocatedTable, spec: RowsSpec): ReadTable {
  const layout = readLayout(located, spec);
  const reader = new RowReader(layout, spec);
  const rows = withRepeatsMarked(
    layout.rows.map((row) => reader.read(row)),
    layout,
    spec,
  );
  const bad = rows.filter(({ fault }) => fault !== null);
  return {
    layout,
    good: rows.filter(({ fault }) => fault === null),
    bad,
    notices: [...layout.notices, ...reader.notices(), ...badRowsNotice(bad, layout)],
  };
}

function badRow({ fighter, fault }: ReadRow): BadRow {
  return { name: fighter.name, problems: fault?.problems ?? [] };
}

/** None if that sheet cannot be read. */
function namesIn(file: TableFile, spec: RowsSpec): string[] {
  try {
    const { good, bad } = readTable(locateTable(file, spec), spec);
    return good.length > 0 ? [...good, ...bad].map(({ fighter }) => fighter.name) : [];
  } catch (error) {
    if (error instanceof WhoWinsError) {
      return [];
    }
    throw error;
  }
}

function otherSheetsNotice(
  { sheet }: Table,
  others: LeftOut["otherSheets"],
  spec: RowsSpec,
): string[] {
  if (sheet === null || others.length === 0) {
    return [];
  }
  const names = listed(
    others.map((other) => quote(other.sheet)),
    "or",
  );
  const how = spec.linkedSheet === null ? sheetFlag(others[0].sheet) : `"sheet:" in the rulebook`;
  return [`The sheet in use is ${quote(sheet)}, not ${names}. Choose another with ${how}.`];
}

/** How many rows are left out and why, with the first row for each reason. */
function badRowsNotice(bad: readonly ReadRow[], { table, rows }: Layout): string[] {
  if (bad.length === 0) {
    return [];
  }
  const byReason = new Map<string, { first: ReadRow; count: number }>();
  for (const each of bad) {
    const reason = each.fault?.reason ?? "";
    const { first = each, count = 0 } = byReason.get(reason) ?? {};
    byReason.set(reason, { first, count: count + 1 });
  }
  const commonest = [...byReason].sort(([, a], [, b]) => b.count - a.count).slice(0, MOST_REASONS);
  const reasons = commonest.map(([reason, { first, count }]) => {
    const name = first.fighter.name === "" ? "" : `, ${quote(first.fighter.name)}`;
    return `${grouped(count)} ${reason} (${count > 1 ? "first in " : ""}${table.rowWord} ${table.rowLabel(first.row)}${name})`;
  });
  const rest = commonest.reduce((left, [, { count }]) => left - count, bad.length);
  const all = rest > 0 ? [...reasons, `${grouped(rest)} for other reasons`] : reasons;
  return [
    `Left out ${grouped(bad.length)} of ${counted(rows.length, table.rowWord)}: ${listed(all, "and")}.`,
  ];
}
