import { capitalised } from "../../report/figures.js";
import { USUAL_FILES } from "../../rules/builtin-files.js";
import type { Rulebook } from "../../rules/model.js";
import { locateTable, readLayout } from "../../rules/roster/layout.js";
import { sheetSpec } from "../../rules/roster/sheets.js";
import { type RowsSpec, rosterSpec } from "../../rules/roster/spec.js";
import { openFile } from "../../table/open/open-file.js";
import type { TableFile } from "../../table/table.js";
import { attempt } from "../work/attempt.js";
import type { GameFile, LabFolder } from "../work/content.js";
import { contentIn, rosterFileName, sheetFileName } from "../work/lab-folder.js";

/** A table that the rules want: the roster, or a linked sheet. */
export interface WantedTable {
  /** As a place names it. */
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
    { id: ROSTER, title: "Roster", file: rosterName, spec: rosterSpec(rulebook, folder) },
    ...rulebook.sheets.map((rules) => {
      const file = sheetFileName(folder, rules, tabsOf(rosterName));
      const spec = sheetSpec(rules, tabsOf(file));
      return { id: `sheet:${rules.name}`, title: capitalised(rules.name), file, spec };
    }),
  ];
}

/** Whether it has every column that is needed, whatever its rows hold. */
export function hasHeaderFor({ name, content }: GameFile, spec: RowsSpec): boolean {
  return !attempt(() => readLayout(locateTable(openFile(content, name), spec), spec)).problems;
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
