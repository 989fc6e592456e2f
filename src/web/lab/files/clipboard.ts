import { type DecimalMark, withPlainSigns } from "../../../rules/cells/number.js";
import { readsTwoWays } from "../../../rules/folder/csv-copy.js";
import { cellsWithin, quotedIfNeeded, rowBounds, unquoted } from "../../../table/csv-syntax.js";
import { cellText } from "../../../table/table.js";

/** Whether it was copied as cells, and not as some letters to go where the caret is. */
export function holdsCells(clipboard: DataTransfer): boolean {
  return (
    /[\t\r\n]/.test(clipboard.getData("text/plain")) ||
    /<table|data-sheets/i.test(clipboard.getData("text/html"))
  );
}

/** What a spreadsheet puts on the clipboard: tabs between cells, and a line for each row. */
export function blockIn(text: string): string[][] {
  return [...rowBounds(text || "\n", "\t", "The pasted text")].map((bounds) =>
    cellsWithin(text, bounds).map((cell) =>
      cellText(unquoted(cell))
        .replace(/\r\n?/g, "\n")
        .replace(/[^\S\n]+/g, " ")
        .trim(),
    ),
  );
}

/**
 * The clipboard does not say which country's numbers it holds. Given their decimal mark, this writes
 * `1.200` so that it reads one way: as `1200`, or as `1.2000`.
 */
export function settled(text: string, mark: DecimalMark): string {
  if (!readsTwoWays(text)) {
    return text;
  }
  return withPlainSigns(text).replace(/([.,])(\d+)/, (whole, found: string, digits: string) =>
    found === mark ? `${whole}0` : digits,
  );
}

/** Copied cells as a CSV file. Semicolons keep a number in doubt as much so as tabs did. */
export function asCsv(text: string): string {
  if (!text.includes("\t")) {
    return text;
  }
  const block = blockIn(text);
  const separator = block.flat().some(readsTwoWays) ? ";" : ",";
  const line = (cells: readonly string[]): string =>
    `${cells.map((cell) => quotedIfNeeded(cell, separator)).join(separator)}\n`;
  return block.map(line).join("");
}
