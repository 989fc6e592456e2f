import { fold } from "../../core/names.js";
import { grouped } from "../../core/text.js";
import { cellText, isBlank, plainText, type Row, tooLarge } from "../../table/table.js";
import { isPlaceholder, numberIn } from "../cells/notes.js";
import { LIMITS } from "../limits.js";
import type { ReadingOptions } from "../model.js";
import type { Header } from "./header.js";
import { headsAnotherTable, repeatsHeader } from "./other-header.js";
import { findSummaries } from "./summaries.js";
import type { UprightTable } from "./upright.js";

/** Why a row is no part of the whole roster, though it plays when it is named. */
export type Exclusion = "hidden" | "summary";

/** What a row may be instead of a fighter. Only the user can say. */
export type Doubt = "summary" | "title";

/** A table's rows, sorted by what they are. */
export interface BodyRows {
  /** Those that stand for fighters, whether or not they can be read. */
  readonly rows: readonly number[];
  /** Those of the `rows` that may be something else. */
  readonly doubts: ReadonlyMap<number, Doubt>;
  /** Those of the `rows` that the header is not over, each with the row of the header that is, or else of this one. */
  readonly strays: ReadonlyMap<number, number>;
  /** These are not among the `rows`. */
  readonly excluded: ReadonlyMap<number, Exclusion>;
  readonly repeatedHeaders: readonly number[];
}

/** `numeric` are the columns that hold numbers or dice. */
export function bodyRows(
  table: UprightTable,
  header: Header,
  numeric: readonly number[],
  noun: string,
  { ignoreRows, hideRows, keepRows }: ReadingOptions = {},
): BodyRows {
  const checkSize = (count: number, most: number): void => {
    if (count > most) {
      throw tooLarge(table.raw.file, `${grouped(LIMITS.roster)} ${noun}s`);
    }
  };
  const labelIn = (cells: Row): string => labelOfRow(cells, header);
  const isAmong = (names: readonly string[] = []): ((row: number) => boolean) => {
    const folded = new Set(names.map(fold));
    return (row) => folded.size > 0 && folded.has(fold(labelIn(table.rows[row])));
  };
  const [isIgnored, isHidden, isKept] = [ignoreRows, hideRows, keepRows].map((names) =>
    isAmong(names),
  );
  const filled = rowsAbove(table, header, numeric).filter((row) => !isIgnored(row));
  const strays = new Map(filled.map((row) => [row, table.headerRow]));
  const repeatedHeaders: number[] = [];
  let otherHeader: number | null = null;
  for (let row = table.headerRow + 1; row < table.rows.length; row++) {
    const cells = table.rows[row];
    if (header.used.every((column) => holdsNothing(cells[column])) || isCodeFence(cells)) {
      continue;
    }
    if (repeatsHeader(cells, table.headings, header)) {
      repeatedHeaders.push(row);
      otherHeader = null;
      continue;
    }
    otherHeader = headsAnotherTable(table, row, numeric) ? row : otherHeader;
    if (!isIgnored(row)) {
      checkSize(filled.push(row), 2 * LIMITS.roster);
      if (otherHeader !== null) {
        strays.set(row, otherHeader);
      }
    }
  }

  const columns = header.used.filter((column) => !header.name.includes(column));
  const ours = filled.filter((row) => !strays.has(row));
  const unlessKept = (row: number): string => (isKept(row) ? "" : labelIn(table.rows[row]));
  const summaries = findSummaries(table.rows, ours, unlessKept, columns);
  const hidden = new Set([...table.hiddenRows, ...ours.filter(isHidden)]);
  const doubts = new Map<number, Doubt>();
  const excluded = new Map<number, Exclusion>();
  for (const row of ours.filter((each) => !isKept(each))) {
    if (hidden.has(row) || summaries.get(row) === "summary") {
      excluded.set(row, hidden.has(row) ? "hidden" : "summary");
    } else if (summaries.has(row)) {
      doubts.set(row, "summary");
    } else if (columns.length > 1 && columns.every((column) => isBlank(table.rows[row][column]))) {
      doubts.set(row, "title");
    }
  }
  const rows = filled.filter((row) => !excluded.has(row));
  checkSize(rows.length, LIMITS.roster);
  return { rows, doubts, strays, excluded, repeatedHeaders };
}

/** A row's name. A summary's label may stand in another column, beside a blank name. */
export function labelOfRow(cells: Row, { name }: Header): string {
  const parts = name.map((column) => cells[column]).filter((cell) => !holdsNothing(cell));
  return parts.map(plainText).join(" ") || plainText(cells.find((cell) => !isBlank(cell)));
}

function holdsNothing(cell: Row[number]): boolean {
  return isBlank(cell) || isPlaceholder(plainText(cell));
}

/** Titles go without remark, but a sort that took in the header leaves fighters above it. */
function rowsAbove(table: UprightTable, { name }: Header, numeric: readonly number[]): number[] {
  const isValue = (cell: Row[number]): boolean =>
    /^[-+]?[\d.,]+%?$|^\d*d\d/i.test(numberIn(plainText(cell)));
  const isLikeFighter = (cells: Row): boolean =>
    !isBlank(cells[name[0]]) &&
    2 * numeric.filter((column) => isValue(cells[column])).length >= Math.max(1, numeric.length);
  const above = table.rows.slice(0, table.sideways ? 0 : Math.max(0, table.headerRow));
  return [...above.keys()].filter((row) => isLikeFighter(above[row]));
}

function isCodeFence(cells: Row): boolean {
  return cells.length === 1 && cellText(cells[0]).trim() === "```";
}
