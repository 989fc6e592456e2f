import { existsSync, statSync } from "node:fs";
import { WhoWinsError } from "../../core/error.js";
import { didYouMean, fold } from "../../core/names.js";
import { counted, listed, printable, quote } from "../../core/text.js";
import {
  BUILTINS,
  type Builtin,
  DEFAULT_BUILTIN,
  findBuiltin,
  USUAL_FILES,
} from "../../rules/builtin-files.js";
import { applyEdits, type Edit } from "../../rules/game/edits.js";
import { createGame } from "../../rules/game/game.js";
import { type RowsSpec, rosterSpec } from "../../rules/layout/spec.js";
import { LIMITS } from "../../rules/limits.js";
import type { Game, Rulebook, Sheet, SheetRules } from "../../rules/model.js";
import {
  readRosterWithSheets,
  sheetEncoding,
  sheetPath,
  sheetSpec,
} from "../../rules/roster/sheets.js";
import { parseRulebook } from "../../rules/rulebook/parse.js";
import { TABLE_LIMITS, type TableFile } from "../../table/table.js";
import type { GameFlags } from "../lab-options.js";
import { notice, notices } from "../output.js";
import { besideFile, openBytes, readInput } from "./read.js";

export interface InputFile {
  /** What messages call it. */
  readonly name: string;
  /** Null for a built-in and for standard input, which cannot be written back. */
  readonly path: string | null;
  readonly builtin: Builtin | null;
  readonly bytes: Uint8Array;
}

/** The file of the roster or of a sheet, and how its rows are read. */
export interface InputTable extends InputFile {
  readonly file: TableFile;
  readonly spec: RowsSpec;
}

export interface LoadedGame {
  readonly game: Game;
  readonly rules: InputFile;
  readonly roster: InputTable;
  /** In the order of the rulebook's sheets. */
  readonly sheets: readonly InputTable[];
}

/** The rules and roster that a goals file names. The command line's options win over them. */
export interface NamedFiles {
  /** The path of the file that names them. */
  readonly by: string;
  readonly rules: string | null;
  readonly roster: string | null;
}

/** Reads the files that the options lead to, and says on standard error which they are. */
export async function loadGame(options: GameFlags, named?: NamedFiles): Promise<LoadedGame> {
  const edits = (options.set ?? []).map(parseSetting);
  const rounds = parseRounds(options.rounds);
  const measures = parseMeasures(options.measure ?? []);
  const rules = await readRules(options, named);
  const rulebook = parseRulebook(rules.bytes, { file: rules.name, measures, aim: options.aim });
  const source = await findRoster(options, named, rules, rulebook);
  const file = await openBytes(source.bytes, source.name, rosterSpec(rulebook, options).encoding);
  const sheets = await openSheets(rulebook, rules.builtin, { ...source, file }, options);
  const roster = readRosterWithSheets(rulebook, file, (each) => sheets.get(each)?.file, options);

  const tables = [...sheets.values()];
  const rulesName = rules.builtin ? `${rules.builtin.name} (built in)` : rules.name;
  const sheet = roster.sheet ? `, sheet ${quote(roster.sheet)}` : "";
  const rosterName = `${source.builtin ? "its sample" : source.name}${sheet}`;
  notices([
    `Rules: ${rulesName}. Roster: ${rosterName}, ${counted(roster.fighters.length, "fighter")}.`,
    ...roster.notices.map((line) => `${source.name}: ${line}`),
    ...roster.sheets.flatMap((each, at) => sheetLines(each, tables[at])),
  ]);
  const game = applyEdits(createGame(rulebook, roster, { rounds }), edits);
  const spec = rosterSpec(game.rulebook, options);
  return { game, rules, roster: { ...source, file, spec }, sheets: tables };
}

/** Those whose files are there. A file that holds several is read once, by whatever paths it goes. */
async function openSheets(
  rulebook: Rulebook,
  builtin: Builtin | null,
  roster: Omit<InputTable, "spec">,
  options: GameFlags,
): Promise<Map<SheetRules, InputTable>> {
  const files = new Map([[identityOf(roster.path), roster]]);
  const sheets = new Map<SheetRules, InputTable>();
  for (const rules of rulebook.sheets) {
    const written = sheetPath(rules, roster.file);
    const sample = builtin?.sheets.find(({ name }) => name === written);
    if (builtin && sample) {
      const source = builtinSource(builtin, sample.name, sample.text);
      const file = await openBytes(source.bytes, source.name);
      sheets.set(rules, { ...source, file, spec: sheetSpec(rules, file) });
      continue;
    }
    const path = written === null ? roster.path : besideFile(rulebook.file, written);
    const identity = identityOf(path);
    if (path !== null && !files.has(identity) && (rules.file !== null || existsSync(path))) {
      const source = await fileSource(path, "sheet", TABLE_LIMITS.fileBytes);
      const file = await openBytes(source.bytes, path, sheetEncoding(rules, options));
      files.set(identity, { ...source, file });
    }
    const found = files.get(identity);
    if (found) {
      sheets.set(rules, { ...found, spec: sheetSpec(rules, found.file, options) });
    }
  }
  return sheets;
}

