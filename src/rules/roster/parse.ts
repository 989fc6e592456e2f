import { checkFileOptions, refusal } from "../../core/arguments.js";
import { WhoWinsError } from "../../core/error.js";
import { didYouMean } from "../../core/names.js";
import { quote } from "../../core/text.js";
import { openFile } from "../../table/open/open-file.js";
import type { TableFile, TableSource } from "../../table/table.js";
import { type RosterOptions, rosterSpec } from "../layout/spec.js";
import type { Roster, Rulebook, SheetRules } from "../model.js";
import { checkRulebook } from "../rulebook-argument.js";
import { readRosterWithSheets, sheetEncoding } from "./sheets.js";

export type { RosterOptions };

/**
 * Reads a roster: CSV, TSV or Markdown as text or bytes, or the bytes of an xlsx or ods workbook.
 * A bad row is left out with a notice, and is an error for any question that needs it.
 */
export function parseRoster(
  source: TableSource,
  rulebook: Rulebook,
  options: RosterOptions = {},
): Roster {
  checkRulebook(rulebook);
  checkFileOptions(options);
  if (typeof (options.sheet ?? "") !== "string") {
    throw refusal("The option sheet", 'a name, or a number as text such as "2"', options.sheet);
  }
  if (typeof (options.encoding ?? "") !== "string") {
    throw refusal("The option encoding", 'a name such as "windows-1252"', options.encoding);
  }
  const given = new Map(Object.entries(options.sheets ?? {}));
  const names = rulebook.sheets.map(({ name }) => name);
  const unknown = [...given.keys()].find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const hint =
      didYouMean(unknown, names) || " Give each by its name, as in { sheets: { weapons: text } }.";
    throw new WhoWinsError("input", `The rulebook has no sheet called ${quote(unknown)}.${hint}`);
  }
  const fileOf = (rules: SheetRules): TableFile | undefined => {
    const sheet = given.get(rules.name);
    return sheet === undefined
      ? undefined
      : openFile(sheet, rules.file ?? `${rules.name}.csv`, sheetEncoding(rules, options));
  };
  const roster = openFile(source, options.file ?? "roster", rosterSpec(rulebook, options).encoding);
  return readRosterWithSheets(rulebook, roster, fileOf, {
    ...options,
    sheet: options.sheet ?? undefined,
  });
}
