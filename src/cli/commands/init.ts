import { lstat, readFile } from "node:fs/promises";
import { sep } from "node:path";
import { WhoWinsError } from "../../core/error.js";
import { counted, listed, printable, quote } from "../../core/text.js";
import { builtinFiles, DEFAULT_BUILTIN, USUAL_FILES } from "../../rules/builtin-files.js";
import { draftRulebook } from "../../rules/draft/draft.js";
import { builtinGame } from "../../rules/game/builtins.js";
import { RULEBOOK_SCHEMA } from "../../rules/rulebook/schema.js";
import { encodingNamed } from "../../table/encoding.js";
import { TABLE_LIMITS } from "../../table/table.js";
import { openBytes, readInput } from "../files/read.js";
import { writeFiles } from "../files/write-files.js";
import { colours, outputWidth, printLines } from "../output.js";
import { proseLines } from "../table.js";
import { galleryLines, showcaseCommand } from "../views/gallery.js";
import { wrap } from "../width.js";

interface Starter {
  readonly name: string;
  readonly about: string;
  readonly text: string;
}

interface Options {
  readonly from?: string;
  readonly sheet?: string;
  readonly encoding?: string;
  readonly headings?: string;
  readonly health?: string;
  readonly cards?: boolean;
  readonly list?: boolean;
}

const FROM_FLAGS = ["sheet", "encoding", "headings", "health", "cards"] as const;

const MAY_BE_CARDS =
  "Each row is a fighter. For cards that are played from a deck, delete whowins.yaml and add --cards.";

const SCHEMA: Starter = {
  name: "whowins.schema.json",
  about: "Lets an editor complete the rulebook's keys.",
  text: `${JSON.stringify(RULEBOOK_SCHEMA, null, 2)}\n`,
};

export async function run([name]: readonly string[], options: Options): Promise<void> {
  const { from, list } = options;
  if (list) {
    if (name !== undefined) {
      throw new WhoWinsError(
        "input",
        `Start from ${quote(name)} or --list the games, but not both.`,
      );
    }
    return printLines(galleryLines());
  }
  if (from !== undefined && name !== undefined) {
    throw new WhoWinsError(
      "input",
      `Start from the built-in ${quote(name)} or --from a file, but not both.`,
    );
  }
  const flag = FROM_FLAGS.find((name) => options[name] !== undefined);
  if (from === undefined && flag) {
    throw new WhoWinsError("input", `--${flag} is for the spreadsheet that --from names.`);
  }
  await (from === undefined ? copyBuiltin(name ?? DEFAULT_BUILTIN) : startFrom(from, options));
}

async function copyBuiltin(name: string): Promise<void> {
  const builtin = builtinFiles(name);
  const files = [
    rulebookFile(builtin.rulebook, "The rules, with notes on how they work."),
    {
      name: USUAL_FILES.roster,
      about: "The fighters. Any spreadsheet opens it.",
      text: builtin.roster,
    },
    ...builtin.sheets.map((sheet) => ({ ...sheet, about: "A sheet whose rows the roster names." })),
    { name: USUAL_FILES.goals, about: "What counts as fair.", text: builtin.goals },
    SCHEMA,
  ];
  await writeStarters(files, "Run it in an empty folder.");
  await printLines([
    `This folder now has your own copy of the ${builtin.name} game:`,
    ...inColumns(files),
    "",
    ...proseLines(builtin.showcase.question),
    `  ${colours.cyan(showcaseCommand(builtin.showcase))}`,
    "",
    "Change anything in it, and try:",
    ...inColumns([
      ...firstCommands(builtinGame(name).fighters.map((fighter) => fighter.name)),
      { name: "whowins tournament", about: "Find who is too strong, and who is useless." },
      { name: "whowins check", about: "Hold the game to its goals." },
    ]),
  ]);
}

async function startFrom(
  path: string,
  { sheet, encoding, headings, health, cards }: Options,
): Promise<void> {
  if (path === "-") {
    throw new WhoWinsError("input", "--from needs a file, which the rulebook will name.");
  }
  const given = headings?.split(",").map((heading) => heading.trim());
  if (given?.includes("")) {
    throw new WhoWinsError(
      "input",
      "--headings names each column, as in --headings Name,HP,Attack.",
    );
  }
  const bytes = await readInput(path, "spreadsheet", TABLE_LIMITS.fileBytes);
  const draft = draftRulebook(await openBytes(bytes, path, encoding), {
    path: path.replaceAll(sep, "/"),
    sheet,
    encoding: encoding === undefined ? undefined : encodingNamed(encoding),
    headings: given,
    health,
    cards,
  });
  const { text, decks, rows, fighters } = draft;
  const notes = [...draft.notes, ...(draft.mayBeCards ? [MAY_BE_CARDS] : [])];
  const files = [
    rulebookFile(text, "The stats, and a turn for you to replace."),
    ...(decks
      ? [{ name: decks.name, about: "Each player's life and deck.", text: decks.content }]
      : []),
    SCHEMA,
  ];
  const width = Math.min(100, outputWidth());
  await writeStarters(files, "Move that aside, or run this in another folder.");
  await printLines([
    ...proseLines(
      `This folder now has rules for ${path}, with its ${counted(rows, decks ? "card" : "fighter")}:`,
    ),
    ...inColumns(files),
    "",
    "Check what was guessed:",
    ...notes.flatMap((note) =>
      wrap(printable(note), width - 4).map((line, at) => `${at === 0 ? "  " : "    "}${line}`),
    ),
    "",
    "Then try:",
    ...inColumns([
      ...firstCommands(fighters),
      ...(decks
        ? [
            {
              name: `whowins build --against ${pairOf(fighters)[1]}`,
              about: "Find the card to add.",
            },
          ]
        : []),
      ...(draft.hasPrices
        ? [
            { name: "whowins build", about: "Find the strongest team." },
            { name: "whowins price", about: "Find what each should cost." },
          ]
        : []),
    ]),
  ]);
}

function rulebookFile(text: string, about: string): Starter {
  return {
    name: USUAL_FILES.rulebook,
    about,
    text: `# yaml-language-server: $schema=./${SCHEMA.name}\n${text}`,
  };
}

/** Two of the names, as they are typed. It prefers those that every shell takes as they are, or in double quotes. */
function pairOf(names: readonly string[]): string[] {
  const typable = names.filter((name) => /^[\p{L}\p{N}][^"`$!%\\]*$/u.test(name));
  const [first = "FIRST", second = typable[0] ?? "SECOND"] = typable;
  return [first, second].map((name) => (/^[\p{L}\p{N}_-]+$/u.test(name) ? name : `"${name}"`));
}

function firstCommands(names: readonly string[]): { name: string; about: string }[] {
  const pair = pairOf(names).join(" ");
  return [
    { name: `whowins fight ${pair}`, about: "Watch one fight." },
    { name: `whowins odds ${pair}`, about: "See how likely each is to win." },
  ];
}

/** The files are of use only as a set, so one that is in the way stops them all. */
async function writeStarters(files: readonly Starter[], remedy: string): Promise<void> {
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
      `This folder already has ${listed(inTheWay, "and")}, so nothing was written. ${remedy}`,
    );
  }
  writeFiles(missing.map(({ name, text }) => ({ path: name, content: text, was: null })));
}

function inColumns(rows: readonly { name: string; about: string }[]): string[] {
  const width = Math.max(...rows.map(({ name }) => name.length));
  return rows.map(({ name, about }) => `  ${colours.cyan(name.padEnd(width))}  ${about}`);
}
