import { addressOf, type CellPlace, placeOf, type Row } from "./table.js";

// A program that cannot calculate stores 0 for each formula, and LibreOffice keeps those zeros
// unless it is told to recalculate. Plain arithmetic is enough to tell most of them from a true 0.

export interface FormulaCell extends CellPlace {
  readonly formula: string;
}

const LONGEST_FORMULA = 200;
const TOKEN = /[A-Z]+\d+|\d+(?:\.\d+)?|\S/g;

/** Of formulas whose stored value is 0, those that come to something else, and those beyond us. */
export function checkZeros(
  zeros: readonly FormulaCell[],
  rows: readonly Row[],
): { wrong: FormulaCell[]; unchecked: FormulaCell[] } {
  const wrong: FormulaCell[] = [];
  const unchecked: FormulaCell[] = [];
  const inDoubt = new Set(zeros.map(addressOf));
  const valueAt = (address: string): number => {
    const place = inDoubt.has(address) ? null : placeOf(address);
    const cell = place ? (rows[place.row]?.[place.column] ?? 0) : null;
    return typeof cell === "number" ? cell : Number.NaN;
  };
  for (const zero of zeros) {
    const value = evaluate(zero.formula, valueAt);
    if (!Number.isFinite(value)) {
      unchecked.push(zero);
    } else if (Math.abs(value) > 1e-9) {
      wrong.push(zero);
    } else {
      inDoubt.delete(addressOf(zero));
    }
  }
  return { wrong, unchecked };
}

/** NaN unless it has only numbers, cells, brackets and + - * /. Ods writes B2 as `[.B2]`. */
function evaluate(formula: string, valueAt: (address: string) => number): number {
  const plain = formula.length > LONGEST_FORMULA ? "" : formula.replace(/^of:=|\[\.|[\]$]/g, "");
  const tokens: string[] = plain.match(TOKEN) ?? [];
  const take = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;
  function sum(): number {
    let value = product();
    while (tokens[0] === "+" || tokens[0] === "-") {
      value += product();
    }
    return value;
  }
  function product(): number {
    let value = factor();
    while (tokens[0] === "*" || tokens[0] === "/") {
      value = tokens.shift() === "*" ? value * factor() : value / factor();
    }
    return value;
  }
  function factor(): number {
    const token = tokens.shift() ?? "";
    if (token === "+" || token === "-") {
      return token === "+" ? factor() : -factor();
    }
    if (token === "(") {
      const value = sum();
      return take(")") ? value : Number.NaN;
    }
    return /^\d/.test(token) ? Number(token) : valueAt(token);
  }
  const value = sum();
  return tokens.length === 0 ? value : Number.NaN;
}
