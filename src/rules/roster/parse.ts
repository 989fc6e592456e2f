import { openFile } from "../../table/open.js";
import type { TableSource } from "../../table/table.js";
import type { Roster, Rulebook } from "../model.js";
import { readRoster } from "./read.js";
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
  return readRoster(openFile(source, options.file ?? "roster"), rulebook, options);
}
