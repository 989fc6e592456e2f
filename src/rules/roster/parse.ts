import { checkFileOptions, refusal } from "../../core/arguments.js";
import { WhoWinsError } from "../../core/error.js";
import { didYouMean } from "../../core/names.js";
import { quote } from "../../core/text.js";
import { openFile } from "../../table/open/open-file.js";
import type { TableFile, TableSource } from "../../table/table.js";
import type { Roster, Rulebook, SheetRules } from "../model.js";
import { checkRulebook } from "../rulebook-argument.js";
import { readRosterWithSheets } from "./sheets.js";
import type { RosterOptions } from "./spec.js";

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
  const given = new Map(Object.entries(options.sheets ?? {}));
  const names = rulebook.sheets.map(({ name }) => name);
  const unknown = [...given.keys()].find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const hint =
      didYouMean(unknown, names) || " Give each by its name, as in { sheets: { weapons: text } }.";
    throw new WhoWinsError("input", `The rulebook has no sheet called ${quote(unknown)}.${hint}`);
  }
  const fileOf = ({ name, file }: SheetRules): TableFile | undefined => {
    const sheet = given.get(name);
    return sheet === undefined ? undefined : openFile(sheet, file ?? `${name}.csv`);
  };
  return readRosterWithSheets(rulebook, openFile(source, options.file ?? "roster"), fileOf, {
    ...options,
    sheet: options.sheet ?? undefined,
  });
}
