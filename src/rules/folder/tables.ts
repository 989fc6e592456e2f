import { ifReadable } from "../../core/attempt.js";
import { openFile } from "../../table/open/open-file.js";
import type { Table, TableFile } from "../../table/table.js";
import { USUAL_FILES } from "../builtin-files.js";
import { type LocatedTable, locateTable } from "../layout/layout.js";
import { type RowsSpec, rosterSpec } from "../layout/spec.js";
import type { Rulebook } from "../model.js";
import { sheetSpec } from "../roster/sheets.js";
import {
  choiceFor,
  contentIn,
  type LabFolder,
  rosterFileName,
  sheetFileName,
  tableFileIn,
} from "./folder.js";

/** A table that the rules want: the roster, or a linked sheet. */
export interface WantedTable {
  /** The page stores it, to know which table was open. */
  readonly id: string;
  readonly title: string;
  /** It may be missing, and several tables may share one workbook. */
  readonly file: string;
  readonly spec: RowsSpec;
}

export const ROSTER = "roster";

/** The roster, and then the sheets in the rulebook's order. */
export function tablesOf(folder: LabFolder, rulebook: Rulebook): WantedTable[] {
  const rosterName = rosterFileName(folder);
  // Only a workbook's tabs bear on where a sheet is, so no text need be read.
  const tabsOf = (name: string): TableFile => {
    const content = contentIn(folder, name);
    return openFile(typeof content === "object" ? content : "", name);
  };
  return [
    { id: ROSTER, title: ROSTER, file: rosterName, spec: rosterSpec(rulebook, folder) },
    ...rulebook.sheets.map((rules) => {
      const file = sheetFileName(folder, rules, tabsOf(rosterName));
      const usual = sheetSpec(rules, tabsOf(file));
      const spec = { ...usual, sheet: choiceFor(folder, rules)?.sheet ?? usual.sheet };
      return { id: `sheet:${rules.name}`, title: rules.name, file, spec };
    }),
  ];
}

/** The game's files that the rules have no use for, which are kept all the same. */
export function unusedTablesOf(folder: LabFolder, wanted: readonly WantedTable[]): WantedTable[] {
  const used = [USUAL_FILES.rulebook, USUAL_FILES.goals, ...wanted.map(({ file }) => file)];
  const spec = { ...wanted[0].spec, sheet: undefined };
  return folder.files
    .filter(({ name }) => !used.includes(name))
    .map(({ name }) => ({ id: unusedFileId(name), title: name, file: name, spec }));
}

export function unusedFileId(name: string): string {
  return `file:${name}`;
}

export function locateIn(folder: LabFolder, { file, spec }: WantedTable): LocatedTable {
  return locateTable(tableFileIn(folder, file), spec);
}

/** The cells that a table is read from, whether or not they fit the rules. */
export function cellsOf(folder: LabFolder, table: WantedTable): Table | undefined {
  return ifReadable(() => locateIn(folder, table).table);
}

/** The folder with a table read from this file, and from this sheet of it if one is given. */
export function withChoice(
  folder: LabFolder,
  { spec: { linkedSheet: name } }: WantedTable,
  file: string,
  sheet?: string,
): LabFolder {
  if (name === null) {
    return { ...folder, roster: file, sheet };
  }
  return {
    ...folder,
    linked: [...(withoutChoice(folder, name).linked ?? []), { name, file, sheet }],
  };
}

/** The folder with a linked sheet read from where the rules say. */
export function withoutChoice(folder: LabFolder, name: string): LabFolder {
  const linked = folder.linked?.filter((choice) => choice.name !== name);
  return { ...folder, linked: linked?.length ? linked : undefined };
}
