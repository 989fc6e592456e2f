import type { Cell, Unreadable } from "../table.js";

// What the values that a workbook stores become, in xlsx and in ods.

export const DATE: Unreadable = {
  shown: "#DATE",
  problem:
    "The spreadsheet holds a date or a time here, which is what it makes of entries such as " +
    "1/2, 2-12 or 1.5. Format the cell as a number or as text, and type the value again.",
};

export const UNCALCULATED: Unreadable = {
  shown: "#FORMULA",
  problem:
    "This formula was saved without its value. " +
    "Open the file in a spreadsheet, make a hard recalculation, and save it again.",
};

export const DOUBTFUL_ZERO: Unreadable = {
  shown: "#FORMULA",
  problem:
    "This formula is stored as 0, which is what a program stores when it cannot calculate. " +
    "Make a hard recalculation (Ctrl+Shift+F9 in LibreOffice, Ctrl+Alt+F9 in Excel), and save again. " +
    "If 0 is right, type 0 in its place.",
};

export function formulaError(shown: string): Unreadable {
  return { shown, problem: `Its formula gives the error ${shown.slice(0, 20)}.` };
}

/** A spreadsheet shows 15 digits, so to its user 1.1 * 100 is 110, not 110.00000000000001. */
export function storedNumber(value: string): Cell {
  const number = Number(value);
  if (value.trim() === "" || !Number.isFinite(number)) {
    return value;
  }
  return Number.isInteger(number) ? number : Number(number.toPrecision(15));
}
