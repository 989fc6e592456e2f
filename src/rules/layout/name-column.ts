import { fold } from "../../core/names.js";
import { plainText, TABLE_LIMITS } from "../../table/table.js";
import type { UprightTable } from "./upright.js";

/** Headings that often stand over names, the likeliest first. */
const NAME_WORDS: readonly RegExp[] = [
  /^name$/,
  /^(?!file|user|nick|image|set|class|type).*names?$|^name|^nom(?:bre|e)?$|^naam$/,
  /^(?:unit|monster|creature|character|fighter|hero|enemy|card|champion|pok[eé]mon|npc|mob|beast|boss|model|troop|ship|title)s?$/,
];

/** How many of those say outright that they hold names. */
const OUTRIGHT = 2;

/** These head the names of a linked sheet, but in a roster they say what a fighter has. */
const GEAR_WORDS = /^(?:weapon|move|item|spell|species)s?$/;

export function looksLikeNameHeading(heading: string): boolean {
  return [...NAME_WORDS, GEAR_WORDS].some((words) => words.test(fold(heading)));
}

/** The first cells below a heading that hold anything. */
export function sampleOf(table: UprightTable, column: number): string[] {
  return table.rows
    .slice(table.headerRow + 1, table.headerRow + 1 + TABLE_LIMITS.headerRows)
    .map((cells) => plainText(cells[column]))
    .filter((text) => text !== "");
}

/** Of these columns, the one that looks most like names: by its heading, or else by its cells. */
export function likeliestNames(
  table: UprightTable,
  columns: readonly number[],
): number | undefined {
  const candidates = columns.flatMap((column) => {
    const sample = sampleOf(table, column);
    const words = sample.filter((text) => /^[^\d]*\p{L}|\p{L}{3}/u.test(text));
    const heading = fold(plainText(table.headings[column]));
    const known = NAME_WORDS.findIndex((pattern) => pattern.test(heading));
    const rank = known < 0 ? NAME_WORDS.length : known;
    const isText = words.length > 0 && 2 * words.length >= sample.length;
    return isText || rank < OUTRIGHT ? { column, rank, distinct: new Set(words).size } : [];
  });
  // Names may repeat now and then, so the first column that nearly all differ in will do.
  const most = Math.max(0, ...candidates.map(({ distinct }) => distinct));
  const varied = (distinct: number): number => (distinct >= 0.75 * most ? 1 : 0);
  candidates.sort(
    (a, b) =>
      Math.min(a.rank, OUTRIGHT) - Math.min(b.rank, OUTRIGHT) ||
      varied(b.distinct) - varied(a.distinct) ||
      a.rank - b.rank,
  );
  return candidates.at(0)?.column;
}
