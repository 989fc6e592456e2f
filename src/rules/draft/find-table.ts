import {
  badFile,
  columnLetters,
  isBlank,
  plainText,
  type Row,
  type TableFile,
  topOf,
} from "../../table/table.js";
import { looksLikeNameHeading } from "../layout/name-column.js";
import { filledIn, givenHeader, indexOfHighest } from "../layout/orientation.js";
import { UprightTable } from "../layout/upright.js";
import { yamlList } from "../yaml/write.js";
import { HEALTH_HEADINGS, isUsualStat, rankAmong } from "./vocabulary.js";

interface HeaderGuess {
  readonly sideways: boolean;
  readonly header: number;
  readonly fit: number;
}

// A heading that is known outweighs any number that are not, and one for health outweighs them all.
const USUAL_HEADING = 20;
const HEALTH_HEADING = 1000;

/** The table in a file that looks most like a roster, with no rulebook to say what it should hold. */
export function findTable(
  file: TableFile,
  sheet: string | undefined,
  headings: readonly string[] | undefined,
): UprightTable {
  const headerOf = (top: readonly Row[]): HeaderGuess =>
    headings ? givenHeader(top, headings) : guessHeader(top);
  const table = file.table({ sheet, fit: (top) => headerOf(top).fit });
  if (table.rows.every((cells) => cells.every(isBlank))) {
    throw badFile(file.name, "is empty.");
  }
  const top = topOf(table.rows);
  const guess = headerOf(top);
  if (guess.fit === 0 && !headings) {
    const fullest = top[indexOfHighest(top.map(filledIn))];
    if (filledIn(fullest) < 2 || !fullest.map(plainText).some(isValue)) {
      throw badFile(
        file.name,
        "has no fighters. It needs a row of headings, as in Name, HP, Attack, and a row below it for each fighter.",
      );
    }
    const example = exampleHeadings(fullest);
    throw badFile(
      file.name,
      "has no header row. Add one above the fighters, or give the headings in the order of the " +
        `columns, as in: --headings ${example.join(",")}\n` +
        `In a rulebook, that is: roster: { headings: ${yamlList(example)} }`,
    );
  }
  return new UprightTable(table, guess);
}

/** Headings that would do for a table with this row. */
function exampleHeadings(cells: Row): string[] {
  const texts = Array.from(cells, plainText);
  const stats = ["HP", "Attack"];
  const name = texts.findIndex((text) => text !== "" && !isValue(text));
  return texts.map((text, column) =>
    column === name
      ? "Name"
      : (column > name && isValue(text) && stats.shift()) || `Column${columnLetters(column)}`,
  );
}

function guessHeader(top: readonly Row[]): HeaderGuess {
  const lines = top.map((cells) => Array.from(cells, plainText).filter((text) => text !== ""));
  const last = lines.findLastIndex(({ length }) => length > 1);
  const fits = lines.map((texts, row) => (row < last && texts.length > 1 ? fitAsHeader(texts) : 0));
  const header = indexOfHighest(fits);
  const labelled = [...lines.keys()].filter((row) => lines[row].length > 1);
  const labels = labelled.map((row) => lines[row][0]);
  const down = labelled.filter((row) => isUsualStat(lines[row][0]) && lines[row].some(isValue));
  const across = lines.map((texts) => texts.slice(1).filter(isUsualStat).length);
  if (down.length > across[indexOfHighest(across)] && down[0] > 0) {
    const column = top[down[0]].findIndex((cell) => !isBlank(cell));
    return { sideways: true, header: column, fit: fitAsHeader(labels) };
  }
  // Of two sheets with the same headings, the one with more values is likelier to be in use.
  const values = lines.flat().filter(isValue).length;
  return { sideways: false, header, fit: fits[header] ? fits[header] + values / (values + 1) : 0 };
}

/** A row with a number in it is a header only if it names a stat that is known. */
function fitAsHeader(texts: readonly string[]): number {
  const usual = texts.filter((text) => isUsualStat(text) || looksLikeNameHeading(text)).length;
  const values = texts.filter(isValue).length;
  if (values > usual || (values > 0 && !texts.some(isUsualStat))) {
    return 0;
  }
  const hasHealth = texts.some((text) => rankAmong(HEALTH_HEADINGS, text) >= 0);
  return texts.length - values + USUAL_HEADING * usual + (hasHealth ? HEALTH_HEADING : 0);
}

function isValue(text: string): boolean {
  return /^[-+]?(?:[\d.,/ ]*\d(?![\p{L}\d]| \p{L})|\d*d\d)/iu.test(text);
}
