import type { TableSource } from "../../table/table.js";
import type { FighterClass, ReadingOptions, Rulebook, Stat } from "../model.js";

/** What to read from a table of named rows: the roster, or a sheet that the rulebook links. */
export interface RowsSpec extends ReadingOptions {
  readonly stats: readonly Stat[];
  /** Empty where a row has no class. */
  readonly classes: readonly Pick<FighterClass, "name" | "aliases">[];
  /** Its key under the rulebook's `sheets`, or null for the roster. */
  readonly linkedSheet: string | null;
  /** A workbook's sheets that hold something else. */
  readonly otherTabs: readonly string[];
  /** The path that the rulebook gives for the roster, which a suggested line must repeat. */
  readonly path?: string | null;
}

export interface RosterOptions extends Pick<ReadingOptions, "sheet" | "encoding" | "skipBadRows"> {
  /** The name that messages give the file. */
  readonly file?: string;
  /** For `parseRoster`: the linked sheets by name, but for those that are tabs of the roster. */
  readonly sheets?: Readonly<Record<string, TableSource>>;
}

/** The options win over the rulebook's `roster` key. */
export function rosterSpec(rulebook: Rulebook, options: RosterOptions = {}): RowsSpec {
  const { stats, classes, rosterReading } = rulebook;
  return {
    ...rosterReading,
    sheet: options.sheet ?? rosterReading.sheet,
    encoding: options.encoding ?? rosterReading.encoding,
    skipBadRows: options.skipBadRows ?? rosterReading.skipBadRows,
    stats,
    classes: classes[0].name === null ? [] : classes,
    linkedSheet: null,
    otherTabs: rulebook.sheets.map(({ name, reading }) => reading.sheet ?? name),
    path: rulebook.roster,
  };
}

/** What messages call one row. */
export function nounOf({ linkedSheet }: RowsSpec): string {
  return linkedSheet === null ? "fighter" : "item";
}
