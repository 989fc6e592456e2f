import { type Problem, WhoWinsError } from "../../core/error.js";
import { listed, quote } from "../../core/text.js";
import { badFile, isBlank, plainText, topOf } from "../../table/table.js";
import { lineToAdd, missingColumn, missingNames, nearColumn, resembles } from "./header-advice.js";
import { headingKey, listsHeading, type WantedColumn, type WantedHeadings } from "./headings.js";
import { likeliestNames } from "./name-column.js";
import { filledIn } from "./orientation.js";
import { nounOf, type RowsSpec } from "./spec.js";
import type { UprightTable } from "./upright.js";

/** Which columns hold what the rulebook wants. */
export interface Header {
  /** The columns whose cells are joined into the name, and into the class. */
  readonly name: readonly number[];
  readonly class: readonly number[];
  /** In the order of the stats. A column that the table lacks is null. */
  readonly stats: readonly (number | null)[];
  /** The columns that it has, from left to right. */
  readonly used: readonly number[];
  /** Whether the names were found without a heading that says so. */
  readonly guessedName: boolean;
}

/** Finds each wanted column. `bothWays` is whether the stats are named down the side too. */
export function readHeader(
  table: UprightTable,
  wanted: WantedHeadings,
  spec: RowsSpec,
  bothWays: boolean,
): Header {
  if (wanted.namedIn(table.headings).size === 0) {
    throw noHeader(table, wanted, spec);
  }
  const headings = Array.from(table.headings, plainText).map((heading) =>
    listsHeading(spec.ignoreColumns, heading) ? "" : heading,
  );
  const keys = headings.map(headingKey);
  const problems: Problem[] = [];
  const report = (column: number, message: string): void => {
    problems.push({ message, position: table.position(table.headerRow, column) });
  };
  const columns = wanted.columns.map((each) => {
    const [first = null, second] = columnsOf(each, headings, keys, wanted.columns);
    if (first !== null && second !== undefined) {
      const both = [first, second].map((at) => `${table.columnLabel(at)} (${quote(headings[at])})`);
      const kind = table.sideways ? "Rows" : "Columns";
      report(
        second,
        `${kind} ${listed(both, "and")} both give ${each.name}, so the headings repeat. Rename or remove one, or if ` +
          "tables stand side by side, put each on a sheet of its own.",
      );
    }
    return first;
  });
  const spare = [...headings.keys()].filter((column) => !columns.includes(column));
  const lacksName = spec.name === undefined && columns[0] === null;
  const guess = lacksName && !bothWays ? unheadedNames(table, spare, columns) : undefined;
  columns[0] = guess ?? columns[0];
  const headed = spare.filter((column) => headings[column] !== "" && column !== guess);
  wanted.columns.forEach((each, index) => {
    if (index === 0 && lacksName && guess === undefined) {
      const likeliest = likeliestNames(table, headed);
      report(likeliest ?? 0, missingNames(headings[likeliest ?? -1], spec, bothWays));
    } else if (columns[index] === null) {
      const near = headed.find((column) => resembles(headings[column], each));
      if (each.required) {
        report(near ?? 0, missingColumn(table, each, near, headed, spec));
      } else if (near !== undefined) {
        report(near, nearColumn(table, headings[near], each, spec));
      }
    }
  });
  if (problems.length > 0) {
    throw new WhoWinsError("roster", problems);
  }
  const inRole = (role: WantedColumn["role"]): (number | null)[] =>
    columns.filter((_, index) => wanted.columns[index].role === role);
  const present = (some: readonly (number | null)[]): number[] => some.filter((at) => at !== null);
  return {
    name: present(inRole("name")),
    class: present(inRole("class")),
    stats: inRole("stat"),
    used: [...new Set(present(columns))].sort((a, b) => a - b),
    guessedName: guess !== undefined,
  };
}

/** Names may stand under a blank corner, and across the top of a sideways table whatever its corner says. */
function unheadedNames(
  table: UprightTable,
  spare: readonly number[],
  columns: readonly (number | null)[],
): number | undefined {
  const first = Math.min(...columns.filter((column) => column !== null));
  const before = spare.filter(
    (column) => column < first && (table.sideways || isBlank(table.headings[column])),
  );
  const likeliest = likeliestNames(table, table.sideways ? before : spare);
  return likeliest !== undefined && before.includes(likeliest) ? likeliest : undefined;
}

/** A stat's own name wins over an alias, so "hp" and "max hp" can stand side by side. */
function columnsOf(
  wanted: WantedColumn,
  headings: readonly string[],
  keys: readonly string[],
  all: readonly WantedColumn[],
): number[] {
  const others = new Set(
    all
      .filter(({ role, name }) => role === wanted.role && name !== wanted.name)
      .map(({ name }) => name),
  );
  const headed = (spellings: readonly string[]): number[] => {
    const sought = new Set(spellings.map(headingKey));
    return keys.flatMap((key, at) =>
      sought.has(key) && headings[at] !== "" && !others.has(headings[at]) ? [at] : [],
    );
  };
  const own = headed([wanted.name]);
  return own.length > 0 ? own : headed(wanted.aliases);
}

function noHeader({ raw }: UprightTable, wanted: WantedHeadings, spec: RowsSpec): WhoWinsError {
  const needs = wanted.columns.filter(({ required }) => required).map(({ name }) => name);
  const header = `Above the ${nounOf(spec)}s, one row must name the columns: ${listed(needs, "and")}.`;
  if (raw.rows.every((cells) => cells.every(isBlank))) {
    return badFile(raw.file, `is empty. ${header}`);
  }
  const width = Math.max(needs.length, ...topOf(raw.rows).map(filledIn));
  const line = lineToAdd(
    spec,
    "headings",
    wanted.columns.slice(0, width).map(({ name }) => name),
  );
  return badFile(
    raw.file,
    `has no header row for these rules. ${header} Or, with the headings in the order of the columns, ${line}`,
  );
}
