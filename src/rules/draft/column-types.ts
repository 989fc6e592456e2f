import { fold } from "../../core/names.js";
import { grouped, quote } from "../../core/text.js";
import { type Cell, plainText, type Row } from "../../table/table.js";
import { isPlaceholder } from "../cells/notes.js";
import type { DecimalMark } from "../cells/number.js";
import { StatColumn } from "../cells/stat-column.js";
import { ANY_NUMBER } from "../game/target.js";
import type { StatValue } from "../model.js";

/** What a column seems to hold. */
export interface ColumnType {
  readonly type: "integer" | "number" | "boolean" | "dice" | "oneOf" | "anyOf";
  readonly words: readonly string[];
  readonly hasBlanks: boolean;
  /** The first cell that is not of this type. */
  readonly misfit: string | null;
  /** Those of its cells that are numbers, in rising order. */
  readonly numbers: readonly number[];
  /** A cell such as `1.200`, if taking the column for whole numbers settled what that means. */
  readonly settled: string | null;
}

export interface ColumnSample {
  readonly heading: string;
  readonly cells: Row;
  readonly isHealth: boolean;
  /** The decimal mark that a stat of this type would read a cell with. */
  markFor(type: "integer" | "number", text: string): DecimalMark | null;
}

/** What a spreadsheet shows where a lookup finds nothing. */
export const NOT_AVAILABLE = "#N/A";

const MOST_WORDS = 20;
const FEW_WORDS = 6;
const LONGEST_WORD = 30;

/** The type of a column, or why it has none. */
export function typeOfColumn(sample: ColumnSample): ColumnType | { readonly reason: string } {
  const written = sample.cells
    .map((cell) => cell ?? "")
    .filter(
      (cell) => !["", NOT_AVAILABLE].includes(plainText(cell)) && !isPlaceholder(plainText(cell)),
    );
  // A formula's error says nothing of what the rest of its column holds.
  const isError = (cell: Cell): boolean =>
    typeof cell === "object" || /^#[A-Z/0]+[!?]$/.test(plainText(cell));
  const filled = written.filter((cell) => !isError(cell));
  if (filled.length === 0) {
    const problem = written.find((cell) => typeof cell === "object")?.problem;
    return { reason: problem ? `no cell can be read. ${problem.slice(0, -1)}` : "no values" };
  }
  const texts = filled.map(plainText);
  const readAs = (type: ColumnType["type"]): (StatValue | null)[] => {
    const markFor = (text: string): DecimalMark | null =>
      sample.markFor(type === "integer" ? type : "number", text);
    const stat = { ...ANY_NUMBER, type, aliases: [sample.heading] };
    const column = new StatColumn(stat, markFor, () => filled);
    return filled.map((cell) => {
      const reading = column.read(cell, false);
      return "value" in reading ? reading.value : null;
    });
  };
  const misfitIn = (values: readonly unknown[]): string | null =>
    texts[values.indexOf(null)] ?? (plainText(written.find(isError)) || null);
  const missesIn = (values: readonly unknown[]): number =>
    values.filter((value) => value === null).length;
  // Each cell that does not fit costs a fighter, which only the health is worth many of.
  const allowance = sample.isHealth
    ? (filled.length - 1) / 2
    : Math.max(filled.length > 2 ? 1 : 0, filled.length / 10);
  const plain = {
    words: [],
    hasBlanks: written.length < sample.cells.length,
    misfit: misfitIn([]),
    numbers: [],
    settled: null,
  };

  const fractions = readAs("number");
  const whole = fractions.every((value) => value === null || Number.isInteger(value));
  const values = whole && !texts.some((text) => text.endsWith("%")) ? readAs("integer") : fractions;
  const misses = missesIn(values);
  const dice = readAs("dice");
  const rolls = dice.some(
    (value) =>
      typeof value === "object" && value !== null && "terms" in value && value.terms.length > 0,
  );
  if (
    rolls &&
    missesIn(dice) <= allowance &&
    (sample.isHealth ? misses > allowance : missesIn(dice) <= misses)
  ) {
    return { ...plain, type: "dice", misfit: misfitIn(dice) };
  }
  if (misses > 0 && missesIn(readAs("boolean")) === 0) {
    return { ...plain, type: "boolean" };
  }
  if (misses <= allowance) {
    return {
      ...plain,
      type: values === fractions ? "number" : "integer",
      misfit: misfitIn(values),
      numbers: values.filter((value) => typeof value === "number").sort((a, b) => a - b),
      settled: texts.find((_, at) => fractions[at] === null && values[at] !== null) ?? null,
    };
  }
  const words = wordsIn(texts);
  if (words && 2 * misses > filled.length) {
    return { ...plain, ...words };
  }
  const odd = texts[values.indexOf(null)];
  return {
    reason:
      misses < filled.length
        ? `${grouped(misses)} of its cells ${misses === 1 ? "is not a number" : "are not numbers"}, such as ${quote(odd)}`
        : "free text",
  };
}

/** Null unless the cells use a few short words, which recur if there are many cells. */
function wordsIn(texts: readonly string[]): Pick<ColumnType, "type" | "words"> | null {
  const lists = texts.map((text) =>
    text
      .split(/[,;\r\n]/)
      .map((word) => word.trim())
      .filter(Boolean),
  );
  const uses = lists.flat();
  const words = [...new Map(uses.toReversed().map((word) => [fold(word), word])).values()].sort();
  const isWord = (word: string): boolean =>
    word.length <= LONGEST_WORD &&
    /^\p{L}[\p{L}\p{M}\p{N} '’/&+_-]*$/u.test(word) &&
    word.split(" ").length <= 3;
  const recur = 2 * words.length <= uses.length || words.length <= FEW_WORDS;
  return words.length > 0 && words.length <= MOST_WORDS && recur && words.every(isWord)
    ? { type: texts.some((text) => /[,;\r\n]/.test(text)) ? "anyOf" : "oneOf", words }
    : null;
}
