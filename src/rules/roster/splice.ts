import { WhoWinsError } from "../../core/error.js";
import { decodeText, encodeText } from "../../table/encoding.js";
import { isZip } from "../../table/format.js";
import { addressOf, badFile, cellText, plainText, type TableFile } from "../../table/table.js";
import { textFile } from "../../table/text.js";
import { type CellEdit, spliceCells } from "../../table/write.js";
import type { Fighter, StatValue } from "../model.js";
import { writeStatValue } from "./cell.js";
import { locateTable } from "./layout.js";
import { withoutNote } from "./notes.js";
import { type ReadTable, readTable } from "./read.js";
import { restyled } from "./restyle.js";
import { figureOf, numberOf } from "./row-group.js";
import type { RowsSpec } from "./spec.js";

export interface StatEdit {
  /** Indexes into the rows that were read, and into their stats. */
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

const SUMMARY_DECIMALS = 4;

/** Text for text, and bytes for bytes. */
type SameKind<Source> = Source extends string ? string : Uint8Array;

/**
 * A file of text with only the edited values replaced, each in the style that it had and with its
 * note. A stat that has no column gains one, which is blank for the other rows.
 */
export function spliceRows<Source extends string | Uint8Array>(
  source: Source,
  spec: RowsSpec,
  edits: readonly StatEdit[],
  file: string,
): SameKind<Source> {
  if (isZip(source)) {
    throw badFile(file, "is a workbook, which whowins reads and never rewrites.");
  }
  const read = readTable(locateTable(textFile(source, file), spec), spec);
  const wanted = read.good.map(({ fighter }) => fighter);
  for (const { row, stat, to } of edits) {
    wanted[row] = { ...wanted[row], stats: wanted[row].stats.with(stat, to) };
  }
  // An edit can remove the one cell that showed the decimal mark, or leave a total that no longer adds
  // up and so reads as a fighter or a bad row. Each result is read back, from the least change to the most.
  for (const [explicit, restate] of [
    [false, false],
    [true, false],
    [false, true],
    [true, true],
  ]) {
    const cells = [
      ...editsIn(read, spec, edits, explicit),
      ...(restate ? summaryEdits(read, edits) : []),
    ];
    const result = retexted(source, (text) => spliceCells(text, read.layout.table.raw, cells));
    if (readsAs(textFile(result, file), spec, wanted, read.layout.summaries.length)) {
      return result as SameKind<Source>;
    }
  }
  throw badFile(file, "would not read back as edited, so it is unchanged. Make the edits by hand.");
}

/**
 * The same edits as cells of the file, with the heading of any column that must be added. In a
 * workbook the summaries follow them, as their formulas would.
 */
export function cellEdits(file: TableFile, spec: RowsSpec, edits: readonly StatEdit[]): CellEdit[] {
  const read = readTable(locateTable(file, spec), spec);
  const isWorkbook = file.tabNames.length > 0;
  return [...editsIn(read, spec, edits, false), ...(isWorkbook ? summaryEdits(read, edits) : [])];
}

export function cellsToChange(
  file: TableFile,
  spec: RowsSpec,
  edits: readonly StatEdit[],
): CellChange[] {
  const read = readTable(locateTable(file, spec), spec);
  const { sheet, rows } = read.layout.table.raw;
  return editsIn(read, spec, edits, false).map((edit) => ({
    sheet,
    address: addressOf(edit),
    from: cellText(rows[edit.row]?.[edit.column]),
    to: edit.text,
  }));
}

function editsIn(
  { layout, good }: ReadTable,
  { stats }: RowsSpec,
  edits: readonly StatEdit[],
  explicit: boolean,
): CellEdit[] {
  const { table, header, repeatedHeaders, decimals } = layout;
  const columns = [...header.stats];
  let free = table.rows
    .slice(table.headerRow)
    .reduce((widest, row) => Math.max(widest, row.length), 0);
  const cells: CellEdit[] = [];
  for (const { row, stat, to } of edits) {
    const column = columns[stat] ?? free++;
    if (columns[stat] === null) {
      columns[stat] = column;
      for (const headings of [table.headerRow, ...repeatedHeaders]) {
        cells.push({ ...table.place(headings, column), text: stats[stat].name });
      }
    }
    const whole = plainText(table.rows[good[row].row][column]);
    const old = typeof to === "number" ? (withoutNote("number", whole)?.value ?? whole) : whole;
    const decimal = table.raw.separator === null ? "." : decimals.markToWrite(stat, old);
    const text = restyled(to, { old, decimal, explicit }) + whole.slice(old.length);
    cells.push({ ...table.place(good[row].row, column), text });
  }
  return cells;
}

/** Brings each summary up to date in the columns that are edited. */
function summaryEdits({ layout, good }: ReadTable, edits: readonly StatEdit[]): CellEdit[] {
  const { table, header, summaries, decimals } = layout;
  return [...new Set(edits.map(({ stat }) => stat))].flatMap((stat) => {
    const column = header.stats[stat] ?? -1;
    const edited = new Map(
      edits.filter((edit) => edit.stat === stat).map(({ row, to }) => [good[row].row, to]),
    );
    return summaries.flatMap(({ row, kind, of }) => {
      const old = plainText(table.rows[row][column]);
      const decimal = table.raw.separator === null ? "." : decimals.markToWrite(stat, old);
      const values = of()
        .map((each) => edited.get(each) ?? numberOf(table.rows[each][column], decimal))
        .filter((value) => typeof value === "number");
      if (numberOf(old, decimal) === null || values.length === 0) {
        return [];
      }
      const figure = Number(figureOf(kind, values).toFixed(SUMMARY_DECIMALS));
      return {
        ...table.place(row, column),
        text: restyled(figure, { old, decimal, explicit: false }),
      };
    });
  });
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
  file: TableFile,
  spec: RowsSpec,
  wanted: readonly Fighter[],
  summaryCount: number,
): boolean {
  const spelt = (fighters: readonly Fighter[]): string =>
    JSON.stringify(fighters.map(({ name, stats }) => [name, stats.map(writeStatValue)]));
  try {
    const { good, layout } = readTable(locateTable(file, spec), spec);
    return (
      layout.summaries.length >= summaryCount &&
      spelt(good.map(({ fighter }) => fighter)) === spelt(wanted)
    );
  } catch (error) {
    if (error instanceof WhoWinsError) {
      return false;
    }
    throw error;
  }
}
