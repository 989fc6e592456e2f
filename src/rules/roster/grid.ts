import { openFile } from "../../table/open.js";
import { cellText, checkCount, isBlank, type Row } from "../../table/table.js";
import { csvLine } from "../../table/write.js";
import type { Rulebook } from "../model.js";
import { locateTable } from "./layout.js";
import { readings } from "./number.js";
import { type RosterOptions, rosterSpec } from "./spec.js";
import { UprightTable } from "./upright.js";

/** A roster as text to edit, whether or not it is valid. Every row is as wide as the header. */
export interface Grid {
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** A semicolon where a comma would change what a cell such as `1.200` means. */
  readonly separator: "," | ";";
}

/** The header and the rows below it, without titles, blank rows or blank columns. */
export function readGrid(
  source: string | Uint8Array,
  rulebook: Rulebook,
  options: RosterOptions = {},
): Grid {
  const located = locateTable(
    openFile(source, options.file ?? "roster"),
    rosterSpec(rulebook, options),
  );
  const { table, header: headerRow } = located;
  const kept = new UprightTable(table, located).rows
    .slice(headerRow)
    .filter((row) => !row.every(isBlank));
  const columns = filledColumns(kept);
  checkCount(table.file, "cells", kept.length * columns.length);
  const [header = [], ...rows] = kept.map((row) => columns.map((column) => cellText(row[column])));
  const doubtful = table.separator !== "," && kept.some((row) => row.some(readsTwoWays));
  return { header, rows, separator: doubtful ? ";" : "," };
}

/**
 * The grid as CSV, for `parseRoster` or a download. A problem in it at line `l` and column `c` is
 * in `rows[l - 2][c - 1]`, or at line 1, in the header.
 */
export function writeGrid({ header, rows, separator }: Grid): string {
  const typed = (text: string): string | number =>
    /^-\d/.test(text) && String(Number(text)) === text ? Number(text) : text;
  return [header, ...rows].map((row) => `${csvLine(row.map(typed), separator)}\n`).join("");
}

function filledColumns(rows: readonly Row[]): number[] {
  const filled = new Set<number>();
  for (const row of rows) {
    row.forEach((cell, column) => {
      if (!isBlank(cell)) {
        filled.add(column);
      }
    });
  }
  return [...filled].sort((a, b) => a - b);
}

function readsTwoWays(cell: Row[number]): boolean {
  return (
    typeof cell === "string" &&
    new Set(Object.values(readings(cell.trim())).filter((value) => value !== null)).size > 1
  );
}
