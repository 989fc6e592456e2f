import { type Problem, WhoWinsError } from "../../core/error.js";
import { quote } from "../../core/text.js";
import { readStatValue } from "../cells/cell.js";
import { readRow, readRowList } from "../cells/row-cell.js";
import { LIMITS } from "../limits.js";
import type { Rulebook, Sheet, SheetRules, Stat } from "../model.js";

/** Compiled code is kept by rulebook, so sheets with the same rows should meet the same one again. */
const latest: WeakMap<Rulebook, { readonly rows: string; readonly linked: Rulebook }> =
  new WeakMap();

/**
 * The rulebook with the names of its sheets' rows filled in, so that it can read a cell or an edit
 * that names one. Each row that its scripts and defaults name must be there.
 */
export function linkSheets(rulebook: Rulebook, sheets: readonly Sheet[]): Rulebook {
  if (rulebook.sheets.length === 0) {
    return rulebook;
  }
  const found = sheets.map(({ rows, badRows }) => ({
    rowNames: rows.map(({ name }) => name),
    badRows,
  }));
  const rows = JSON.stringify(found);
  let last = latest.get(rulebook);
  if (last?.rows !== rows) {
    const rules = rulebook.sheets.map((sheet, index) => ({ ...sheet, ...found[index] }));
    last = { rows, linked: withRows(rulebook, rules) };
    latest.set(rulebook, last);
  }
  return last.linked;
}

function withRows(rulebook: Rulebook, sheets: readonly SheetRules[]): Rulebook {
  const problems: Problem[] = [];
  const sheetCalled = (name: string): SheetRules =>
    sheets[sheets.findIndex((sheet) => sheet.name === name)];
  const link = (unlinked: Stat): Stat => {
    if (!unlinked.sheet) {
      return unlinked;
    }
    const stat = { ...unlinked, sheet: sheetCalled(unlinked.sheet.name), default: null };
    if (!stat.writtenDefault) {
      return stat;
    }
    const reading = readStatValue(stat, stat.writtenDefault.text);
    if ("problem" in reading) {
      problems.push({ message: reading.problem, position: stat.writtenDefault.at });
      return stat;
    }
    return { ...stat, default: reading.value };
  };
  const stats = rulebook.stats.map(link);
  for (const { sheet, name, at, heldBy } of rulebook.namedRows) {
    const reading = problems.length < LIMITS.problems && readRow(sheetCalled(sheet), name);
    if (reading && "problem" in reading) {
      const why = heldBy
        ? `This stands for a row, and ${quote(heldBy)} can be ${quote(name)}. `
        : "";
      problems.push({ message: why + reading.problem, position: at });
    }
  }
  for (const { sheet, text, at } of rulebook.pileStarts) {
    const reading = readRowList(sheetCalled(sheet), text, true);
    if ("problem" in reading) {
      problems.push({ message: reading.problem, position: at });
    }
  }
  if (problems.length > 0) {
    throw new WhoWinsError("rulebook", problems);
  }
  return { ...rulebook, sheets, stats };
}
