import { fold, nearest } from "../../core/names.js";
import { listed, quote, shortList } from "../../core/text.js";
import { isBlank, plainText } from "../../table/table.js";
import { LIST_KEYS, type ListKey } from "../model.js";
import { yamlList, yamlText, yamlTexts } from "../yaml/write.js";
import { headingKey, listsHeading, type WantedColumn } from "./headings.js";
import { sampleOf } from "./name-column.js";
import { nounOf, type RowsSpec } from "./spec.js";
import type { UprightTable } from "./upright.js";

// What to tell a user whose headings are not those that the rulebook asks for.

/** Shorter names are all a slip apart, as "xp" and "mp" are. */
const SHORTEST_MISSPELT = 3;

/** Designers use the names in each of these lists for one thing. */
const SYNONYMS: readonly (readonly string[])[] = [
  ["armor", "armour", "armorclass", "armourclass", "ac"],
  ["hp", "hitpoints", "health"],
  ["damage", "dmg"],
  ["attack", "atk"],
  ["defense", "defence", "def"],
  ["speed", "spd"],
  ["mana", "mp"],
  ["points", "pts"],
  ["level", "lvl", "lv"],
];

/** Whether a heading may be a column's name: misspelt, cut short, among other words, as initials or as a synonym. */
export function resembles(
  heading: string,
  { name, aliases }: Pick<WantedColumn, "name" | "aliases">,
): boolean {
  const key = headingKey(heading);
  return [name, ...aliases].some((spelling) => {
    const words = wordsOf(spelling);
    return (
      SYNONYMS.some((names) => names.includes(key) && names.includes(headingKey(spelling))) ||
      ` ${wordsOf(heading).join(" ")} `.includes(` ${words.join(" ")} `) ||
      (words.length > 1 && key === words.map(([initial]) => initial).join("")) ||
      (Math.max(key.length, spelling.length) >= SHORTEST_MISSPELT &&
        nearest(key, [spelling]).length > 0)
    );
  });
}

function wordsOf(text: string): string[] {
  return text
    .split(/[^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})/u)
    .filter(Boolean)
    .map(fold);
}

/** How to give one of the rulebook's keys for this table these values. It ends a message. */
export function lineToAdd(spec: RowsSpec, key: ListKey, values: readonly string[]): string {
  if (spec.linkedSheet !== null) {
    return `write this under the sheet ${quote(spec.linkedSheet)} in the rulebook: ${key}: ${yamlTexts(values)}`;
  }
  const { path, sheet, encoding } = spec;
  const lists = { ...spec, [key]: values };
  const entries = [
    path && `file: ${yamlText(path)}`,
    sheet && `sheet: ${yamlText(sheet)}`,
    encoding && `encoding: ${encoding}`,
    ...LIST_KEYS.map((each) => lists[each] && `${each}: ${yamlTexts(lists[each])}`),
    spec.skipBadRows && "skipBadRows: true",
  ];
  return `put this line in the rulebook: roster: { ${entries.filter(Boolean).join(", ")} }`;
}

/** How to add these values to those that one of the rulebook's keys has. It ends a message. */
export function lineToExtend(spec: RowsSpec, key: ListKey, values: readonly string[]): string {
  return lineToAdd(spec, key, [...new Set([...(spec[key] ?? []), ...values])]);
}

/** For a stat that would take its default, while a column that nothing reads has nearly its name. */
export function nearColumn(
  { columnWord }: UprightTable,
  heading: string,
  wanted: WantedColumn,
  spec: RowsSpec,
): string {
  return (
    `No ${columnWord} is headed ${quote(wanted.name)}, so every ${nounOf(spec)} would have its default. ` +
    `If ${quote(heading)} is that ${columnWord}, rename it${aliasToAdd(wanted, heading)}. ` +
    `If it is another thing, ${lineToExtend(spec, "ignoreColumns", [heading])}`
  );
}

function aliasToAdd({ role, name, aliases }: WantedColumn, heading: string): string {
  return role === "stat" ? `, or give ${name} \`aliases: ${yamlList([...aliases, heading])}\`` : "";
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
  wanted: WantedColumn,
  near: number | undefined,
  spare: readonly number[],
  spec: RowsSpec,
): string {
  const { role, name, aliases } = wanted;
  const headingOf = (column: number): string => plainText(table.headings[column]);
  const missing = `No ${table.columnWord} is headed ${listed([name, ...aliases].map(quote), "or")}.`;
  const classes = role === "class" ? likeliestClasses(table, spare, spec) : undefined;
  if (classes !== undefined) {
    const heading = headingOf(classes);
    return `${missing} If ${quote(heading)} holds the classes, rename it, or ${lineToAdd(spec, "class", [heading])}`;
  }
  if (near !== undefined) {
    return `${missing} If ${quote(headingOf(near))} is that ${table.columnWord}, rename it${aliasToAdd(wanted, headingOf(near))}.`;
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

/** Names each column that has no part in the game, unless the rulebook does. `used` are the others. */
export function ignoredColumns(
  table: UprightTable,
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
  const spare = [...filled]
    .filter(
      (column) =>
        !used.includes(column) && !listsHeading(spec.ignoreColumns, headings[column] ?? ""),
    )
    .sort((a, b) => a - b);
  if (spare.length === 0) {
    return [];
  }
  const names = spare.map((column) =>
    headings[column] ? quote(headings[column]) : `${table.columnLabel(column)} (no heading)`,
  );
  return [
    `${ignoredColumnsLead(table)}${spare.length === 1 ? "" : "s"} ${shortList(names, "and")}.`,
  ];
}
