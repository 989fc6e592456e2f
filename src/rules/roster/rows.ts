import { fold } from "../../core/names.js";
import { grouped, quote } from "../../core/text.js";
import { cellText, isBlank, type Row, type Table, tooLarge, trimmed } from "../../table/table.js";
import { LIMITS } from "../limits.js";
import type { Header } from "./header.js";
import { readings } from "./number.js";

const TOTAL = /^(?:grand)?(?:totals?|sum):?$/;
const SUMMARY = /^(?:(?:grand|sub)?totals?|sum|average|avg|mean|median):?$/;

/** The table's rows that stand for fighters. */
export function fighterRows(table: Table, header: Header): { rows: number[]; notices: string[] } {
  const rows: number[] = [];
  const headings = table.rows[header.row];
  for (let row = header.row + 1; row < table.rows.length; row++) {
    const cells = table.rows[row];
    const empty = header.used.every((column) => isBlank(cells[column]));
    const repeatsHeader = header.used.every((column) => cells[column] === headings[column]);
    if (!empty && !repeatsHeader && !isCodeFence(cells)) {
      rows.push(row);
    }
    if (rows.length > LIMITS.roster + 1) {
      break;
    }
  }
  const notices = rows.length > 2 ? dropTotals(table, header, rows) : [];
  if (rows.length > LIMITS.roster) {
    throw tooLarge(table.file, `${grouped(LIMITS.roster)} fighters`);
  }
  return { rows, notices: [...fightersAbove(table, header), ...notices] };
}

/** Titles go without remark, but a table above the header may have been meant as part of it. */
function fightersAbove({ rows }: Table, header: Header): string[] {
  const holdsNumbers = (cells: Row): boolean =>
    !isBlank(cells[header.name]) &&
    header.stats.some((column) => /^\d+$/.test(trimmed(cellText(cells[column ?? -1]))));
  return rows.slice(0, header.row).some(holdsNumbers)
    ? [`Ignored all that is above the header in row ${header.row + 1}.`]
    : [];
}

function isCodeFence(cells: Row): boolean {
  return cells.length === 1 && cellText(cells[0]).trim() === "```";
}

/** A last row called "Total" goes only if it adds up, since a fighter may have any name. */
function dropTotals(table: Table, header: Header, rows: number[]): string[] {
  const last = rows[rows.length - 1];
  const name = trimmed(cellText(table.rows[last][header.name]));
  const addsUp = (column: number | null): boolean => {
    const valueIn = (row: number): number => {
      const both = readings(trimmed(cellText(table.rows[row][column ?? -1])));
      return both["."] ?? both[","] ?? 0;
    };
    const sum = rows.slice(0, -1).reduce((total, row) => total + valueIn(row), 0);
    return sum !== 0 && Math.abs(sum - valueIn(last)) < 1e-6;
  };
  if (TOTAL.test(fold(name)) && header.stats.some(addsUp)) {
    rows.pop();
    return [`Ignored row ${last + 1} (${quote(name)}), which adds up the rows above it.`];
  }
  return SUMMARY.test(fold(name))
    ? [`Read row ${last + 1} (${quote(name)}) as a fighter. If it is a summary, remove it.`]
    : [];
}

/**
 * Where a row runs past its header, the column at which it does. An unquoted `1,200` splits in
 * two and moves each later value to the wrong stat, even if all that it pushes out is a blank.
 */
export function overflowAt(
  table: Table,
  header: Header,
  cells: Row,
  narrowest: number,
): number | null {
  const width = table.rows[header.row].length;
  if (table.separator === null || cells.length <= width) {
    return null;
  }
  const extra = cells.findIndex((cell, column) => column >= width && !isBlank(cell));
  if (extra >= 0) {
    return extra;
  }
  const mayBeSplit =
    table.separator === "," && /,\d{1,3},\d{3},/.test(`,${cells.map(cellText).join(",")}`);
  return mayBeSplit && cells.length > narrowest ? width : null;
}
