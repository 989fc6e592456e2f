import { grouped, listed, quote } from "../../../core/text.js";
import { readings } from "../../../rules/cells/number.js";
import { readsTwoWays } from "../../../rules/folder/csv-copy.js";
import { cellsWithin, quotedIfNeeded, rowBounds, unquoted } from "../../../table/csv-syntax.js";
import { cellText } from "../../../table/table.js";

type PastedCells = readonly (readonly string[])[];

const MOST_NAMED = 3;

/** Whether it was copied as cells, and not as some letters to go where the caret is. */
export function holdsCells(clipboard: DataTransfer): boolean {
  return (
    /[\t\r\n]/.test(clipboard.getData("text/plain")) ||
    /<table|data-sheets/i.test(clipboard.getData("text/html"))
  );
}

/** What a spreadsheet puts on the clipboard: tabs between cells, and a line for each row. */
export function blockIn(text: string): PastedCells {
  return [...rowBounds(text || "\n", "\t", "The pasted text")].map((bounds) =>
    cellsWithin(text, bounds).map((cell) =>
      cellText(unquoted(cell))
        .replace(/\r\n?/g, "\n")
        .replace(/[^\S\n]+/g, " ")
        .trim(),
    ),
  );
}

/** The clipboard does not say which country's numbers it holds. */
function twoWayNumbers(block: PastedCells): string[] {
  return [...new Set(block.flat())].filter(readsTwoWays);
}

export function tellTwoWayNumbers(block: PastedCells): string[] {
  const doubts = twoWayNumbers(block).map((text) => {
    const [small, large] = Object.values(readings(text))
      .map(Number)
      .sort((a, b) => a - b);
    return `${quote(text)} can mean ${small} or ${large}`;
  });
  const more = doubts.length > MOST_NAMED ? [`${grouped(doubts.length - MOST_NAMED)} more`] : [];
  const named = listed([...doubts.slice(0, MOST_NAMED), ...more], "and");
  return doubts.length > 0
    ? [`In what was pasted, ${named}. Write the one that you mean, or it may be misread.`]
    : [];
}

/** Copied cells as a CSV file. Semicolons keep a number in doubt as much so as tabs did. */
export function asCsv(text: string): string {
  if (!text.includes("\t")) {
    return text;
  }
  const block = blockIn(text);
  const separator = twoWayNumbers(block).length > 0 ? ";" : ",";
  const line = (cells: readonly string[]): string =>
    `${cells.map((cell) => quotedIfNeeded(cell, separator)).join(separator)}\n`;
  return block.map(line).join("");
}
