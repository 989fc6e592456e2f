import { isBlank, plainText, type Row } from "../../table/table.js";
import { isPlaceholder } from "../cells/notes.js";
import type { Header } from "./header.js";
import { headingKey } from "./headings.js";
import { filledIn } from "./orientation.js";
import type { UprightTable } from "./upright.js";

// A sheet may hold several tables, one below another. If the header of the second were only left out
// as a bad row, the rows below it would be read under the headings of the first.

/** What people write for a value that they do not have. */
const NO_VALUE = /^(?:varies|variable|various|tb[acd]|todo|unknown|special|none|null|nan|x+)$/i;

/** A section's own header may have its title in place of the heading of the names. */
export function repeatsHeader(cells: Row, headings: Row, { name, used }: Header): boolean {
  const same = (column: number): boolean => {
    const [text, heading] = [plainText(cells[column]), plainText(headings[column])];
    return text === heading || (!/^\d/.test(text) && text.toLowerCase() === heading.toLowerCase());
  };
  const others = used.filter((column) => !name.includes(column));
  return others.length > 1 ? others.every(same) : used.every(same);
}

/**
 * Whether a row heads another table. It does if it has only words, all different, with some in the
 * `numeric` columns, and if it either follows a gap or has one of this table's headings.
 */
export function headsAnotherTable(
  table: UprightTable,
  row: number,
  numeric: readonly number[],
): boolean {
  const cells = table.rows[row];
  const isWord = (text: string): boolean => /^\p{L}/u.test(text) && !/^d\d/i.test(text);
  const displaces = (column: number): boolean => {
    const text = plainText(cells[column]);
    return (
      isWord(text) &&
      !isPlaceholder(text) &&
      !NO_VALUE.test(text) &&
      headingKey(text) !== headingKey(plainText(table.headings[column]))
    );
  };
  if (!numeric.some(displaces)) {
    return false;
  }
  const texts = cells.filter((cell) => !isBlank(cell)).map(plainText);
  const keys = new Set(texts.map(headingKey));
  const afterGap = row > table.headerRow + 2 && filledIn(table.rows[row - 1]) <= 1;
  return (
    keys.size > 1 &&
    keys.size === texts.length &&
    !texts.some((text) => /^[-+]?\d/.test(text)) &&
    (afterGap ||
      (row > table.headerRow + 1 &&
        table.headings.some((heading) => keys.has(headingKey(plainText(heading))))))
  );
}
