import { WhoWinsError } from "../core/error.js";
import { grouped, printable } from "../core/text.js";

/** A cell that holds something other than what its author typed or saw. */
export interface Unreadable {
  readonly shown: string;
  readonly problem: string;
}

/** Only a workbook stores numbers, whose decimal mark is then never in doubt. */
export type Cell = string | number | Unreadable;

/** It ends where the file's row does. A workbook's may have gaps, which JSON turns into null. */
export type Row = readonly (Cell | null | undefined)[];

/** One sheet of a workbook, as plain data. */
export interface Tab {
  readonly name: string;
  readonly hidden: boolean;
  readonly rows: readonly Row[];
  /** The indexes of the rows that the spreadsheet hides or filters out, in rising order. */
  readonly hiddenRows?: readonly number[];
  readonly hiddenColumns?: readonly number[];
  readonly notices: readonly string[];
}

/** A file's text or bytes, or a workbook that has been read already. */
export type TableSource = string | Uint8Array | readonly Tab[];

/** Cells as they lie in a file. */
export interface Table {
  readonly file: string;
  /** Blank rows are kept, so that an index is a spreadsheet's row number less one. */
  readonly rows: readonly Row[];
  /** The indexes of the rows that the spreadsheet hides or filters out, in rising order. */
  readonly hiddenRows: readonly number[];
  readonly hiddenColumns: readonly number[];
  /** Null for a workbook. */
  readonly separator: string | null;
  readonly markdown: boolean;
  /** A workbook's sheet, or one of several Markdown tables. Otherwise null. */
  readonly sheet: string | null;
  /** Where no sheet was asked for, the others that fit nearly as well. */
  readonly rivals: readonly string[];
  readonly notices: readonly string[];
}

export interface TableRequest {
  /** By name or by number. A file that holds just one table of text ignores it. */
  readonly sheet?: string;
  /** The sheets that hold something else, and are read only if they are asked for. */
  readonly otherTabs?: readonly string[];
  /**
   * How much a table's first rows look like what is wanted: 0 for not at all. It picks among
   * separators and sheets, which the data alone cannot do reliably.
   */
  readonly fit: (top: readonly Row[]) => number;
}

/** A file that holds one table or more. */
export interface TableFile {
  readonly name: string;
  /** Empty unless it is a workbook. */
  readonly tabNames: readonly string[];
  table(request: TableRequest): Table;
}

export const MEGABYTE = 1024 * 1024;

export const TABLE_LIMITS = {
  fileBytes: 32 * MEGABYTE,
  unpackedBytes: 128 * MEGABYTE,
  rows: 1_048_576,
  columns: 16_384,
  cells: 10_000_000,
  sheets: 256,
  /** The header is among this many rows from the first that holds anything. */
  headerRows: 100,
} as const;

export function cellText(cell: Row[number]): string {
  return cell && typeof cell === "object" ? cell.shown : String(cell ?? "");
}

/** What typing this into a spreadsheet would store, where that is certain. */
export function numberOrText(text: string): number | string {
  return Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : text;
}

/** Without the spaces around it, and the invisible marks that copying from a page leaves. */
export function trimmed(text: string): string {
  return text.replace(/[\0\u200b\u200e\u200f\u2060\ufeff]/g, "").trim();
}

export function plainText(cell: Row[number]): string {
  return trimmed(cellText(cell));
}

export function isBlank(cell: Row[number]): boolean {
  return cell === undefined || cell === null || (typeof cell === "string" && trimmed(cell) === "");
}

/** The rows among which a header may be. Each keeps its index. */
export function topOf(rows: readonly Row[]): readonly Row[] {
  return rows.slice(0, rows.findIndex((row) => row.length > 0) + TABLE_LIMITS.headerRows);
}

/** 0 is "A", and 26 is "AA". */
export function columnLetters(column: number): string {
  const last = String.fromCharCode("A".charCodeAt(0) + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}

/** Counted from 0. */
export interface CellPlace {
  readonly row: number;
  readonly column: number;
}

/** Row 2, column 1 is "B3". */
export function addressOf({ row, column }: CellPlace): string {
  return `${columnLetters(column)}${row + 1}`;
}

export function placeOf(address: string): CellPlace | null {
  const parts = /^([A-Z]{1,3})([1-9]\d*)$/.exec(address);
  if (!parts) {
    return null;
  }
  let column = 0;
  for (const letter of parts[1]) {
    column = column * 26 + letter.charCodeAt(0) - "A".charCodeAt(0) + 1;
  }
  return { row: Number(parts[2]) - 1, column: column - 1 };
}

/** For a file that is wrong as a whole. `problem` continues a sentence that its name starts. */
export function badFile(file: string, problem: string): WhoWinsError {
  return new WhoWinsError("roster", `${printable(file)} ${problem}`);
}

export function tooLarge(file: string, limit: string): WhoWinsError {
  return new WhoWinsError("limit", `${printable(file)} is too large: the limit is ${limit}.`);
}

export function checkFileSize(file: string, bytes: number): void {
  if (bytes > TABLE_LIMITS.fileBytes) {
    throw tooLarge(file, `${TABLE_LIMITS.fileBytes / MEGABYTE} MB`);
  }
}

export function checkCount(
  file: string,
  what: "rows" | "columns" | "cells" | "sheets",
  count: number,
): void {
  if (count > TABLE_LIMITS[what]) {
    throw tooLarge(file, `${grouped(TABLE_LIMITS[what])} ${what}`);
  }
}
