import { ifReadable } from "../../core/attempt.js";
import { type Position, type Problem, WhoWinsError } from "../../core/error.js";
import { fold } from "../../core/names.js";
import { listed, quote } from "../../core/text.js";
import { badFile, type Table, type TableFile } from "../../table/table.js";
import { firstProblems, sheetFlag } from "../fighter-names.js";
import { type Layout, type LocatedTable, locateTable, readLayout } from "../layout/layout.js";
import { nounOf, type RosterOptions, type RowsSpec, rosterSpec } from "../layout/spec.js";
import type { BadRow, Fighter, LeftOut, Roster, Rulebook } from "../model.js";
import { withRepeatsMarked } from "./repeated-names.js";
import { badRowsNotice, doubtProblems, exclusionNotices } from "./row-notices.js";
import { type ReadRow, RowReader } from "./row-reader.js";

/** The rows of the roster, or of a sheet. */
export interface NamedRows {
  /** Those that can be used. Their names all differ. */
  readonly rows: readonly Fighter[];
  readonly leftOut: LeftOut;
  readonly notices: readonly string[];
  /** The workbook's sheet, or the one of several Markdown tables, that was read. */
  readonly sheet: string | null;
  /** Where a cell is, given its indexes into `rows` and the stats. */
  placeOf(row: number, stat: number): Position;
}

/** A table with each of its rows read. No two that can be used have one name. */
export interface ReadTable {
  readonly layout: Layout;
  readonly good: readonly ReadRow[];
  /** Those of the `good` rows that may be something else. */
  readonly doubtful: readonly ReadRow[];
  /** Those that can be used, but only by name. */
  readonly namedOnly: readonly ReadRow[];
  readonly bad: readonly ReadRow[];
  readonly notices: readonly string[];
}

const MOST_RIVALS = 20;
const MOST_IN_A_COLUMN = 3;

/** The roster alone, for rules that link no sheets or whose sheets are linked already. */
export function readRoster(
  file: TableFile,
  rulebook: Rulebook,
  options: RosterOptions = {},
): Roster {
  const { rows, leftOut, notices, sheet } = readNamedRows(file, rosterSpec(rulebook, options));
  if (options.sheet !== undefined && sheet === null) {
    throw badFile(file.name, `has no sheet ${quote(options.sheet)}: it holds just one table.`);
  }
  return {
    file: file.name,
    sheet,
    fighters: rows,
    leftOut,
    notices,
    readWith: rulebook,
    sheets: [],
  };
}

/** It refuses only a table that has no header or no row that can be used, or that has a twin. */
export function readNamedRows(file: TableFile, spec: RowsSpec): NamedRows {
  const located = locateTable(file, spec);
  const otherSheets = located.table.rivals.slice(0, MOST_RIVALS).flatMap((sheet) => {
    const names = namesIn(file, { ...spec, sheet });
    return names.length > 0 ? { sheet, names } : [];
  });
  const sheetNotices = otherSheetsNotice(located.table, otherSheets, spec);
  let read: ReadTable;
  try {
    read = withGoodRows(readTable(located, spec), spec);
  } catch (error) {
    throw error instanceof WhoWinsError
      ? new WhoWinsError(error.code, [
          ...error.problems,
          ...sheetNotices.map((message) => ({ message })),
        ])
      : error;
  }
  const { layout, good, doubtful, namedOnly, bad, notices } = read;
  const { table, header } = layout;
  refuseTwins(table.raw, [...good, ...bad], otherSheets, spec);
  const fighterOf = ({ fighter }: ReadRow): Fighter => fighter;
  return {
    rows: good.map(fighterOf),
    leftOut: {
      namedOnly: namedOnly.map(fighterOf),
      badRows: bad.map(badRow),
      skipBadRows: spec.skipBadRows ?? false,
      doubts: doubtProblems(doubtful, layout, spec),
      otherSheets,
    },
    notices: [...sheetNotices, ...notices],
    sheet: table.raw.sheet,
    placeOf: (row, stat) => table.position(good[row].row, header.stats[stat] ?? header.name[0]),
  };
}

