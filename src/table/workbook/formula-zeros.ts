import { addressOf, type CellPlace, placeOf, type Row } from "../table.js";

// A program that cannot calculate stores 0 for each formula, and LibreOffice keeps those zeros
// unless it is told to recalculate. Arithmetic tells many of them from a true 0.

export interface FormulaCell extends CellPlace {
  readonly formula: string;
}

/** Whether a workbook shows that its formulas were calculated, or asks for that, or neither. */
export type Calculation = "done" | "needed" | "unknown";

const LONGEST_FORMULA = 200;
const MOST_SUMMED = 20;
const TOKEN = /[A-Z]+\d+|\d+(?:\.\d+)?|\S/g;

/**
 * Of formulas whose stored value is 0, those that come to something else. Also those that are more
 * than arithmetic, unless the workbook was calculated and no other 0 belies that.
 */
export function doubtfulZeros(
  zeros: readonly FormulaCell[],
  rows: readonly Row[],
  calculation: Calculation,
): FormulaCell[] {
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
  return wrong.length === 0 && calculation === "done" ? [] : [...wrong, ...unchecked];
}

/** `SUM(B2:C2,5)` as `(B2+C2+5)`. */
function sumsSpeltOut(formula: string): string {
  const spelt = (range: string): string => {
    const [first, last] = range.split(":").map(placeOf);
    const width = first && last ? last.column - first.column + 1 : 0;
    const length = first && last ? width * (last.row - first.row + 1) : 0;
    if (!first || width < 1 || length < 1 || length > MOST_SUMMED) {
      return range;
    }
    return Array.from({ length }, (_, at) =>
      addressOf({ row: first.row + Math.floor(at / width), column: first.column + (at % width) }),
    ).join("+");
  };
  return formula.replace(
    /\bSUM\(([^()]*)\)/g,
    (_, terms: string) => `(${terms.split(/[,;]/).map(spelt).join("+")})`,
  );
}

/** NaN unless it has only numbers, cells, brackets, sums and + - * /. Ods writes B2 as `[.B2]`. */
function evaluate(formula: string, valueAt: (address: string) => number): number {
  const plain =
    formula.length > LONGEST_FORMULA ? "" : formula.replace(/^of:=|\[\.|(?<=:)\.|[\]$]/g, "");
  const tokens: string[] = sumsSpeltOut(plain).match(TOKEN) ?? [];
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
