import { lstat, readFile } from "node:fs/promises";
import { WhoWinsError } from "../../core/error.js";
import { listed } from "../../core/text.js";
import {
  type Builtin,
  builtinFiles,
  DEFAULT_BUILTIN,
  USUAL_FILES,
} from "../../rules/builtin-files.js";
import { builtinGame } from "../../rules/builtins.js";
import { RULEBOOK_SCHEMA } from "../../rules/rulebook/schema.js";
import { colours, printLines } from "../output.js";
import { writeFiles } from "../write-files.js";

interface Starter {
  readonly name: string;
  readonly about: string;
  readonly text: string;
}

const SCHEMA_FILE = "whowins.schema.json";

export async function run([name = DEFAULT_BUILTIN]: readonly string[]): Promise<void> {
  const builtin = builtinFiles(name);
  const files = startersOf(builtin);
  const missing = await notYetWritten(files);
  writeFiles(missing.map(({ name, text }) => ({ path: name, content: text, was: null })));

  const [first, second] = builtinGame(name).fighters;
  const pair = `${first.name} ${second.name}`;
  const nextSteps = [
    { name: `whowins fight ${pair}`, about: "Watch one fight." },
    { name: `whowins odds ${pair}`, about: "See how likely each is to win." },
    { name: "whowins tournament", about: "Find who is too strong, and who is useless." },
    { name: "whowins check", about: "Hold the game to its goals." },
  ];
  await printLines([
    `This folder now has your own copy of the ${builtin.name} game:`,
    ...inColumns(files),
    "",
    "Change anything in it, and try:",
    ...inColumns(nextSteps),
  ]);
}

function startersOf({ rulebook, roster, goals }: Builtin): Starter[] {
  return [
    {
      name: USUAL_FILES.rulebook,
      about: "The rules, with notes on how they work.",
      text: `# yaml-language-server: $schema=./${SCHEMA_FILE}\n${rulebook}`,
    },
    { name: USUAL_FILES.roster, about: "The fighters. Any spreadsheet opens it.", text: roster },
    { name: USUAL_FILES.goals, about: "What counts as fair.", text: goals },
    {
      name: SCHEMA_FILE,
      about: "Lets an editor complete the rulebook's keys.",
      text: `${JSON.stringify(RULEBOOK_SCHEMA, null, 2)}\n`,
    },
  ];
}

/** The files only work as a set, so one that is in the way stops them all. */
async function notYetWritten(files: readonly Starter[]): Promise<Starter[]> {
  const missing: Starter[] = [];
  const inTheWay: string[] = [];
  for (const file of files) {
    if (!(await lstat(file.name).catch(() => null))) {
      missing.push(file);
    } else if ((await readFile(file.name, "utf8").catch(() => null)) !== file.text) {
      inTheWay.push(file.name);
    }
  }
  if (inTheWay.length > 0) {
    throw new WhoWinsError(
      "input",
      `This folder already has ${listed(inTheWay, "and")}, so nothing was written. ` +
        "Run it in an empty folder.",
    );
  }
  return missing;
}

function inColumns(rows: readonly { name: string; about: string }[]): string[] {
  const width = Math.max(...rows.map(({ name }) => name.length));
  return rows.map(({ name, about }) => `  ${colours.cyan(name.padEnd(width))}  ${about}`);
}