export function readTable(located: LocatedTable, spec: RowsSpec): ReadTable {
  const layout = readLayout(located, spec);
  const reader = new RowReader(layout, spec);
  const read = (rows: Iterable<number>): readonly ReadRow[] =>
    withRepeatsMarked(
      Array.from(rows, (row) => reader.read(row)),
      layout,
      spec,
    );
  const rows = read(layout.rows);
  const usable = rows.filter(({ fault }) => fault === null);
  const bad = rows.filter(({ fault }) => fault !== null);
  const doubtful = usable.filter(({ row }) => layout.doubts.has(row));
  const skipped = spec.skipBadRows ? doubtful : [];
  const taken = new Set(layout.excluded.size > 0 ? rows.map(({ fighter }) => fighter.name) : []);
  const excluded = read(layout.excluded.keys()).filter(
    ({ fighter, fault }) => fault === null && !taken.has(fighter.name),
  );
  return {
    layout,
    good: spec.skipBadRows ? usable.filter(({ row }) => !layout.doubts.has(row)) : usable,
    doubtful: spec.skipBadRows ? [] : doubtful,
    namedOnly: [...skipped, ...excluded],
    bad,
    notices: [
      ...layout.notices,
      ...exclusionNotices(layout, skipped),
      ...reader.notices(),
      ...badRowsNotice(bad, layout),
    ],
  };
}

function withGoodRows(read: ReadTable, spec: RowsSpec): ReadTable {
  const { layout, good, bad } = read;
  if (good.length > 0) {
    return read;
  }
  if (bad.length > 0) {
    throw new WhoWinsError("roster", problemsByColumn(read, spec));
  }
  const { table, excluded } = layout;
  const where = table.sideways ? "column beside the headings" : "row below the header";
  const shown = excluded.size > 0 ? " that are not hidden" : "";
  throw badFile(table.raw.file, `has no ${nounOf(spec)}s${shown}. Write one in each ${where}.`);
}

/** A column that is wrong in row after row is more likely declared wrongly, and would hide the others. */
function problemsByColumn(
  { layout: { table, header }, bad }: ReadTable,
  { stats }: RowsSpec,
): Problem[] {
  const columnOf = ({ position }: Problem): number =>
    ((table.sideways ? position?.line : position?.column) ?? 0) - 1;
  const counts = new Map<number, number>();
  const isFresh = (problem: Problem): boolean => {
    const column = columnOf(problem);
    counts.set(column, (counts.get(column) ?? 0) + 1);
    return !header.stats.includes(column) || (counts.get(column) ?? 0) <= MOST_IN_A_COLUMN;
  };
  const shown = firstProblems(
    bad.map(badRow).map((row) => ({ ...row, problems: row.problems.filter(isFresh) })),
  );
  const names = stats
    .filter((_, at) => (counts.get(header.stats[at] ?? Number.NaN) ?? 0) > MOST_IN_A_COLUMN)
    .map(({ name }) => quote(name));
  const message = `More ${table.rowWord}s have such problems with ${listed(names, "and")}. If the cells are as meant, change the stat in the rulebook, as with \`default: 0\`, \`type: dice\` or \`oneOf: [fire, water]\`.`;
  return names.length > 0 ? [...shown, { message }] : shown;
}

function badRow({ fighter, fault }: ReadRow): BadRow {
  return { name: fighter.name, problems: fault?.problems ?? [] };
}

/** The names in a rival sheet, or none if it cannot be read. */
function namesIn(file: TableFile, spec: RowsSpec): string[] {
  const { good = [], bad = [] } = ifReadable(() => readTable(locateTable(file, spec), spec)) ?? {};
  return good.length > 0 ? [...good, ...bad].map(({ fighter }) => fighter.name) : [];
}

/** Of two sheets that have one name, such as an old copy and a new, either may be meant. */
function refuseTwins(
  { file, sheet }: Table,
  rows: readonly ReadRow[],
  others: LeftOut["otherSheets"],
  spec: RowsSpec,
): void {
  const ours = new Set(others.length > 0 ? rows.map(({ fighter }) => fold(fighter.name)) : []);
  for (const other of others) {
    const shared = other.names.find((name) => name !== "" && ours.has(fold(name)));
    if (shared !== undefined) {
      const both = [sheet ?? "", other.sheet];
      throw badFile(
        file,
        `has ${quote(shared)} in both ${listed(both.map(quote), "and")}. Choose the sheet with ${howToChoose(both, spec)}.`,
      );
    }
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
  return [
    `The sheet in use is ${quote(sheet)}, not ${names}. Choose another with ${howToChoose([others[0].sheet], spec)}.`,
  ];
}

function howToChoose(sheets: readonly string[], { linkedSheet }: RowsSpec): string {
  return linkedSheet === null
    ? listed(sheets.map(sheetFlag), "or")
    : `\`sheet:\` under ${quote(linkedSheet)} in the rulebook`;
}
