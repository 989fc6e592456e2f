import { WhoWinsError } from "../core/error.js";
import { grouped, printable } from "../core/text.js";

/** A cell that holds something other than what its author typed or saw. */
export interface Unreadable {
  readonly shown: string;
  readonly problem: string;
}

/** Only a workbook stores numbers, whose decimal mark is then never in doubt. */
export type Cell = string | number | Unreadable;

/** It ends where the file's row does, and a workbook's may have gaps. */
export type Row = readonly (Cell | undefined)[];

export interface Table {
  readonly file: string;
  /** Blank rows are kept, so that an index is a spreadsheet's row number less one. */
  readonly rows: readonly Row[];
  /** Null for a workbook. */
  readonly separator: string | null;
  /** Null for text. */
  readonly sheet: string | null;
  readonly notices: readonly string[];
}

/** How much a row looks like the header that is wanted: 0 for not at all. */
export type HeaderFit = (row: Row) => number;

export interface TableRequest {
  readonly file: string;
  readonly sheet?: string;
  /** It picks among separators and sheets, which the data alone cannot do reliably. */
  readonly fit: HeaderFit;
}

export const MEGABYTE = 1024 * 1024;

export const TABLE_LIMITS = {
  fileBytes: 32 * MEGABYTE,
  unpackedBytes: 128 * MEGABYTE,
  rows: 1_048_576,
  columns: 16_384,
  cells: 10_000_000,
  sheets: 256,
  /** The header is among these first rows. */
  headerRows: 100,
} as const;

export function cellText(cell: Cell | undefined): string {
  return typeof cell === "object" ? cell.shown : String(cell ?? "");
}

/** Without the spaces around it, and the invisible marks that copying from a page leaves. */
export function trimmed(text: string): string {
  return text.replace(/[\0\u200b\u200e\u200f\u2060\ufeff]/g, "").trim();
}

export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === "string" && trimmed(cell) === "");
}

/** The best fit among the rows where a header may be. */
export function bestFit(rows: readonly Row[], fit: HeaderFit): number {
  return Math.max(0, ...rows.slice(0, TABLE_LIMITS.headerRows).map(fit));
}

/** 0 is "A", and 26 is "AA". */
export function columnLetters(column: number): string {
  const last = String.fromCharCode("A".charCodeAt(0) + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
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
