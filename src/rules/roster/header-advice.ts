import { fold, nearest } from "../../core/names.js";
import { listed, quote, shortList } from "../../core/text.js";
import { isBlank, plainText } from "../../table/table.js";
import type { WantedColumn } from "./headings.js";
import { sampleOf } from "./name-column.js";
import { nounOf, type RowsSpec } from "./spec.js";
import type { UprightTable } from "./upright.js";

// What to tell a user whose headings are not those that the rulebook asks for.

export function resembles(
  heading: string,
  { name, aliases }: Pick<WantedColumn, "name" | "aliases">,
): boolean {
  const words = heading.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  return words.includes(name.toLowerCase()) || nearest(heading, [name, ...aliases]).length > 0;
}

/** Text as YAML reads it back, also inside brackets. */
export function yamlText(text: string): string {
  return /^[\p{L}\p{N}](?:[\p{L}\p{N} ./_-]*[\p{L}\p{N}.])?$/u.test(text)
    ? text
    : JSON.stringify(text);
}

export function yamlTexts(texts: readonly string[]): string {
  return texts.length === 1 ? yamlText(texts[0]) : `[${texts.map(yamlText).join(", ")}]`;
}

/** How to say in the rulebook which headings give the name or the class. It ends a message. */
export function lineToAdd(
  spec: RowsSpec,
  key: "name" | "class",
  headings: readonly string[],
): string {
  if (spec.linkedSheet !== null) {
    return `write this under the sheet ${quote(spec.linkedSheet)} in the rulebook: ${key}: ${yamlTexts(headings)}`;
  }
  const { path, sheet } = spec;
  const name = key === "name" ? headings : spec.name;
  const classes = key === "class" ? headings : spec.class;
  const entries = [
    path && `file: ${yamlText(path)}`,
    sheet && `sheet: ${yamlText(sheet)}`,
    name && `name: ${yamlTexts(name)}`,
    classes && `class: ${yamlTexts(classes)}`,
  ];
  return `put this line in the rulebook: roster: { ${entries.filter(Boolean).join(", ")} }`;
}

export function missingNames(
  likeliest: string | undefined,
  spec: RowsSpec,
  bothWays: boolean,
): string {
  const missing = bothWays
    ? `The stats are named both across the top and down the side, so each ${nounOf(spec)} could be a row or a column. ` +
      'If each is a row, head the column of names "name".'
    : 'No column is headed "name".';
  if (likeliest === undefined) {
    return bothWays ? missing : `${missing} Add one.`;
  }
  const line = lineToAdd(spec, "name", [likeliest]);
  return bothWays
    ? `${missing} Or ${line}`
    : `${missing} If ${quote(likeliest)} holds the names, rename it, or ${line}`;
}

/** `near` is the one of the `spare` columns whose heading resembles the wanted one. */
export function missingColumn(
  table: UprightTable,
  { role, name, aliases }: WantedColumn,
  near: number | undefined,
  spare: readonly number[],
  spec: RowsSpec,
): string {
  const headingOf = (column: number): string => plainText(table.headings[column]);
  const missing = `No ${table.columnWord} is headed ${listed([name, ...aliases].map(quote), "or")}.`;
  const classes = role === "class" ? likeliestClasses(table, spare, spec) : undefined;
  if (classes !== undefined) {
    const heading = headingOf(classes);
    return `${missing} If ${quote(heading)} holds the classes, rename it, or ${lineToAdd(spec, "class", [heading])}`;
  }
  if (near !== undefined) {
    return `${missing} If ${quote(headingOf(near))} is that ${table.columnWord}, rename it.`;
  }
  return spare.length > 0
    ? `${missing} Add one, or rename ${shortList(spare.map(headingOf).map(quote))}.`
    : `${missing} Add one.`;
}

function likeliestClasses(
  table: UprightTable,
  spare: readonly number[],
  { classes }: RowsSpec,
): number | undefined {
  const known = new Set(classes.flatMap(({ name, aliases }) => [name ?? "", ...aliases]).map(fold));
  return spare.find((column) => {
    const sample = sampleOf(table, column);
    return 2 * sample.filter((text) => known.has(fold(text))).length > sample.length;
  });
}

/** How the notice of columns that have no part in the game begins. */
export function ignoredColumnsLead({ columnWord }: UprightTable): string {
  return `Ignored the ${columnWord}`;
}

/**
 * Names each column that has no part in the game, and each default that it may have displaced.
 * `columns` has each stat's column, and `used` all that are read.
 */
export function ignoredColumns(
  table: UprightTable,
  columns: readonly (number | null)[],
  used: readonly number[],
  spec: RowsSpec,
): string[] {
  const headings = Array.from(table.headings, plainText);
  const filled = new Set(headings.flatMap((heading, column) => (heading === "" ? [] : [column])));
  for (const cells of table.rows.slice(table.headerRow + 1)) {
    cells.forEach((cell, column) => {
      if (!headings[column] && !isBlank(cell)) {
        filled.add(column);
      }
    });
  }
  const spare = [...filled].filter((column) => !used.includes(column)).sort((a, b) => a - b);
  if (spare.length === 0) {
    return [];
  }
  const { columnWord } = table;
  const names = spare.map((column) =>
    headings[column] ? quote(headings[column]) : `${table.columnLabel(column)} (no heading)`,
  );
  const notices = [
    `${ignoredColumnsLead(table)}${spare.length === 1 ? "" : "s"} ${shortList(names, "and")}.`,
  ];
  spec.stats.forEach((stat, index) => {
    const near =
      columns[index] === null
        ? spare.find((column) => headings[column] && resembles(headings[column], stat))
        : undefined;
    if (near !== undefined) {
      notices.push(
        `Every ${nounOf(spec)} has the default ${stat.name}. If ${quote(headings[near])} is that ${columnWord}, rename it.`,
      );
    }
  });
  return notices;
}
