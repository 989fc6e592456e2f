import { didYouMean, fold } from "../../core/names.js";
import { quote, shortList } from "../../core/text.js";
import { trimmed } from "../../table/table.js";
import type { SheetRules, Stat, StatValue } from "../model.js";
import { DICE_EXAMPLES, readDice } from "./dice.js";
import { type DecimalMark, readings } from "./number.js";
import type { Reading } from "./reading.js";
import { readRow, readRowList, rowsCalled, writeRowList } from "./row-cell.js";

const YES: ReadonlySet<string> = new Set(["yes", "y", "true", "t", "1", "x", "✓", "✔"]);
const NO: ReadonlySet<string> = new Set(["no", "n", "false", "f", "0", "-", "✗", "✘"]);
const NONE: ReadonlySet<string> = new Set(["none", "-", "–", "—"]);

/**
 * Reads a cell, a default or a value from the command line. `decimal` matters only for a text
 * that reads two ways, such as `1,200`: where it is null, that text is refused as ambiguous.
 * Without `suggest`, no time is spent on finding the words nearest to a wrong one.
 */
export function readStatValue(
  stat: Stat,
  cell: string,
  decimal: DecimalMark | null = ".",
  suggest: boolean = true,
): Reading<StatValue> {
  const text = trimmed(cell);
  if (text === "") {
    return readBlank(stat);
  }
  switch (stat.type) {
    case "integer":
    case "number":
      return readNumber(stat, text, decimal);
    case "boolean":
      return YES.has(fold(text)) || NO.has(fold(text))
        ? { value: YES.has(fold(text)) }
        : notAllowed(stat, text);
    case "dice":
      return readDice(text);
    case "oneOf":
      return readWord(stat, text, suggest);
    case "anyOf":
    case "abilities":
      return readWords(stat, text, suggest);
    case "row":
      return readRow(sheetOf(stat), text, suggest);
    case "rows":
      return readRowList(sheetOf(stat), text, suggest);
  }
}

/** A value as text that `readStatValue` reads back. */
export function writeStatValue(value: StatValue): string {
  if (typeof value === "boolean") {
    return value ? "yes" : "no";
  }
  if (typeof value !== "object") {
    return value === "" ? "nobody" : String(value);
  }
  if ("rows" in value) {
    return writeRowList(value, "; ");
  }
  return "terms" in value ? value.text : value.join("; ") || "none";
}

/** The same for a value of this stat, where an empty list is not `none` if that names a row or a word. */
export function writeValueOf({ sheet, words }: Stat, value: StatValue): string {
  const isEmpty =
    typeof value === "object" &&
    !("terms" in value) &&
    ("rows" in value ? value.rows : value).length === 0;
  if (
    isEmpty &&
    (sheet ? rowsCalled(sheet, "none").length > 0 : words.map(fold).includes("none"))
  ) {
    return sheet ? "nobody" : "-";
  }
  return writeStatValue(value);
}

/** What a stat may hold, as in "a whole number of at least 1". */
export function allowed({ type, min, max, words }: Stat): string {
  switch (type) {
    case "integer":
      return `a whole number${bounds(min, max)}`;
    case "number":
      return `a number${bounds(min, max)}`;
    case "boolean":
      return "yes or no";
    case "dice":
      return DICE_EXAMPLES;
    default:
      return shortList(words);
  }
}

function sheetOf({ sheet }: Stat): SheetRules {
  if (!sheet) {
    throw new TypeError("A stat that names rows has a sheet.");
  }
  return sheet;
}

function bounds(min: number, max: number): string {
  if (Number.isFinite(min)) {
    return Number.isFinite(max) ? ` from ${min} to ${max}` : ` of at least ${min}`;
  }
  return Number.isFinite(max) ? ` of at most ${max}` : "";
}

function notAllowed(stat: Stat, text: string, hint: string = ""): { problem: string } {
  return { problem: `${quote(text)} is not ${allowed(stat)}.${hint}` };
}

function readBlank(stat: Stat): Reading<StatValue> {
  if (stat.default !== null) {
    return { value: stat.default };
  }
  if (stat.type === "boolean") {
    return { value: false };
  }
  if (stat.type === "anyOf" || stat.type === "abilities") {
    return { value: [] };
  }
  if (stat.sheet) {
    return { value: stat.type === "row" ? "" : { rows: [] } };
  }
  return { problem: `It is blank, and has no default. Write ${allowed(stat)}.` };
}

function readNumber(stat: Stat, text: string, decimal: DecimalMark | null): Reading<number> {
  const whole = stat.type === "integer";
  if (whole && text.endsWith("%")) {
    return notAllowed(stat, text, ' For percentages, give the stat "type: number".');
  }
  const both = readings(text.replace(/(?<=\d) ?\+$/, ""));
  const all = [...new Set([both["."], both[","], whole ? null : fraction(text)])].filter(
    (value) => value !== null,
  );
  const meant = decimal !== null && all.length > 1 ? [both[decimal] ?? all[0]] : all;
  const fitting = meant.filter((value) => !whole || Number.isInteger(value));
  if (fitting.length > 1) {
    const [small, large] = fitting.sort((a, b) => Math.abs(a) - Math.abs(b));
    return {
      problem:
        `${quote(text)} could be ${small} or ${large}: the file does not show whether its mark ` +
        `starts the decimals or groups the thousands. Write ${unmistakable(small)} or ${large}.`,
    };
  }
  const [value] = fitting;
  if (value === undefined) {
    const other = all.find(Number.isInteger);
    return notAllowed(stat, text, other === undefined ? "" : ` If you mean ${other}, write that.`);
  }
  if (whole && !Number.isSafeInteger(value)) {
    return { problem: `${quote(text)} is too large: a whole number has at most 15 digits.` };
  }
  return value >= stat.min && value <= stat.max ? { value } : notAllowed(stat, text);
}

function fraction(text: string): number | null {
  const parts = /^([-+]?\d{1,15}) ?\/ ?([1-9]\d{0,14})$/.exec(text);
  return parts ? Number(parts[1]) / Number(parts[2]) : null;
}

/** A fourth decimal cannot be a group of thousands. */
function unmistakable(value: number): string {
  return String(value).replace(/\.\d{3}$/, "$&0");
}

const spellings: WeakMap<readonly string[], ReadonlyMap<string, string>> = new WeakMap();

function readWord(stat: Stat, text: string, suggest: boolean): Reading<string> {
  let known = spellings.get(stat.words);
  if (!known) {
    const exact = stat.words.map((word) => [word, word] as const);
    known = new Map([...stat.words.map((word) => [fold(word), word] as const), ...exact]);
    spellings.set(stat.words, known);
  }
  const value = known.get(text) ?? known.get(fold(text));
  return value === undefined
    ? notAllowed(stat, text, suggest ? didYouMean(text, stat.words) : "")
    : { value };
}

function readWords(stat: Stat, text: string, suggest: boolean): Reading<readonly string[]> {
  const words = new Set<string>();
  for (const part of text
    .split(/[,;\r\n]/)
    .map(trimmed)
    .filter(Boolean)) {
    const word = readWord(stat, part, suggest);
    if ("value" in word) {
      words.add(word.value);
    } else if (!NONE.has(fold(text))) {
      return word;
    }
  }
  return { value: [...words] };
}
