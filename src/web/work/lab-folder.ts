import { USUAL_FILES } from "../../rules/builtin-files.js";
import { createGame } from "../../rules/game/game.js";
import type { Goals } from "../../rules/goals/goals.js";
import { parseGoals } from "../../rules/goals/parse.js";
import type { Game, Roster, Rulebook, SheetRules } from "../../rules/model.js";
import { readRosterWithSheets, sheetPath } from "../../rules/roster/sheets.js";
import { parseRulebook } from "../../rules/rulebook/parse.js";
import { openFile } from "../../table/open/open-file.js";
import type { TableFile } from "../../table/table.js";
import type { FileContent, GameFile, LabFolder } from "./content.js";

// A game in the lab is the user's own files, read by the functions that the command calls.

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

/** A browser gives a dropped file no folder, so the end of a path is enough to know it by. */
export function sheetFileName(folder: LabFolder, rules: SheetRules, roster: TableFile): string {
  const path = sheetPath(rules, roster) ?? roster.name;
  const names = folder.files.map(({ name }) => name);
  const end = (name: string): string => name.replace(/^.*[/\\]/, "");
  return names.includes(path) ? path : (names.find((name) => name === end(path)) ?? path);
}

export function rosterOf(folder: LabFolder): Roster {
  const roster = tableFileIn(folder, rosterFileName(folder));
  const fileOf = (rules: SheetRules): TableFile | undefined => {
    const name = sheetFileName(folder, rules, roster);
    return contentIn(folder, name) === undefined ? undefined : tableFileIn(folder, name);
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
