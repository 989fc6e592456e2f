import { type Problem, WhoWinsError } from "../../core/error.js";
import { fold, nearest } from "../../core/names.js";
import { listed, quote } from "../../core/text.js";
import {
  badFile,
  cellText,
  columnLetters,
  type HeaderFit,
  isBlank,
  type Row,
  TABLE_LIMITS,
  type Table,
  trimmed,
} from "../../table/table.js";
import type { Rulebook } from "../model.js";
import { choices } from "./cell.js";

/** Where a roster keeps what the rulebook wants. A column that it lacks is null. */
export interface Header {
  readonly row: number;
  readonly name: number;
  readonly class: number | null;
  /** In the order of the rulebook's stats. */
  readonly stats: readonly (number | null)[];
  /** The columns that it has, from left to right. */
  readonly used: readonly number[];
}

interface Wanted {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly required: boolean;
}

const LONGEST_HEADING = 200;

/** The name, then any class, then the stats. */
function wantedBy({ stats, classes }: Rulebook): Wanted[] {
  const fixed = classes[0].name === null ? ["name"] : ["name", "class"];
  return [
    ...fixed.map((name) => ({ name, aliases: [], required: true })),
    ...stats.map((stat) => ({ ...stat, required: stat.default === null })),
  ];
}

/** "Hit-points:" heads the same column as "hit points". */
function headingKey(heading: string): string {
  return fold(heading.slice(0, LONGEST_HEADING)).replace(/[-.:*\0]/g, "");
}

/** Counts the wanted columns that a row names. */
export function headerFit(rulebook: Rulebook): HeaderFit {
  const known = new Map<string, Wanted>();
  for (const wanted of wantedBy(rulebook)) {
    for (const spelling of [wanted.name, ...wanted.aliases]) {
      known.set(headingKey(spelling), wanted);
    }
  }
  return (row) =>
    new Set(row.flatMap((cell) => (cell && known.get(headingKey(cellText(cell)))) || [])).size;
}

/** The row that names the most wanted columns, or where none names any, the fullest. */
export function headerRow({ rows }: Table, fit: HeaderFit): number {
  const top = rows.slice(0, TABLE_LIMITS.headerRows);
  const fits = top.map(fit);
  const scores = fits.some(Boolean)
    ? fits
    : top.map((row) => row.filter((cell) => !isBlank(cell)).length);
  return Math.max(0, scores.indexOf(Math.max(...scores)));
}

export function readHeader(table: Table, rulebook: Rulebook): Header {
  const wanted = wantedBy(rulebook);
  const fit = headerFit(rulebook);
  const row = headerRow(table, fit);
  const headings = headingsOf(table.rows[row] ?? []);
  if (fit(headings) === 0) {
    const needs = listed(
      wanted.filter(({ required }) => required).map(({ name }) => name),
      "and",
    );
    const fault = table.rows.every((cells) => cells.every(isBlank))
      ? "is empty"
      : "has no header row for these rules";
    throw badFile(
      table.file,
      `${fault}. Above the fighters, one row must name the columns: ${needs}.`,
    );
  }
  const problems: Problem[] = [];
  const report = (column: number, message: string): void => {
    problems.push({ message, position: { file: table.file, line: row + 1, column: column + 1 } });
  };
  const keys = headings.map(headingKey);
  const columns = wanted.map((each) => {
    const [first = null, second] = columnsOf(each, headings, keys, wanted);
    if (first !== null && second !== undefined) {
      const both = [first, second].map((at) => `${columnLetters(at)} (${quote(headings[at])})`);
      report(
        second,
        `Columns ${listed(both, "and")} both give ${each.name}. Rename or remove one.`,
      );
    }
    return first;
  });
  const used = columns.filter((column) => column !== null).sort((a, b) => a - b);
  const spare = headings.filter((heading, column) => heading !== "" && !used.includes(column));
  wanted.forEach((each, index) => {
    if (each.required && columns[index] === null) {
      const near = spare.find((heading) => resembles(heading, each));
      report(near ? headings.indexOf(near) : 0, missingColumn(each, near, spare));
    }
  });
  if (problems.length > 0) {
    throw new WhoWinsError("roster", problems);
  }
  const [name, classColumn = null] = columns.splice(0, wanted.length - rulebook.stats.length);
  return { row, name: name ?? 0, class: classColumn, stats: columns, used };
}

/** A stat's own name wins over an alias, so "hp" and "max hp" can stand side by side. */
function columnsOf(
  wanted: Wanted,
  headings: readonly string[],
  keys: readonly string[],
  all: readonly Wanted[],
): number[] {
  const others = new Set(all.filter((other) => other !== wanted).map(({ name }) => name));
  const headed = (spellings: readonly string[]): number[] => {
    const sought = new Set(spellings.map(headingKey));
    return keys.flatMap((key, at) => (sought.has(key) && !others.has(headings[at]) ? [at] : []));
  };
  const own = headed([wanted.name]);
  return own.length > 0 ? own : headed(wanted.aliases);
}

function headingsOf(row: Row): string[] {
  return Array.from(row, (cell) => trimmed(cellText(cell)));
}

function resembles(heading: string, { name, aliases }: Pick<Wanted, "name" | "aliases">): boolean {
  const words = heading.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  return words.includes(name.toLowerCase()) || nearest(heading, [name, ...aliases]).length > 0;
}

function missingColumn(
  { name, aliases }: Wanted,
  near: string | undefined,
  spare: readonly string[],
): string {
  const missing = `No column is headed ${listed([name, ...aliases].map(quote), "or")}.`;
  if (near) {
    return `${missing} If ${quote(near)} is that column, rename it.`;
  }
  return spare.length > 0
    ? `${missing} Add one, or rename ${choices(spare.map(quote))}.`
    : `${missing} Add one.`;
}

/** Names each column that has no part in the game, and each default that it may have displaced. */
export function ignoredColumns(table: Table, header: Header, rulebook: Rulebook): string[] {
  const headings = headingsOf(table.rows[header.row]);
  const ignored = new Set(headings.flatMap((heading, column) => (heading === "" ? [] : [column])));
  for (const cells of table.rows.slice(header.row + 1)) {
    cells.forEach((cell, column) => {
      if (!headings[column] && !isBlank(cell)) {
        ignored.add(column);
      }
    });
  }
  const spare = [...ignored]
    .filter((column) => !header.used.includes(column))
    .sort((a, b) => a - b);
  if (spare.length === 0) {
    return [];
  }
  const names = spare.map((column) =>
    headings[column] ? quote(headings[column]) : `${columnLetters(column)} (no heading)`,
  );
  const notices = [
    `Ignored the ${spare.length === 1 ? "column" : "columns"} ${choices(names, "and")}.`,
  ];
  rulebook.stats.forEach((stat, index) => {
    const near =
      header.stats[index] === null
        ? spare.find((column) => headings[column] && resembles(headings[column], stat))
        : undefined;
    if (near !== undefined) {
      notices.push(
        `Every fighter has the default ${stat.name}. If ${quote(headings[near])} is that column, rename it.`,
      );
    }
  });
  return notices;
}
