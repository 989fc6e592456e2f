import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { WhoWinsError } from "../../core/error.js";
import { printable, scriptSafe } from "../../core/text.js";
import { USUAL_FILES } from "../../rules/builtin-files.js";
import { locateTable } from "../../rules/roster/layout.js";
import { sheetPath } from "../../rules/roster/sheets.js";
import { decodeText } from "../../table/encoding.js";
import { isZip } from "../../table/format.js";
import { workbookTabs } from "../../table/open/workbook-tabs.js";
import type { Tab } from "../../table/table.js";
import { reasonFor } from "../files.js";
import type { LabOptions } from "../lab-options.js";
import type { InputTable } from "../load-game.js";
import { loadGoals } from "../load-goals.js";
import { notice, printLines } from "../output.js";
import { writeFiles } from "../write-files.js";

interface Options extends LabOptions {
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
  const work = hasGame ? await sharedWorkOf(options) : "";
  const html = readFileSync(PAGE, "utf8").replace(ENCLOSURE, () => ENCLOSURE + work);
  if (out !== undefined) {
    writePage(out, html);
    notice(printable(`Wrote ${out}.`));
    return;
  }
  // Some browsers keep saved work by the page's path, so that is the same each time.
  const path = hasGame ? join(cacheFolder(), "whowins.html") : PAGE;
  if (hasGame) {
    writePage(path, html);
  }
  const { href } = pathToFileURL(path);
  await printLines(["Opening the page. If no browser appears, open this address in one:", href]);
  spawn(OPENERS[process.platform] ?? "xdg-open", [href], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

function cacheFolder(): string {
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "whowins");
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    const problem = `Cannot make ${folder}: ${reasonFor(error)}. Write the page elsewhere with --out.`;
    throw new WhoWinsError("input", printable(problem));
  }
  return folder;
}

/** The game, in the format of the page's links: see web/work/shared-work.ts. */
async function sharedWorkOf(options: Options): Promise<string> {
  const { game, rules, roster, sheets, goals } = await loadGoals(options.goals, options);
  const rosterName = roster.path === null ? USUAL_FILES.roster : basename(roster.path);
  const tables = [roster, ...sheets];
  const names = [
    rosterName,
    ...game.rulebook.sheets.map((sheet) => sheetPath(sheet, roster.file) ?? rosterName),
  ];
  // Tables that share a workbook are one file.
  const tableFiles = tables.flatMap((table, at) => {
    const sharers = tables.filter(({ file }) => file === table.file);
    return sharers[0] === table ? { name: names[at], content: contentOf(sharers) } : [];
  });
  const files = [
    { name: USUAL_FILES.rulebook, content: game.rulebook.text },
    ...tableFiles,
    { name: USUAL_FILES.goals, content: goals?.text ?? "" },
  ];
  const content = {
    files,
    roster: rosterName === USUAL_FILES.roster ? undefined : rosterName,
    sheet: options.sheet,
    skipBadRows: options.skipBadRows,
  };
  const folder = rules.path === null ? "" : basename(dirname(resolve(rules.path)));
  const name = rules.builtin?.name ?? (game.rulebook.name || folder);
  const games = [{ view: "lab", name, content }];
  return scriptSafe(JSON.stringify({ format: 2, view: "lab", games }));
}

/** The page may be sent to others, so a workbook's sheets that the game does not use are emptied. */
function contentOf(tables: readonly InputTable[]): string | Tab[] {
  const [{ bytes, name }] = tables;
  if (!isZip(bytes)) {
    return decodeText(bytes).text.replace(/^\ufeff+/, "");
  }
  const used = tables.map(({ file, spec }) => locateTable(file, spec).table.sheet);
  return workbookTabs(bytes, name).map((tab) =>
    used.includes(tab.name) ? tab.read() : { name: tab.name, hidden: true, rows: [], notices: [] },
  );
}

function writePage(path: string, html: string): void {
  if (existsSync(path) && !/\.html?$/i.test(path) && !path.startsWith("/dev/")) {
    throw new WhoWinsError(
      "input",
      printable(
        `${path} exists and is not a page, so it was left alone. Give --out a name that ends in .html.`,
      ),
    );
  }
  writeFiles([{ path, content: html }]);
}
