import { parseMatch } from "../../analysis/match.js";
import { type Attempt, attempt, ifReadable, problemsOf } from "../../core/attempt.js";
import { type Problem, WhoWinsError } from "../../core/error.js";
import { USUAL_FILES } from "../../rules/builtin-files.js";
import {
  type GameFile,
  gameOf,
  type LabFolder,
  rulesOf,
  sidesIn,
  withFile,
} from "../../rules/folder/folder.js";
import { tablesOf, type WantedTable, withChoice } from "../../rules/folder/tables.js";
import { decodeFile, EncodingError } from "../../table/encoding.js";
import { isZip } from "../../table/format.js";
import { openFile } from "../../table/open/open-file.js";
import { readTabs } from "../../table/open/workbook-tabs.js";
import { type DraftOffer, draftsFor } from "./drafts.js";
import { type FileReport, inspect } from "./inspect.js";
import { placeTables, stemOf } from "./placing.js";
import { type Reading, readingsOf } from "./readings.js";

export interface IncomingFile {
  readonly name: string;
  readonly source: string | Uint8Array;
  /** The one that the user has chosen for it. */
  readonly encoding?: string;
}

export interface ImportRequest {
  readonly folder: LabFolder;
  readonly files: readonly IncomingFile[];
  /** The open tab of files. */
  readonly open: string;
  readonly sides: readonly string[];
  /** The sheet that the user has chosen, for a table that was refused. */
  readonly sheet?: string;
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
   * Where tables that came without rules are refused by the reader, the folder is only an offer. So
   * are the sheets of the first that can be read, and new games.
   */
  readonly misfit: { readonly sheets: readonly string[]; readonly drafts: DraftOffer[] } | null;
}

/** Nothing is taken until the user has said which encoding this file is in. */
export interface Undecoded {
  readonly name: string;
  readonly line: number | undefined;
  readonly readings: readonly Reading[];
}

export function isYaml(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

/** Rules are taken first, so that tables which come with them are read by them. */
export function importFiles(request: ImportRequest): Imported | Undecoded {
  const { folder: old, files, open, sides, sheet } = request;
  const { texts, notes } = textsAmong(files);
  const withTexts = [...texts].reduce(
    (all, [id, content]) => withFile(all, { name: USUAL_FILES[id], content }),
    old,
  );
  const rules = ifReadable(() => rulesOf(withTexts));
  const wantedIn = (folder: LabFolder): WantedTable[] => (rules ? tablesOf(folder, rules) : []);

  // `init` puts a schema for editors in a game's folder, so it comes along with the rest.
  const isTable = ({ name }: IncomingFile): boolean =>
    !isYaml(name) && !(files.length > 1 && name.endsWith(".schema.json"));
  const read: Attempt<GameFile>[] = [];
  for (const file of files.filter(isTable)) {
    const named = wantedIn(withTexts).find(
      (it) => stemOf(it.spec.path ?? it.file) === stemOf(file.name),
    );
    try {
      read.push({ value: tableOf(file, file.encoding ?? named?.spec.encoding) });
    } catch (error) {
      const problems = problemsOf(error);
      const readings = error instanceof EncodingError ? readingsOf(file.source, file.name) : [];
      if (readings.length > 0) {
        return { name: file.name, line: problems[0].position?.line, readings };
      }
      read.push({ problems });
    }
  }
  const tables = read.flatMap(({ value }) => value ?? []);
  const hasRules = texts.has("rulebook");
  const { folder: placed, placements } = placeTables(withTexts, rules, {
    files: tables,
    open,
    hasRules,
  });
  if (!rules && tables.length > 0) {
    notes.push(
      "The rules have a problem. What came is kept, and will be read once they are mended.",
    );
  }

  // Tables that come with rules belong with them, so their problems are shown in place instead.
  const { reports } = inspect(placed);
  const refused = placements.find(({ id }) => !hasRules && reports[id]?.isRefused);
  const withSheet = (chosen: string): LabFolder => {
    const table = wantedIn(placed).find(({ id }) => id === refused?.id);
    return table ? withChoice(placed, table, table.file, chosen) : placed;
  };
  const tabs = refused && typeof refused.file.content !== "string" ? refused.file.content : [];
  const folder = sheet === undefined ? placed : withSheet(sheet);
  const game = ifReadable(() => gameOf(folder));
  return {
    folder,
    opened: (refused ?? placements[0])?.id ?? [...texts.keys()][0] ?? null,
    notes,
    problems: [
      ...(reports[refused?.id ?? ""]?.problems ?? []),
      ...read.flatMap((it) => it.problems ?? []),
    ],
    keepsSides: !game || !attempt(() => parseMatch(game, ...sidesIn(game, sides))).problems,
    strandsGoals:
      !texts.has("goals") && hasProblems(reports.goals) && !hasProblems(inspect(old).reports.goals),
    misfit: refused
      ? {
          sheets: tabs
            .map(({ name }) => name)
            .filter((name) => !inspect(withSheet(name)).reports[refused.id]?.isRefused),
          drafts: draftsFor(tables),
        }
      : null,
  };
}

function textsAmong(files: readonly IncomingFile[]): {
  texts: Map<"rulebook" | "goals", string>;
  notes: string[];
} {
  const notes: string[] = [];
  const texts = new Map<"rulebook" | "goals", string>();
  for (const { name, source } of files.filter((file) => isYaml(file.name))) {
    const text = decodeFile(source, name, undefined, "rulebook");
    const isGoals = /^(?:goals|change)\s*:/m.test(text) || name === USUAL_FILES.goals;
    const id = isGoals ? "goals" : "rulebook";
    if (texts.has(id)) {
      notes.push(`Left out ${name}: a game has one file of ${isGoals ? "goals" : "rules"}.`);
    } else {
      texts.set(id, text);
    }
  }
  return { texts, notes };
}

function hasProblems(report: FileReport | undefined): boolean {
  return (report?.problems.length ?? 0) > 0;
}

function tableOf({ name, source }: IncomingFile, encoding: string | undefined): GameFile {
  if (/\.zip$/i.test(name)) {
    throw new WhoWinsError("input", `Unpack ${name}, and then open all of its files together.`);
  }
  if (typeof source !== "string" && isZip(source)) {
    return { name, content: readTabs(source, name) };
  }
  // This refuses what is no table at all, such as a PDF.
  openFile(source, name, encoding);
  const content = decodeFile(source, name, encoding);
  if (content.trim() === "") {
    throw new WhoWinsError("input", `${name} is empty.`);
  }
  return { name, content };
}
