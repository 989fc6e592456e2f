import { type Formula, isRow, NOBODY, type RowType, sheetNameOf } from "../../../program.js";
import type { Checker } from "./checker.js";
import type { Declarations } from "./declarations.js";
import { namedBy, possibleWords } from "./possible-words.js";

// Where a row is wanted, a word stands for the row of that name, and `nobody` for no row.

/** The formula as a row of this type, or null if it cannot be one. */
export function asRow(checker: Checker, formula: Formula, type: RowType): Formula | null {
  if (formula.type === type) {
    return formula;
  }
  if (formula.type === "word") {
    checker.afterAll(() => requireRows(checker, formula, sheetNameOf(type)));
    return { kind: "rowNamed", type, at: formula.at, word: formula };
  }
  if (formula.kind === "if") {
    const [yes, no] = [formula.yes, formula.no].map((branch) => asRow(checker, branch, type));
    return yes && no && { ...formula, type, yes, no };
  }
  return isNobody(formula) ? { ...formula, type } : null;
}

/** The same formulas, each as a row where one of them is a row and it can be. */
export function withRowsAlike(checker: Checker, formulas: readonly Formula[]): Formula[] {
  const type = formulas.map((formula) => formula.type).find(isRow);
  return formulas.map((formula) => (type && asRow(checker, formula, type)) ?? formula);
}

/**
 * The first value of a local, or what an action returns, each known by where it is declared; or of
 * a var, known by its name. `nobody` or a word there is a row if a script puts one in the same place.
 */
export function firstValue(checker: Checker, holder: number | string, value: Formula): Formula {
  if (isRow(value.type)) {
    checker.inferred.addRow(holder, value.type);
  }
  const mayBeRow = isNobody(value) || value.type === "word";
  const type = mayBeRow ? checker.inferred.rowIn(holder) : undefined;
  return (type && asRow(checker, value, type)) ?? value;
}

/** A parameter's value. `nobody` may stand for a row, but a word stays one: an action may take both. */
export function inputValue(checker: Checker, parameter: number, value: Formula): Formula {
  return value.type === "word" ? value : firstValue(checker, parameter, value);
}

function isNobody(formula: Formula): boolean {
  return formula.kind === "if"
    ? isNobody(formula.yes) && isNobody(formula.no)
    : formula.kind === "literal" && formula.type === "fighter" && formula.value === NOBODY;
}

/** The sheet is not read yet, so its rulebook keeps a list of the rows that it must have. */
function requireRows(checker: Checker, formula: Formula, sheet: string): void {
  const { source } = checker.book;
  for (const [word, origin] of possibleWords(checker, formula, source.offsetOf(formula.at))) {
    checker.namedRows.set(`${sheet} ${word}`, {
      sheet,
      ...namedBy(checker, formula, word, origin),
    });
  }
}

/** A sentence to end a message with, where a sheet's name is used as a value, or else nothing. */
export function hintForSheet({ sheets }: Declarations, name: string): string {
  return sheets.some((sheet) => sheet.name === name)
    ? ` Scripts reach that sheet through a stat that names its rows, declared with \`oneOf: ${name}\` or \`anyOf: ${name}\`.`
    : "";
}
