import { ifReadable } from "../../core/attempt.js";
import { fold } from "../../core/names.js";
import { USUAL_FILES } from "../../rules/builtin-files.js";
import {
  baseName,
  type GameFile,
  type LabFolder,
  rosterFileName,
  tableFileIn,
  withFile,
  withoutFile,
} from "../../rules/folder/folder.js";
import {
  ROSTER,
  tablesOf,
  unusedFileId,
  type WantedTable,
  withChoice,
  withoutChoice,
} from "../../rules/folder/tables.js";
import { locateTable, readLayout } from "../../rules/layout/layout.js";
import type { RowsSpec } from "../../rules/layout/spec.js";
import type { Rulebook } from "../../rules/model.js";
import { sheetPath } from "../../rules/roster/sheets.js";
import { openFile } from "../../table/open/open-file.js";

/** A file as it came, and the tab that now shows it. */
export interface Placement {
  readonly id: string;
  readonly file: GameFile;
}

export interface Arrival {
  readonly files: readonly GameFile[];
  /** The open tab of files. */
  readonly open: string;
  /** Whether rules came too, so that one of the tables is surely their roster. */
  readonly hasRules: boolean;
}

/** The name that a pasted table comes under. */
export const PASTED = "Pasted cells.csv";

/**
 * Puts incoming tables into a game. One goes where its name says, or else where its headings fit,
 * trying the open tab first. If none does, one is tried all the same. The rest are kept unused.
 */
export function placeTables(
  start: LabFolder,
  rules: Rulebook | undefined,
  { files, open, hasRules }: Arrival,
): { folder: LabFolder; placements: Placement[] } {
  // The sheets that were chosen in the old files mean nothing in new ones.
  const linked = start.linked?.map(({ name, file }) => ({ name, file }));
  const wanted = rules ? tablesOf({ ...start, sheet: undefined, linked }, rules) : [];
  const fits = (file: GameFile, id: string): boolean =>
    wanted.some((table) => table.id === id && hasHeaderFor(file, table.spec));
  const rosterStems = [rules?.roster ?? USUAL_FILES.roster, rosterFileName(start)].map(stemOf);
  const ids = [ROSTER, ...wanted.slice(1).map(({ id }) => id)];
  const placements: Placement[] = [];
  const claims: readonly ((file: GameFile, id: string) => boolean)[] = [
    ({ name }, id) =>
      id === ROSTER
        ? rosterStems.includes(stemOf(name))
        : wanted.some(
            (it) => it.id === id && [fold(it.title), stemOf(it.file)].includes(stemOf(name)),
          ),
    (file, id) => id === open && typeof file.content === "string" && fits(file, id),
    fits,
    (_, id) =>
      (hasRules || placements.length === 0) &&
      id === (files.length === 1 && ids.includes(open) ? open : ROSTER),
  ];
  const isFree = (file: GameFile): boolean => placements.every((it) => it.file !== file);
  for (const claim of claims) {
    for (const id of ids.filter((each) => placements.every((it) => it.id !== each))) {
      const file = files.find((each) => isFree(each) && claim(each, id));
      placements.push(...(file ? [{ id, file }] : []));
    }
  }
  placements.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  placements.push(...files.filter(isFree).map((file) => ({ id: unusedFileId(file.name), file })));
  return { folder: placements.reduce((all, it) => placed(all, rules, it), start), placements };
}

/** Whether it has every column that is needed, whatever its rows hold. */
export function hasHeaderFor({ name, content }: GameFile, spec: RowsSpec): boolean {
  return (
    ifReadable(() => readLayout(locateTable(openFile(content, name), spec), spec)) !== undefined
  );
}

function placed(folder: LabFolder, rules: Rulebook | undefined, placement: Placement): LabFolder {
  const { id, file } = placement;
  const tables = rules ? tablesOf(folder, rules) : [];
  const table = tables.find((it) => it.id === id);
  if (!rules || !table) {
    const roster = {
      ...withoutFile(folder, rosterFileName(folder)),
      roster: file.name,
      sheet: undefined,
    };
    return withFile(id === ROSTER ? roster : folder, file);
  }
  const name = nameFor(file.name, table, tables);
  let next = withChoice(withFile(folder, { ...file, name }), table, name);
  const roster = tableFileIn(next, rosterFileName(next));
  rules.sheets.forEach((sheet, at) => {
    const was = tables[at + 1];
    const usual = sheetPath(sheet, roster);
    if (was === table ? usual === name : id === ROSTER && usual === null) {
      // It has come to the place where the rules look for it.
      next = withoutChoice(next, sheet.name);
    } else if (id === ROSTER && was.file === table.file && name !== table.file) {
      // It is a tab of the old roster's workbook, and the new roster has none for it.
      next = withChoice(next, was, was.file, was.spec.sheet);
    }
  });
  const isUsed = tablesOf(next, rules).some((it) => it.file === table.file);
  return isUsed ? next : withoutFile(next, table.file);
}

/**
 * A new version of a table's file takes the old one's name and path, and any other file keeps its
 * own, so that a download never writes one of the user's files over another.
 */
function nameFor(name: string, table: WantedTable, tables: readonly WantedTable[]): string {
  const paths = [table.spec.path ?? table.file, table.file];
  const alike = paths.filter((path) => extensionOf(path) === extensionOf(name));
  if (name !== PASTED) {
    return alike.find((path) => stemOf(path) === stemOf(name)) ?? name;
  }
  const isShared = tables.some((it) => it !== table && it.file === table.file);
  return alike.includes(table.file) && !isShared ? table.file : `${table.title} (pasted).csv`;
}

/** "data/Weapons (1).csv" is "weapons". */
export function stemOf(path: string): string {
  return fold(baseName(path).replace(/(?: \(\d+\))?\.\w+$/, ""));
}

function extensionOf(path: string): string {
  return path.slice(path.lastIndexOf(".")).toLowerCase();
}
