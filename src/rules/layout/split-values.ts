import { quote } from "../../core/text.js";
import { cellText, isBlank, plainText, type Row, type Table } from "../../table/table.js";

// In a line of text, an unquoted `1,200` splits in two and moves each later value along.

/** A cell from which on a row's values may be in the wrong columns. */
export interface Shift {
  readonly column: number;
  /** It continues a sentence that names the row. */
  readonly problem: string;
}

/**
 * Finds the shifts in some rows of a table. `width` is its header's, `used` are the columns that
 * are read, and `numeric` those of them that hold numbers.
 */
export function shiftFinder(
  { separator, markdown }: Table,
  rows: readonly Row[],
  width: number,
  { used, numeric }: { readonly used: readonly number[]; readonly numeric: readonly number[] },
): (cells: Row) => Shift | null {
  const lastUsed = Math.max(...used);
  const splitIn = (cells: Row): number =>
    separator === ","
      ? cells.findIndex(
          (cell, at) =>
            at <= lastUsed &&
            /^\s*[-+]?[1-9]\d{0,2}$/.test(cellText(cell)) &&
            /^\d{3}(?![\dd])/i.test(cellText(cells[at + 1])),
        )
      : -1;
  const isNumber = (cell: Row[number]): boolean => /^[-+]?d?\d/i.test(plainText(cell));
  const narrowest = rows.reduce((least, { length }) => Math.min(least, length), Infinity);
  const sound = rows.filter((cells) => cells.some(isNumber) && splitIn(cells) < 0);
  const strange = new Map<number, boolean>();
  /** Whether the rows that cannot have split all lack a number here, and not for a default. */
  const isStrange = (column: number): boolean => {
    const lacks = (cells: Row): boolean =>
      numeric.includes(column) ? cells.length <= column : !isNumber(cells[column]);
    strange.set(column, strange.get(column) ?? (sound.length > 0 && sound.every(lacks)));
    return strange.get(column) === true;
  };

  return (cells) => {
    const split = splitIn(cells);
    const extra = cells.findIndex((cell, column) => column >= width && !isBlank(cell));
    const pushesOutBlank = split >= 0 && cells.length > Math.max(width, narrowest);
    if (separator !== null && (extra >= 0 || pushesOutBlank)) {
      const remedy = markdown
        ? "A bar inside a cell is written \\|"
        : `A value that contains the separator needs quotes${separator === "," ? ', as in "1,200"' : ""}`;
      const problem =
        `has ${cells.length} cells, and the header has ${width}, so its values may be in the wrong columns. ` +
        `${remedy}, and a column needs a heading.`;
      return { column: Math.max(extra, width), problem };
    }
    if (split < 0) {
      return null;
    }
    const [first, second] = [plainText(cells[split]), plainText(cells[split + 1])];
    const isShifted =
      second.startsWith("000") ||
      cells.some((cell, column) => column > split && isNumber(cell) && isStrange(column));
    const problem =
      `may have one number in two cells, since a comma also ends a cell. If ${quote(`${first},${second}`)} is one, ` +
      `write ${first}${second}. If they are two, write the second as +${second}.`;
    return isShifted ? { column: split, problem } : null;
  };
}
