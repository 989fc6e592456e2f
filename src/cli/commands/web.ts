import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { WhoWinsError } from "../../core/error.js";
import { printable, scriptSafe } from "../../core/text.js";
import { USUAL_FILES } from "../../rules/builtin-files.js";
import { copyToSend } from "../../rules/folder/copies.js";
import type { FileContent, LabFolder } from "../../rules/folder/folder.js";
import { locateTable } from "../../rules/layout/layout.js";
import { sheetEncoding, sheetPath } from "../../rules/roster/sheets.js";
import { decodeFile } from "../../table/encoding.js";
import { isZip } from "../../table/format.js";
import { workbookTabs } from "../../table/open/workbook-tabs.js";
import type { InputTable, LoadedGame } from "../files/load-game.js";
import { loadGoals } from "../files/load-goals.js";
import { besideFile, reasonFor } from "../files/read.js";
import { writeFiles } from "../files/write-files.js";
import type { GameFlags } from "../lab-options.js";
import { notices, printLines } from "../output.js";

interface Options extends GameFlags {
  readonly out?: string;
  readonly goals?: string;
}

// This file is built into dist/chunks.
const PAGE = fileURLToPath(new URL("../whowins.html", import.meta.url));
const ENCLOSURE = '<script type="application/json" id="enclosed">';
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

export async function run(_: readonly string[], options: Options): Promise<void> {
  const { out, rules, roster, goals } = options;
  const hasGame = (rules ?? roster ?? goals) !== undefined || existsSync(USUAL_FILES.rulebook);
  const loaded = hasGame ? await loadGoals(goals, options) : null;
  const folder = loaded && folderForPage(loaded, loaded.goals?.text ?? "", options);
  const enclosing = (content: LabFolder | null | undefined): object => ({
    format: 3,
    view: content ? "lab" : "",
    games: loaded ? [{ view: "lab", name: nameOf(loaded), content }] : [],
  });
  if (out === undefined) {
    await openPage({ ...enclosing(folder), disk: loaded ? sourceOf(loaded) : undefined });
    return;
  }
  const copy = folder && copyToSend(folder, []);
  writePage(out, copy && enclosing(copy.folder));
  notices([...(copy?.leftOut ?? []), `Wrote ${out}.`]);
}

/**
 * Firefox keeps saved games by the page's path, so that is the same each time. It is in plain sight
 * in the home folder, since a snap browser may read no hidden folder there, and neither /tmp nor /usr.
 */
async function openPage(enclosed: object): Promise<void> {
  const path = join(homedir(), "whowins-page", "whowins.html");
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  } catch (error) {
    const problem = `Cannot make ${dirname(path)}: ${reasonFor(error)}. Write the page elsewhere with --out.`;
    throw new WhoWinsError("input", printable(problem));
  }
  // Earlier releases opened these. Each must hold a page that can hand over the games saved there.
  const cache = join(
    process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
    "whowins",
    "whowins.html",
  );
  const cached = existsSync(cache) && isReplaceable(cache) ? [cache] : [];
  const earlierPages = [...cached, PAGE].map((it) => pathToFileURL(it).href);
  const isMoving = cached.length > 0 && !existsSync(path);
  if (isMoving) {
    writePage(cache, null);
  }
  writePage(path, { ...enclosed, earlierPages });

  const { href } = pathToFileURL(path);
  await printLines(["Opening the page. If no browser appears, open this address in one:", href]);
  if (isMoving) {
    notices([
      "The page has moved. In Firefox, its list of games leads to those that you saved before.",
    ]);
  }
  spawn(OPENERS[process.platform] ?? "xdg-open", [href], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

function folderForPage(loaded: LoadedGame, goals: string, options: Options): LabFolder {
  const { game, roster, sheets } = loaded;
  const { rulebook } = game;
  const rosterName = usualRoster(loaded) ?? basename(roster.path ?? USUAL_FILES.roster);
  const tables = [roster, ...sheets];
  const names = [
    rosterName,
    ...rulebook.sheets.map((it) => sheetPath(it, roster.file) ?? rosterName),
  ];
  const encodings = [
    roster.spec.encoding,
    ...rulebook.sheets.map((it) => sheetEncoding(it, options)),
  ];
  // Tables that share a workbook are one file.
  const tableFiles = tables.flatMap((table, at) => {
    const sharers = tables.filter(({ file }) => file === table.file);
    return sharers[0] === table
      ? { name: names[at], content: usedContent(sharers, encodings[at]) }
      : [];
  });
  return {
    files: [
      { name: USUAL_FILES.rulebook, content: rulebook.text },
      ...tableFiles,
      { name: USUAL_FILES.goals, content: goals },
    ],
    roster: rosterName === USUAL_FILES.roster ? undefined : rosterName,
    sheet: options.sheet,
    skipBadRows: options.skipBadRows,
  };
}

/** The roster's path as the rules give it, unless another file was read in its place. */
function usualRoster({ game, rules, roster }: LoadedGame): string | null {
  const path = game.rulebook.roster ?? USUAL_FILES.roster;
  return roster.path === besideFile(rules.name, path) ? path : null;
}

/** A browser stores little, so a workbook's sheets that the game does not use are emptied. */
function usedContent(tables: readonly InputTable[], encoding: string | undefined): FileContent {
  const [{ bytes, name }] = tables;
  if (!isZip(bytes)) {
    return decodeFile(bytes, name, encoding);
  }
  const used = tables.map(({ file, spec }) => locateTable(file, spec).table.sheet);
  return workbookTabs(bytes, name).map((tab) =>
    used.includes(tab.name) ? tab.read() : { name: tab.name, hidden: true, rows: [], notices: [] },
  );
}

function nameOf({ game, rules: { builtin, path } }: LoadedGame): string {
  return builtin?.name ?? (game.rulebook.name || basename(dirname(resolve(path ?? ""))));
}

/** The files that were read, by which the page knows a later version of the game. */
function sourceOf(loaded: LoadedGame): string | undefined {
  const { rules, roster } = loaded;
  const paths = [rules.path, usualRoster(loaded) ? null : roster.path].filter((it) => it !== null);
  const home = homedir() + sep;
  const short = (path: string): string =>
    path.startsWith(home) ? `~${sep}${path.slice(home.length)}` : path;
  return paths.map((path) => short(resolve(path))).join(" and ") || undefined;
}

/** What is enclosed is in the format of the page's links, which the page's own schema gives. */
function writePage(path: string, enclosed: object | null): void {
  if (!isReplaceable(path)) {
    const problem = `${path} exists and is not a whowins page, so it was left alone. Give --out another name.`;
    throw new WhoWinsError("input", printable(problem));
  }
  const json = enclosed ? scriptSafe(JSON.stringify(enclosed)) : "";
  const content = readFileSync(PAGE, "utf8").replace(ENCLOSURE, () => ENCLOSURE + json);
  writeFiles([{ path, content }]);
}

/** Whether nothing but a whowins page would be lost by writing there. */
function isReplaceable(path: string): boolean {
  try {
    const text = statSync(path).isFile() ? readFileSync(path, "utf8") : "";
    return text === "" || (/^<!doctype html>/i.test(text) && text.includes(ENCLOSURE));
  } catch {
    // Writing will say why it cannot be reached, unless it is simply not there.
    return !existsSync(path);
  }
}
