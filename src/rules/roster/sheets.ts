import { WhoWinsError } from "../../core/error.js";
import { fold } from "../../core/names.js";
import { quote } from "../../core/text.js";
import type { TableFile } from "../../table/table.js";
import { firstProblems } from "../fighter-names.js";
import type { RosterOptions, RowsSpec } from "../layout/spec.js";
import type { Game, Roster, Rulebook, Sheet, SheetRules } from "../model.js";
import { linkSheets } from "./link-sheets.js";
import { readNamedRows, readRoster } from "./read.js";

/** Where a sheet is: a path from the rulebook's folder, or null for a tab of the roster's workbook. */
export function sheetPath(rules: SheetRules, roster: TableFile): string | null {
  const inRoster = roster.tabNames.length > 0 && tabOf(rules, roster) !== undefined;
  return rules.file ?? (inRoster ? null : `${rules.name}.csv`);
}

/** An encoding that is named for the whole game yields to a sheet's own. */
export function sheetEncoding({ reading }: SheetRules, options: RosterOptions): string | undefined {
  return reading.encoding ?? options.encoding;
}

export function sheetSpec(
  rules: SheetRules,
  file: TableFile,
  options: RosterOptions = {},
): RowsSpec {
  const { reading, stats, name } = rules;
  const sheet = tabOf(rules, file);
  return {
    ...reading,
    sheet,
    encoding: sheetEncoding(rules, options),
    stats,
    classes: [],
    linkedSheet: name,
    otherTabs: [],
  };
}

/** Reads the sheets, and then the roster, whose cells name their rows. */
export function readRosterWithSheets(
  rulebook: Rulebook,
  roster: TableFile,
  fileOf: (rules: SheetRules) => TableFile | undefined,
  options: RosterOptions = {},
): Roster {
  const sheets = rulebook.sheets.map((rules): Sheet => {
    const file = fileOf(rules) ?? (sheetPath(rules, roster) === null ? roster : undefined);
    if (!file) {
      throw missingSheet(rules, roster);
    }
    const { rows, leftOut, notices, sheet } = readNamedRows(file, sheetSpec(rules, file));
    return {
      name: rules.name,
      file: file.name,
      tab: sheet,
      rows: [...rows, ...leftOut.namedOnly],
      namedOnly: leftOut.namedOnly.length,
      badRows: leftOut.badRows,
      notices,
    };
  });
  return { ...readRoster(roster, linkSheets(rulebook, sheets), options), sheets };
}

/** A bad row stops no question that does not name it, but the files are not valid while it is there. */
export function checkWholeSheets({ rulebook, sheets }: Game): void {
  const bad = sheets.filter(
    ({ badRows }, index) => badRows.length > 0 && !rulebook.sheets[index].reading.skipBadRows,
  );
  if (bad.length > 0) {
    const message =
      "To go on without such rows, add --skip-bad-rows, or skipBadRows: true under the sheet's name in the rulebook.";
    const problems = firstProblems(bad.flatMap(({ badRows }) => badRows));
    throw new WhoWinsError("roster", [...problems, { message }]);
  }
}

function tabOf({ name, reading }: SheetRules, { tabNames }: TableFile): string | undefined {
  return reading.sheet ?? tabNames.find((tab) => fold(tab) === fold(name));
}

function missingSheet(rules: SheetRules, roster: TableFile): WhoWinsError {
  const { name, file, at } = rules;
  const path = `${quote(sheetPath(rules, roster) ?? "")} beside the rulebook`;
  const tabs = roster.tabNames.length > 0 ? `, and ${roster.name} has no tab of that name` : "";
  const message =
    file === null
      ? `The sheet ${quote(name)} is missing: there is no ${path}${tabs}. Add it, or give its path under \`file\`.`
      : `The sheet ${quote(name)} is missing: there is no ${path}.`;
  return new WhoWinsError("rulebook", [{ message, position: at }]);
}
