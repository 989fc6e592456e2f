import { WhoWinsError } from "../../core/error.js";
import { quote } from "../../core/text.js";
import { plainText, type Row, type Table, type TableFile, topOf } from "../../table/table.js";
import { holdsNumbers } from "../cells/stat-column.js";
import { Decimals } from "./decimals.js";
import { type Header, readHeader } from "./header.js";
import { ignoredColumns } from "./header-advice.js";
import { WantedHeadings } from "./headings.js";
import { findHeader, givenHeader, type HeaderPlace } from "./orientation.js";
import { type BodyRows, bodyRows } from "./rows.js";
import { nounOf, type RowsSpec } from "./spec.js";
import { shiftFinder } from "./split-values.js";
import { UprightTable } from "./upright.js";

export interface LocatedTable extends HeaderPlace {
  readonly table: Table;
}

/** Where everything stands in a table. */
export interface Layout extends BodyRows {
  readonly table: UprightTable;
  readonly header: Header;
  /** The columns that hold numbers or dice. */
  readonly numeric: readonly number[];
  readonly decimals: Decimals;
  readonly notices: readonly string[];
}

/** The file's table that fits best, even if that one has no header for these rules. */
export function locateTable(file: TableFile, spec: RowsSpec): LocatedTable {
  const wanted = new WantedHeadings(spec);
  const headerOf = (top: readonly Row[]): HeaderPlace =>
    spec.headings ? givenHeader(top, spec.headings) : findHeader(top, wanted);
  const fit = (top: readonly Row[]): number => headerOf(top).fit;
  const table = file.table({ sheet: spec.sheet, otherTabs: spec.otherTabs, fit });
  return { table, ...headerOf(topOf(table.rows)) };
}

export function readLayout(located: LocatedTable, spec: RowsSpec): Layout {
  const table = new UprightTable(located.table, located);
  const header = readHeader(table, new WantedHeadings(spec), spec, located.bothWays);
  if (table.sideways) {
    checkWidths(table.raw, header);
  }
  const numeric = spec.stats.flatMap((stat, index) =>
    holdsNumbers(stat) ? (header.stats[index] ?? []) : [],
  );
  const body = bodyRows(table, header, numeric, nounOf(spec), spec);
  return {
    ...body,
    table,
    header,
    numeric,
    decimals: new Decimals(table, header, spec.stats),
    notices: [
      ...table.raw.notices,
      ...shapeNotices(table, header, spec, located.bothWays),
      ...ignoredColumns(table, header.used, spec),
    ],
  };
}

/** In a sideways table, a value that splits in two gives every later fighter its neighbour's. */
function checkWidths(table: Table, header: Header): void {
  const width = table.rows[header.name[0]].length;
  const rows = header.used.map((row) => table.rows[row]);
  const all = [...table.rows[header.name[0]].keys()];
  const shiftIn = shiftFinder(table, rows, width, { used: all, numeric: all });
  for (const row of header.used) {
    const shift = shiftIn(table.rows[row]);
    if (shift) {
      const message = `Row ${row + 1} ${shift.problem}`;
      const position = { file: table.file, line: row + 1, column: shift.column + 1 };
      throw new WhoWinsError("roster", [{ message, position }]);
    }
  }
}

function shapeNotices(
  table: UprightTable,
  header: Header,
  spec: RowsSpec,
  bothWays: boolean,
): string[] {
  const noun = nounOf(spec);
  const [names] = header.name;
  const notices: string[] = [];
  if (table.sideways) {
    const heading = plainText(table.headings[names]);
    notices.push(
      `Read sideways, with one ${noun} in each column and the names in row ${names + 1}${heading ? ` (${quote(heading)})` : ""}.`,
    );
  } else if (header.guessedName) {
    notices.push(`Read the names from column ${table.columnLabel(names)}, which has no heading.`);
  } else if (bothWays && spec.linkedSheet === null) {
    notices.push(`Read one ${noun} from each row, though the stats are named down the side too.`);
  }
  return notices;
}
