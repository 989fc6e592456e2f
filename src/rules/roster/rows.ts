import { grouped, quote, shortList } from "../../core/text.js";
import { cellText, isBlank, plainText, type Row, type Table, tooLarge } from "../../table/table.js";
import { LIMITS } from "../limits.js";
import type { Header } from "./header.js";
import { isPlaceholder } from "./notes.js";
import { headsAnotherTable, repeatsHeader } from "./other-header.js";
import { findSummaries, type Summary } from "./summaries.js";
import type { UprightTable } from "./upright.js";

/** The rows below a header, sorted by what they are. */
export interface BodyRows {
  /** Those that stand for fighters, whether or not they can be read. */
  readonly rows: readonly number[];
  readonly repeatedHeaders: readonly number[];
  readonly summaries: readonly Summary[];
  /** Those of the `rows` that belong to another table, each with the row of that one's header. */
  readonly strays: ReadonlyMap<number, number>;
  readonly notices: readonly string[];
}

/** `numeric` are the columns that hold numbers or dice. */
export function bodyRows(
  table: UprightTable,
  header: Header,
  numeric: readonly number[],
  noun: string,
): BodyRows {
  const checkSize = (count: number, most: number): void => {
    if (count > most) {
      throw tooLarge(table.raw.file, `${grouped(LIMITS.roster)} ${noun}s`);
    }
  };
  const filled: number[] = [];
  const repeatedHeaders: number[] = [];
  const strays = new Map<number, number>();
  let otherHeader: number | null = null;
  for (let row = table.headerRow + 1; row < table.rows.length; row++) {
    const cells = table.rows[row];
    if (header.used.every((column) => holdsNothing(cells[column])) || isCodeFence(cells)) {
      continue;
    }
    if (repeatsHeader(cells, table.headings, header)) {
      repeatedHeaders.push(row);
      otherHeader = null;
    } else {
      otherHeader = headsAnotherTable(table, row, numeric) ? row : otherHeader;
      if (otherHeader !== null) {
        strays.set(row, otherHeader);
      }
      checkSize(filled.push(row), 2 * LIMITS.roster);
    }
  }
  // A summary's label may stand in a column of numbers or categories, beside a blank name.
  const labelOf = (cells: Row): string =>
    plainText(cells[header.name[0]]) || plainText(cells.find((cell) => !isBlank(cell)));
  const columns = header.used.filter((column) => !header.name.includes(column));
  const { borneOut, doubtful } = findSummaries(
    table.rows,
    filled.filter((row) => !strays.has(row)),
    labelOf,
    columns,
  );
  const summaryRows = new Set(borneOut.map(({ row }) => row));
  const rows = filled.filter((row) => !summaryRows.has(row));
  checkSize(rows.length, LIMITS.roster);

  const named = (some: readonly number[]): string => {
    const each = some.map((row) => `${table.rowLabel(row)} (${quote(labelOf(table.rows[row]))})`);
    return `${table.rowWord}${some.length === 1 ? "" : "s"} ${shortList(each, "and")}`;
  };
  const notices = rowsAbove(table, header);
  if (borneOut.length > 0) {
    notices.push(
      `Ignored ${named([...summaryRows])}, which ${borneOut.length === 1 ? "sums" : "sum"} up the others.`,
    );
  }
  if (doubtful.length > 0) {
    const as = doubtful.length > 1 ? `${noun}s` : `${noun === "item" ? "an" : "a"} ${noun}`;
    notices.push(
      `Read ${named(doubtful)} as ${as}, since the numbers do not bear out the label. Remove any that is a summary.`,
    );
  }
  return { rows, repeatedHeaders, summaries: borneOut, strays, notices };
}

function holdsNothing(cell: Row[number]): boolean {
  return isBlank(cell) || isPlaceholder(plainText(cell));
}

/** Titles go without remark, but a table above the header may have been meant as part of it. */
function rowsAbove(table: UprightTable, header: Header): string[] {
  const holdsNumbers = (cells: Row): boolean =>
    !isBlank(cells[header.name[0]]) &&
    header.stats.some((column) => /^\d+$/.test(plainText(cells[column ?? -1])));
  return !table.sideways && table.rows.slice(0, Math.max(0, table.headerRow)).some(holdsNumbers)
    ? [`Ignored all that is above the header in row ${table.headerRow + 1}.`]
    : [];
}

function isCodeFence(cells: Row): boolean {
  return cells.length === 1 && cellText(cells[0]).trim() === "```";
}

/**
 * Where a line of text runs past the `width` of its header, the column at which it does. An unquoted
 * `1,200` splits in two and moves each later value along, even if all that it pushes out is a blank.
 */
export function overflowAt(
  { separator }: Table,
  cells: Row,
  width: number,
  narrowest: number,
): number | null {
  if (separator === null || cells.length <= width) {
    return null;
  }
  const extra = cells.findIndex((cell, column) => column >= width && !isBlank(cell));
  if (extra >= 0) {
    return extra;
  }
  const mayBeSplit =
    separator === "," && /,\d{1,3},\d{3},/.test(`,${cells.map(cellText).join(",")}`);
  return mayBeSplit && cells.length > narrowest ? width : null;
}

/** It continues a sentence that names the row. */
export function tooManyCells({ separator, markdown }: Table, count: number, width: number): string {
  const remedy = markdown
    ? "A bar inside a cell is written \\|"
    : `A value that contains the separator needs quotes${separator === "," ? ', as in "1,200"' : ""}`;
  return (
    `has ${count} cells, and the header has ${width}, so its values may be in the wrong columns. ` +
    `${remedy}, and a column needs a heading.`
  );
}
