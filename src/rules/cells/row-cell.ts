import { describeProblem } from "../../core/error.js";
import { didYouMean, fold } from "../../core/names.js";
import { grouped, listed, quote, shortList } from "../../core/text.js";
import { LIMITS } from "../limits.js";
import type { RowList, SheetRules, StatValue } from "../model.js";
import { NameIndex } from "../name-index.js";
import type { Reading } from "./reading.js";

// Cells that name rows of a sheet.

const NO_ROW: ReadonlySet<string> = new Set(["", "nobody", "none"]);
const SEPARATOR = /([,;\r\n])/;
const MOST_SEPARATORS_IN_NAME = 4;
/** A count after the name, as in `Javelin x3` or `Javelin (3)`, or before it, as in `3 Javelin`. */
const COUNTED: readonly RegExp[] = [
  /^(?<name>.+?)(?: x| ?[×*]) ?(?<count>\d+)$/i,
  /^(?<name>.+?) ?\([x×]?(?<count>\d+)\)$/i,
  /^(?<count>\d+) (?<name>.+)$/,
  /^(?<count>\d+) ?[x×*] ?(?<name>.+)$/i,
];

const indexes: WeakMap<SheetRules, NameIndex> = new WeakMap();

/** The row with exactly this name, or else a few that differ from it only in case or spacing. */
export function rowsCalled(sheet: SheetRules, name: string): readonly number[] {
  const index = indexes.get(sheet) ?? new NameIndex(sheet.rowNames);
  indexes.set(sheet, index);
  const exact = index.exact(name);
  return exact === undefined ? index.near(name).slice(0, 3) : [exact];
}

/** The row's name as its sheet spells it, or the empty text for no row. `suggest` offers near names. */
export function readRow(sheet: SheetRules, text: string, suggest: boolean = true): Reading<string> {
  const found = findRow(sheet, text);
  if (found || NO_ROW.has(fold(text))) {
    return found ?? { value: "" };
  }
  if (text.split(SEPARATOR, 1).some((part) => findItem(sheet, part.trim()))) {
    const advice = `This names one row. For several, or a count, declare the stat with "anyOf: ${sheet.name}".`;
    return { problem: `${explainUnknownRow(sheet, text, false)} ${advice}` };
  }
  return { problem: explainUnknownRow(sheet, text, suggest) };
}

/** A separator may be part of a name, so the longest item that makes sense is taken. */
export function readRowList(sheet: SheetRules, text: string, suggest: boolean): Reading<RowList> {
  const counts = new Map<string, number>();
  // The even pieces lie between separators, and the odd ones are the separators.
  const pieces = text.split(SEPARATOR);
  for (let from = 0; from < pieces.length; from += 2) {
    const first = pieces[from].trim();
    let item: ReturnType<typeof findItem> = null;
    let last = Math.min(pieces.length - 1, from + 2 * MOST_SEPARATORS_IN_NAME) + 2;
    while (first !== "" && !item && last > from) {
      last -= 2;
      item = findItem(
        sheet,
        pieces
          .slice(from, last + 1)
          .join("")
          .trim(),
      );
    }
    if (!item) {
      if (first === "" || NO_ROW.has(fold(text))) {
        continue;
      }
      return { problem: explainUnknownItem(sheet, first, suggest) };
    }
    if ("problem" in item) {
      return item;
    }
    const count = (counts.get(item.name) ?? 0) + item.count;
    if (!Number.isSafeInteger(count)) {
      return { problem: `${quote(first)} is too many: a count has at most 15 digits.` };
    }
    if (counts.set(item.name, count).size > LIMITS.listedRows) {
      return {
        problem: `A cell can list at most ${grouped(LIMITS.listedRows)} different rows. Let rows that play alike be one row with a count, or use two lists.`,
      };
    }
    from = last;
  }
  return { value: { rows: Array.from(counts, ([name, count]) => ({ name, count })) } };
}

export function writeRowList({ rows }: RowList, separator: string): string {
  const items = rows.map(({ name, count }) => (count === 1 ? name : `${name} x${count}`));
  return items.join(separator) || "none";
}

/** Null where no row has the name. One that several have, or whose row is bad, is a problem. */
function findRow(sheet: SheetRules, text: string): Reading<string> | null {
  const names = rowsCalled(sheet, text).map((row) => sheet.rowNames[row]);
  const key = names[0] === text ? "" : fold(text);
  const bad = key === "" ? undefined : badRowsOf(sheet).get(key);
  if (bad) {
    return { problem: `The row ${quote(text)} of ${quote(sheet.name)} cannot be used. ${bad}` };
  }
  if (names.length > 1) {
    return {
      problem: `${quote(text)} could be ${listed(names.map(quote), "or")}. Write it exactly.`,
    };
  }
  return names.length === 1 ? { value: names[0] } : null;
}

const faults: WeakMap<SheetRules, ReadonlyMap<string, string>> = new WeakMap();

/** What is wrong with each bad row, by its folded name. */
function badRowsOf(sheet: SheetRules): ReadonlyMap<string, string> {
  const found =
    faults.get(sheet) ??
    new Map(sheet.badRows.map(({ name, problems }) => [fold(name), describeProblem(problems[0])]));
  faults.set(sheet, found);
  return found;
}

/** A row's whole name wins over a count, so `Potion x2` may be a row of its own. */
function findItem(
  sheet: SheetRules,
  text: string,
): { name: string; count: number } | { problem: string } | null {
  for (const { name, count } of waysToRead(text)) {
    const found = findRow(sheet, name);
    if (found) {
      return "value" in found ? { name: found.value, count } : found;
    }
  }
  return null;
}

function* waysToRead(text: string): Generator<{ name: string; count: number }> {
  if (text.length > 2 * LIMITS.nameLength) {
    return;
  }
  yield { name: text, count: 1 };
  const spaced = text.replace(/\s+/g, " ");
  for (const pattern of COUNTED) {
    const parts = pattern.exec(spaced)?.groups;
    if (parts) {
      yield { name: parts.name, count: Number(parts.count) };
    }
  }
}

function explainUnknownItem(sheet: SheetRules, text: string, suggest: boolean): string {
  const stem = text.slice(0, 2 * LIMITS.nameLength).replace(/ ?[x×*]? ?[-+]?[\d.]+$| x$/i, "");
  const [row] = rowsCalled(sheet, stem);
  if (row !== undefined) {
    const example = quote(`${sheet.rowNames[row]} x3`);
    return `Cannot read ${quote(text)}. A count is a whole number, 0 or more, as in ${example}.`;
  }
  const [whole = { name: text }, counted = whole] = waysToRead(text);
  return explainUnknownRow(sheet, counted.name, suggest);
}

function explainUnknownRow({ name, rowNames }: SheetRules, text: string, suggest: boolean): string {
  const hint = suggest
    ? didYouMean(text, rowNames) || ` It has ${shortList(rowNames, "and")}.`
    : "";
  return `The sheet ${quote(name)} has no row called ${quote(text)}.${hint}`;
}

/** The rows that a cell's value names, whether it holds one, none or a list. */
export function rowNamesIn(value: StatValue | null): string[] {
  if (typeof value === "object" && value !== null && "rows" in value) {
    return value.rows.map(({ name }) => name);
  }
  return typeof value === "string" ? [value] : [];
}

/** A pile's `start`, which was checked when its sheet was read. */
export function readStart(sheet: SheetRules, text: string): RowList {
  const reading = readRowList(sheet, text, false);
  return "value" in reading ? reading.value : { rows: [] };
}
