import { ifReadable } from "../../core/attempt.js";
import {
  badFile,
  type Cell,
  cellText,
  numberOrText,
  plainText,
  type Row,
} from "../../table/table.js";
import { textFile } from "../../table/text/text-file.js";
import { csvLine } from "../../table/text/write.js";
import { numberIn } from "../cells/notes.js";
import { readings } from "../cells/number.js";
import { locateTable } from "../layout/layout.js";
import type { RowsSpec } from "../layout/spec.js";
import type { UprightTable } from "../layout/upright.js";
import { type ReadTable, readTable } from "../roster/read.js";
import type { ReadRow } from "../roster/row-reader.js";

/** Some of a table, by the indexes that it has when it stands upright. */
export interface TablePart {
  readonly hasRow: (row: number) => boolean;
  readonly hasColumn: (column: number) => boolean;
}

/** Part of a table's `lines` as CSV, each with as many cells as the longest. */
export function csvOfPart(
  { sideways }: UprightTable,
  lines: readonly Row[],
  spec: RowsSpec,
  { hasRow, hasColumn }: TablePart,
): string {
  const [hasLine, hasField] = sideways ? [hasColumn, hasRow] : [hasRow, hasColumn];
  // Headings that the rulebook gives go by position, so there a column is emptied and not removed.
  const fields = (cells: Row): Row =>
    spec.headings
      ? Array.from(cells, (cell, at) => (hasField(at) ? cell : ""))
      : Array.from(cells).filter((_, at) => hasField(at));
  const kept = lines.filter((_, at) => hasLine(at)).map(fields);
  const length = kept.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const line = (cells: Row): string =>
    csvLine(Array.from({ length }, (_, column) => fieldOf(cells[column])));
  return kept.map((cells) => `${line(cells)}\n`).join("");
}

/** A number stays one, since as text a negative one would be guarded like a formula. */
function fieldOf(cell: Row[number]): string | number {
  return numberOrText(typeof cell === "number" ? plainNumber(cell) : cellText(cell));
}

/** 1.125 as "1.1250", in which the point cannot group thousands. */
function plainNumber(value: number): string {
  return readsTwoWays(String(value)) ? `${value}0` : String(value);
}

/** Part of a table as a CSV file, which has been read back and gives those rows the same values. */
export function csvCopy(read: ReadTable, spec: RowsSpec, part: TablePart): string {
  const { raw } = read.layout.table;
  const csv = csvOfPart(read.layout.table, withPlainNumbers(read), spec, part);
  const copy = ifReadable(() => readTable(locateTable(textFile(csv, raw.file), spec), spec));
  const expected = usableRows(read).filter(({ row }) => part.hasRow(row));
  const [was, is] = [expected, copy ? usableRows(copy) : []].map((rows) =>
    JSON.stringify(rows.map(({ fighter }) => fighter)),
  );
  if (was !== is) {
    throw badFile(raw.file, "would be read otherwise as CSV. Mend or remove its bad rows first.");
  }
  return csv;
}

function usableRows({ good, namedOnly }: ReadTable): ReadRow[] {
  return [...good, ...namedOnly].sort((a, b) => a.row - b.row);
}

/**
 * The file's rows, with no number left that can be read two ways. What `1.200` means may rest on
 * the separator, on a workbook's types or on a row that the copy lacks.
 */
function withPlainNumbers(read: ReadTable): Row[] {
  const { table, header } = read.layout;
  const rows = table.raw.rows.map((cells): (Cell | null | undefined)[] => [...cells]);
  for (const { row, fighter } of usableRows(read)) {
    header.stats.forEach((column, stat) => {
      const value = fighter.stats[stat];
      const text = plainText(table.rows[row][column ?? -1]);
      if (column !== null && typeof value === "number" && readsTwoWays(numberIn(text))) {
        const place = table.place(row, column);
        rows[place.row][place.column] = text.replace(numberIn(text), plainNumber(value));
      }
    });
  }
  return rows;
}

/** "1.200" is 1.2 in some countries, and 1,200 in others. */
export function readsTwoWays(text: string): boolean {
  const { ".": point, ",": comma } = readings(text);
  return point !== null && comma !== null && point !== comma;
}