/** The same for every path and link to one file. Where the system gives files no numbers, it is the path. */
function identityOf(path: string | null): string | null {
  const found = path !== null && existsSync(path) ? statSync(path, { bigint: true }) : null;
  return found?.ino ? `${found.dev}:${found.ino}` : path;
}

function sheetLines(
  { name, file, tab, rows, namedOnly, notices }: Sheet,
  { builtin }: InputFile,
): string[] {
  const source = builtin ? "its sample" : file;
  const place = tab === null ? source : `${source}, sheet ${quote(tab)}`;
  return [
    `Sheet ${name}: ${place}, ${counted(rows.length - namedOnly, "row")}.`,
    ...notices.map((line) => `${place}: ${line}`),
  ];
}

async function readRules(options: GameFlags, named?: NamedFiles): Promise<InputFile> {
  const given = options.rules ?? named?.rules ?? null;
  const inPlace = (path: string): string =>
    named && options.rules === undefined ? besideFile(named.by, path) : path;
  const path =
    given === null
      ? [inPlace(USUAL_FILES.rulebook), USUAL_FILES.rulebook].find(existsSync)
      : inPlace(given);
  const builtin = findBuiltin(given ?? (path ? "" : DEFAULT_BUILTIN));
  if (builtin) {
    return builtinSource(builtin, USUAL_FILES.rulebook, builtin.rulebook);
  }
  if (given !== null && !/[./\\]/.test(given) && !existsSync(inPlace(given))) {
    const names = BUILTINS.map(({ name }) => name);
    const hint = didYouMean(given, [
      ...names,
      ...[`${given}.yaml`].filter((file) => existsSync(inPlace(file))),
    ]);
    throw new WhoWinsError(
      "input",
      `${quote(given)} is neither a file nor a built-in rulebook (${listed(names, "or")}).${hint}`,
    );
  }
  return fileSource(path ?? USUAL_FILES.rulebook, "rulebook", LIMITS.rulebookBytes);
}

async function findRoster(
  options: GameFlags,
  named: NamedFiles | undefined,
  rules: InputFile,
  rulebook: Rulebook,
): Promise<InputFile> {
  const limit = TABLE_LIMITS.fileBytes;
  if (options.roster === "-") {
    if (process.stdin.isTTY) {
      notice("Paste the roster, then press Ctrl-D on a new line (on Windows, Ctrl-Z and Enter).");
    }
    const bytes = await readInput(null, "roster", limit);
    return { name: "standard input", path: null, builtin: null, bytes };
  }
  const given = options.roster ?? (named?.roster ? besideFile(named.by, named.roster) : null);
  if (given !== null) {
    return fileSource(given, "roster", limit);
  }
  if (rules.builtin) {
    return builtinSource(rules.builtin, USUAL_FILES.roster, rules.builtin.roster);
  }
  const path = besideFile(rules.name, rulebook.roster ?? USUAL_FILES.roster);
  if (rulebook.roster === null && !existsSync(path)) {
    throw new WhoWinsError(
      "input",
      `${printable(rules.name)} names no roster, and there is no ${USUAL_FILES.roster} beside it. Write one, with the headings ${["name", ...rulebook.stats.map(({ name }) => name)].join(",")} and a row for each fighter. Or name yours, with --roster or a line such as "roster: heroes.csv".`,
    );
  }
  return fileSource(path, "roster", limit);
}

async function fileSource(path: string, what: string, limit: number): Promise<InputFile> {
  return { name: path, path, builtin: null, bytes: await readInput(path, what, limit) };
}

function builtinSource(builtin: Builtin, file: string, text: string): InputFile {
  const bytes = new TextEncoder().encode(text);
  return { name: `${builtin.name}/${file}`, path: null, builtin, bytes };
}

/** A name may hold an equals sign, and no value does. */
function parseSetting(text: string): Edit {
  const equals = text.lastIndexOf("=");
  if (equals < 1) {
    throw new WhoWinsError(
      "input",
      `--set takes a name and a value, as in power=25 or Ogre.hp=60, not ${quote(text)}.`,
    );
  }
  return { target: text.slice(0, equals), to: text.slice(equals + 1) };
}

/** A formula may hold an equals sign, and no name does. */
function parseMeasures(texts: readonly string[]): Record<string, string> {
  const measures = new Map<string, string>();
  for (const text of texts) {
    const [, written, formula] = /^([^=<>!]+)=([^=].*)$/s.exec(text) ?? [];
    const name = written?.trim();
    if (!name) {
      throw new WhoWinsError(
        "input",
        `--measure takes a name and a formula, as in "dealt=foe.start.hp - foe.hp", not ${quote(text)}.`,
      );
    }
    if ([...measures.keys()].some((other) => fold(other) === fold(name))) {
      throw new WhoWinsError("input", `--measure is given ${quote(name)} twice.`);
    }
    measures.set(name, formula);
  }
  return Object.fromEntries(measures);
}

function parseRounds(text: string | undefined): number | null | undefined {
  if (text === undefined || /^\d+$/.test(text)) {
    return text === undefined ? undefined : Number(text);
  }
  if (text.toLowerCase() === "none") {
    return null;
  }
  throw new WhoWinsError("input", `--rounds takes a whole number or "none", not ${quote(text)}.`);
}
