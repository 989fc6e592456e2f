import { fold } from "../../core/names.js";
import { USUAL_FILES } from "../../rules/builtin-files.js";
import type { Rulebook } from "../../rules/model.js";
import { locateTable } from "../../rules/roster/layout.js";
import { openFile } from "../../table/open/open-file.js";
import type { GameFile, LabFolder } from "../work/content.js";
import { contentIn, rosterFileName, withFile, withoutFile } from "../work/lab-folder.js";
import { withRows } from "./table-edits.js";
import { hasHeaderFor, ROSTER, tablesOf, unusedFileId, type WantedTable } from "./tables.js";

/** A file as it came, and the tab that now shows it. */
export interface Placement {
  readonly id: string;
  readonly file: GameFile;
}

/**
 * Puts incoming tables into a game. One goes where its name says, or else where its headings fit,
 * trying the open tab first. Of the rest one is the roster, and any others are kept unused.
 */
export function placeTables(
  start: LabFolder,
  rules: Rulebook | undefined,
  files: readonly GameFile[],
  open: string,
): { folder: LabFolder; placements: Placement[] } {
  // The sheet that was chosen in the old roster means nothing in a new one.
  const wanted = rules ? tablesOf({ ...start, sheet: undefined }, rules) : [];
  const fits = (file: GameFile, id: string): boolean =>
    wanted.some((table) => table.id === id && hasHeaderFor(file, table.spec));
  const rosterStems = [rules?.roster ?? USUAL_FILES.roster, rosterFileName(start)].map(stemOf);
  const ids = [ROSTER, ...wanted.slice(1).map(({ id }) => id)];
  const claims: readonly ((file: GameFile, id: string) => boolean)[] = [
    ({ name }, id) =>
      id === ROSTER
        ? rosterStems.includes(stemOf(name))
        : wanted.some(
            (it) => it.id === id && [fold(it.title), stemOf(it.file)].includes(stemOf(name)),
          ),
    (file, id) => id === open && typeof file.content === "string" && fits(file, id),
    fits,
    (_, id) => id === (files.length === 1 && ids.includes(open) ? open : ROSTER),
  ];
  const placements: Placement[] = [];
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

function placed(
  folder: LabFolder,
  rules: Rulebook | undefined,
  { id, file }: Placement,
): LabFolder {
  const tables = rules ? tablesOf(folder, rules) : [];
  const wanted = tables.find((table) => table.id === id);
  const isShared = tables.filter((table) => table.file === wanted?.file).length > 1;
  if (wanted && isShared && typeof file.content === "string") {
    return withTab(folder, wanted, file);
  }
  if (id !== ROSTER) {
    return withFile(folder, { ...file, name: wanted?.file ?? file.name });
  }
  // It takes the name that the rules look for, if that suits it, so that a download just works.
  const usual = rules?.roster ?? USUAL_FILES.roster;
  const name = extensionOf(usual) === extensionOf(file.name) ? usual : file.name;
  const rest = withoutFile(folder, rosterFileName(folder));
  return { ...withFile(rest, { ...file, name }), roster: name, sheet: undefined };
}

/** One table of a workbook is replaced, and the others stay. */
function withTab(folder: LabFolder, { file: name, spec }: WantedTable, file: GameFile): LabFolder {
  const old = contentIn(folder, name) ?? "";
  if (typeof old === "string") {
    return withFile(folder, { ...file, name });
  }
  const { rows } = locateTable(openFile(file.content, file.name), spec).table;
  const { table } = locateTable(openFile(old, name), spec);
  const content = withRows(old, table, () => rows.map((row) => row.map((cell) => cell ?? "")));
  return withFile(folder, { name, content });
}

/** "data/Weapons (1).csv" is "weapons". */
function stemOf(path: string): string {
  return fold(path.replace(/^.*[/\\]|(?: \(\d+\))?\.\w+$/g, ""));
}

function extensionOf(path: string): string {
  return path.slice(path.lastIndexOf(".")).toLowerCase();
}
