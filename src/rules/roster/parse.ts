import { WhoWinsError } from "../../core/error.js";
import { readTable } from "../../table/read.js";
import type { Table } from "../../table/table.js";
import type { Roster, Rulebook } from "../model.js";
import { headerFit } from "./header.js";
import { readRoster } from "./read.js";

export interface RosterOptions {
  /** The name that messages give the file. */
  readonly file?: string;
  /** A workbook's sheet, by name or by number. Default: the first whose header fits best. */
  readonly sheet?: string;
}

/** Reads and checks a roster: CSV or TSV as text or bytes, or the bytes of an xlsx workbook. */
export function parseRoster(
  source: string | Uint8Array,
  rulebook: Rulebook,
  options: RosterOptions = {},
): Roster {
  return readRoster(rosterTable(source, rulebook, options), rulebook);
}

export function rosterTable(
  source: string | Uint8Array,
  rulebook: Rulebook,
  { file = "roster", sheet }: RosterOptions,
): Table {
  if (typeof source !== "string" && !ArrayBuffer.isView(source)) {
    throw new WhoWinsError(
      "input",
      "A roster is the text of a file, or its bytes in a Uint8Array.",
    );
  }
  return readTable(source, { file, sheet, fit: headerFit(rulebook) });
}
