import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { WhoWinsError } from "../../core/error.js";
import { printable, scriptSafe } from "../../core/text.js";
import { USUAL_FILES } from "../../rules/builtin-files.js";
import { readGrid } from "../../rules/roster/grid.js";
import type { LabOptions } from "../lab-options.js";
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
  const parcel = hasGame ? await parcelOf(options) : "";
  const html = (await readFile(PAGE, "utf8")).replace(ENCLOSURE, () => ENCLOSURE + parcel);
  if (out !== undefined) {
    writePage(out, html);
    notice(printable(`Wrote ${out}.`));
    return;
  }
  // Some browsers keep saved work by the page's path, so the plain page is opened where it lies.
  const path = hasGame ? join(await mkdtemp(join(tmpdir(), "whowins-")), "whowins.html") : PAGE;
  if (hasGame) {
    writePage(path, html);
  }
  const { href } = pathToFileURL(path);
  await printLines(["Opening the page. If no browser appears, open this address in one:", href]);
  spawn(OPENERS[process.platform] ?? "xdg-open", [href], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

/** The game, in the format of the page's saved work. */
async function parcelOf(options: Options): Promise<string> {
  const { game, roster, goals } = await loadGoals(options.goals, options);
  const lab = {
    rulebook: game.rulebook.text,
    roster: readGrid(roster.bytes, game.rulebook, { sheet: options.sheet }),
    goals: goals?.text ?? "",
  };
  return scriptSafe(JSON.stringify({ format: 1, view: "lab", work: { lab } }));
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
