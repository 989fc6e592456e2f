import { parseMatch } from "../../analysis/match.js";
import { type Problem, WhoWinsError } from "../../core/error.js";
import { USUAL_FILES } from "../../rules/builtin-files.js";
import { draftRulebook } from "../../rules/draft/draft.js";
import { readNamedRows } from "../../rules/roster/read.js";
import { decodeText } from "../../table/encoding.js";
import { isZip } from "../../table/format.js";
import { openFile } from "../../table/open/open-file.js";
import { readTabs } from "../../table/open/workbook-tabs.js";
import { attempt } from "../work/attempt.js";
import type { FileContent, GameFile, LabFolder, NamedGame } from "../work/content.js";
import { gameOf, rosterOf, rulesOf, sidesIn, withFile } from "../work/lab-folder.js";
import { type FileReport, inspect } from "./inspect.js";
import { type Placement, placeTables } from "./placing.js";
import { ROSTER, tablesOf } from "./tables.js";

export interface IncomingFile {
  readonly name: string;
  readonly source: string | Uint8Array;
}

export interface ImportRequest {
  readonly folder: LabFolder;
  readonly files: readonly IncomingFile[];
  /** The open tab of files. */
  readonly open: string;
  readonly sides: readonly string[];
}

/** A game made for a spreadsheet, and what was guessed in making it. */
export interface DraftGame {
  readonly game: NamedGame<"lab">;
  readonly notes: readonly string[];
}

export interface Imported {
  readonly folder: LabFolder;
  /** The tab that shows what came. Null if nothing could be read. */
  readonly opened: string | null;
  readonly notes: readonly string[];
  readonly problems: readonly Problem[];
  /** Whether the sides still name fighters. */
  readonly keepsSides: boolean;
  /** Whether the game's goals were written for the files that these replace, and no longer fit. */
  readonly strandsGoals: boolean;
  /**
   * Where a lone table is refused by the reader, the folder is only an offer. So are the
   * other sheets of its workbook that can be read, and a new game.
   */
  readonly misfit: { readonly sheets: readonly string[]; readonly draft?: DraftGame } | null;
}

export function isYaml(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

/** Rules are taken first, so that tables which come with them are read by them. */
export function importFiles({ folder: old, files, open, sides }: ImportRequest): Imported {
  const notes: string[] = [];
  const texts = new Map<"rulebook" | "goals", string>();
  for (const { name, source } of files.filter((file) => isYaml(file.name))) {
    const text = textOf(source);
    const isGoals = /^(?:goals|change)\s*:/m.test(text) || name === USUAL_FILES.goals;
    const id = isGoals ? "goals" : "rulebook";
    if (texts.has(id)) {
      notes.push(`Left out ${name}: a game has one file of ${isGoals ? "goals" : "rules"}.`);
    } else {
      texts.set(id, text);
    }
  }
  const withTexts = [...texts].reduce(
    (all, [id, content]) => withFile(all, { name: USUAL_FILES[id], content }),
    old,
  );

  // `init` puts a schema for editors in a game's folder, so it comes along with the rest.
  const isTable = (name: string): boolean =>
    !isYaml(name) && !(files.length > 1 && name.endsWith(".schema.json"));
  const read = files.filter(({ name }) => isTable(name)).map((it) => attempt(() => tableOf(it)));
  const tables = read.flatMap(({ value }) => value ?? []);
  const rules = attempt(() => rulesOf(withTexts)).value;
  const { folder, placements } = placeTables(withTexts, rules, tables, open);
  if (!rules && tables.length > 0) {
    notes.push(
      "The rules have a problem. What came is kept, and will be read once they are mended.",
    );
  }

  // Files that come together belong together, so their problems are shown in place instead.
  const { reports } = inspect(folder);
  const report = files.length === 1 ? reports[placements[0]?.id] : undefined;
  const refusal = report?.isRefused ? report.problems : null;
  const game = attempt(() => gameOf(folder)).value;
  return {
    folder,
    opened: placements[0]?.id ?? [...texts.keys()][0] ?? null,
    notes: [...notes, ...placements.flatMap((it) => noticesOfBytes(folder, files, it))],
    problems: refusal ?? read.flatMap(({ problems }) => problems ?? []),
    keepsSides: !game || !attempt(() => parseMatch(game, ...sidesIn(game, sides))).problems,
    strandsGoals:
      !texts.has("goals") && hasProblems(reports.goals) && !hasProblems(inspect(old).reports.goals),
    misfit: refusal && {
      sheets: readableSheets(folder, placements[0]),
      draft: attempt(() => draftFor(tables[0])).value,
    },
  };
}

function hasProblems(report: FileReport | undefined): boolean {
  return (report?.problems.length ?? 0) > 0;
}

function tableOf({ name, source }: IncomingFile): GameFile {
  if (/\.zip$/i.test(name)) {
    throw new WhoWinsError("input", `Unpack ${name}, and then open all of its files together.`);
  }
  if (typeof source !== "string" && isZip(source)) {
    return { name, content: readTabs(source, name) as FileContent };
  }
  // This refuses what is no table at all, such as a PDF.
  openFile(source, name);
  const content = textOf(source);
  if (content.trim() === "") {
    throw new WhoWinsError("input", `${name} is empty.`);
  }
  return { name, content };
}

function readableSheets(folder: LabFolder, { id, file: { content } }: Placement): string[] {
  const names = id === ROSTER && typeof content !== "string" ? content.map(({ name }) => name) : [];
  return names.filter((sheet) => !attempt(() => rosterOf({ ...folder, sheet })).problems);
}

function draftFor(file: GameFile): DraftGame {
  const { text, notes } = draftRulebook(openFile(file.content, file.name), { path: file.name });
  const files = [{ name: USUAL_FILES.rulebook, content: text }, file];
  const name = file.name.replace(/\.\w+$/, "");
  return { game: { view: "lab", name, content: { files, roster: file.name } }, notes };
}

function textOf(source: IncomingFile["source"]): string {
  return (typeof source === "string" ? source : decodeText(source).text).replace(/^\ufeff+/, "");
}

/** Only text is kept, so what the reader says of a file's encoding can be said only now. */
function noticesOfBytes(
  folder: LabFolder,
  files: readonly IncomingFile[],
  { id, file: { name, content } }: Placement,
): string[] {
  const noticesOf = (source: IncomingFile["source"]): readonly string[] =>
    attempt(() => {
      const wanted = tablesOf(folder, gameOf(folder).rulebook).find((table) => table.id === id);
      return wanted && readNamedRows(openFile(source, name), wanted.spec).notices;
    }).value ?? [];
  const source = files.find((file) => file.name === name)?.source ?? "";
  if (typeof content !== "string" || typeof source === "string") {
    return [];
  }
  const lasting = noticesOf(content);
  return noticesOf(source).filter((notice) => !lasting.includes(notice));
}
