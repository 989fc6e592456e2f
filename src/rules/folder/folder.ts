import { openFile } from "../../table/open/open-file.js";
import type { Tab, TableFile } from "../../table/table.js";
import { USUAL_FILES } from "../builtin-files.js";
import { createGame } from "../game/game.js";
import type { Goals } from "../goals/goals.js";
import { parseGoals } from "../goals/parse.js";
import type { Game, Roster, Rulebook, SheetRules } from "../model.js";
import { readRosterWithSheets, sheetPath } from "../roster/sheets.js";
import { parseRulebook } from "../rulebook/parse.js";

/** A text file as it came, or a workbook's cells. */
export type FileContent = string | readonly Tab[];

export interface GameFile {
  readonly name: string;
  readonly content: FileContent;
}

/** Where the user has put a linked sheet, whatever the rules say. */
export interface SheetChoice {
  /** Its key under the rulebook's `sheets`. */
  readonly name: string;
  readonly file: string;
  readonly sheet?: string;
}

/** A game's files in memory, and what the command's `--roster`, `--sheet` and `--skip-bad-rows` say. */
export interface LabFolder {
  readonly files: readonly GameFile[];
  readonly roster?: string;
  readonly sheet?: string;
  readonly skipBadRows?: boolean;
  readonly linked?: readonly SheetChoice[];
}

const NO_GOALS = "format: 1";

export function contentIn({ files }: LabFolder, name: string): FileContent | undefined {
  return files.find((file) => file.name === name)?.content;
}

export function textIn(folder: LabFolder, name: string): string {
  const content = contentIn(folder, name);
  return typeof content === "string" ? content : "";
}

export function withFile(folder: LabFolder, file: GameFile): LabFolder {
  const at = folder.files.findIndex(({ name }) => name === file.name);
  return { ...folder, files: at < 0 ? [...folder.files, file] : folder.files.with(at, file) };
}

export function withoutFile(folder: LabFolder, name: string): LabFolder {
  return { ...folder, files: folder.files.filter((file) => file.name !== name) };
}

export function rosterFileName(folder: LabFolder): string {
  return folder.roster ?? USUAL_FILES.roster;
}

export function choiceFor({ linked }: LabFolder, rules: SheetRules): SheetChoice | undefined {
  return linked?.find(({ name }) => name === rules.name);
}

let latest: Rulebook | undefined;

/** Compiled code is kept by rulebook, so an edit of the roster should meet the same one again. */
export function rulesOf(folder: LabFolder): Rulebook {
  const text = textIn(folder, USUAL_FILES.rulebook);
  latest = latest?.text === text ? latest : parseRulebook(text, { file: USUAL_FILES.rulebook });
  return latest;
}

/** A file that is missing reads as an empty one. */
export function tableFileIn(folder: LabFolder, name: string): TableFile {
  return openFile(contentIn(folder, name) ?? "", name);
}

export function baseName(path: string): string {
  return path.replace(/^.*[/\\]/, "");
}

/** A browser gives a dropped file no folder, so the end of a path is enough to know it by. */
export function sheetFileName(folder: LabFolder, rules: SheetRules, roster: TableFile): string {
  const path = choiceFor(folder, rules)?.file ?? sheetPath(rules, roster) ?? roster.name;
  return [path, baseName(path)].find((name) => contentIn(folder, name) !== undefined) ?? path;
}

export function rosterOf(folder: LabFolder): Roster {
  const roster = tableFileIn(folder, rosterFileName(folder));
  const fileOf = (rules: SheetRules): TableFile | undefined => {
    const name = sheetFileName(folder, rules, roster);
    if (contentIn(folder, name) === undefined) {
      return undefined;
    }
    const file = tableFileIn(folder, name);
    const sheet = choiceFor(folder, rules)?.sheet;
    return sheet ? { ...file, table: (request) => file.table({ ...request, sheet }) } : file;
  };
  return readRosterWithSheets(rulesOf(folder), roster, fileOf, folder);
}

export function gameOf(folder: LabFolder): Game {
  return createGame(rulesOf(folder), rosterOf(folder));
}

export function goalsOf(folder: LabFolder): Goals {
  const text = textIn(folder, USUAL_FILES.goals);
  return parseGoals(text.trim() === "" ? NO_GOALS : text, { file: USUAL_FILES.goals });
}

/** A blank side is the roster's first or second fighter. */
export function sidesIn({ fighters }: Game, sides: readonly string[]): [string, string] {
  const side = (index: number): string =>
    sides[index].trim() || (fighters[index] ?? fighters[0]).name;
  return [side(0), side(1)];
}
