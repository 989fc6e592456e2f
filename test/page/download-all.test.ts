import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { loadGoals } from "../../src/cli/files/load-goals.js";
import { ifReadable } from "../../src/core/attempt.js";
import { copyToSend } from "../../src/rules/folder/copies.js";
import { contentIn, gameOf, rulesOf } from "../../src/rules/folder/folder.js";
import { cellsOf, tablesOf, withChoice } from "../../src/rules/folder/tables.js";
import { importFiles } from "../../src/web/game-files/import.js";
import { PASTED } from "../../src/web/game-files/placing.js";
import { withCells, withEditedFile, withoutRow } from "../../src/web/game-files/table-edits.js";
import { asCsv } from "../../src/web/lab/files/clipboard.js";
import { folderDownload } from "../../src/web/lab/files/downloads.js";
import { scratchFolder } from "../cli/run.js";
import { ods, odsRow, workbook } from "../table/workbook.js";

const cast = (seed: number) => [
  ["name", "hp", "gear", "notes"],
  ["Zoë", 10 + seed, "Axe", "=1+1"],
  ["-Bo, Jr", 1.125, "Pin", "two\nlines"],
  ["Cy", "0,5", "Axe", ""],
];
const gear = (seed: number) => [
  ["name", "hit"],
  ["Axe", seed + 0.125],
  ["Pin", "2,5"],
];
const delimited = (rows, separator: string) =>
  rows
    .map((cells) => `${cells.map((it) => `"${it}"`.replace(".", ",")).join(separator)}\r\n`)
    .join("");
const markdown = (title: string, [header, ...rows]) =>
  `# ${title}\n\n${[header, header.map(() => "---"), ...rows]
    .map((cells) => `|${cells.join("|").replace("\n", "<br>").replace(".", ",")}|\n`)
    .join("")}\n`;

/** The ways to save a table. Those with a second version in them need a choice of sheet. */
const FORMATS = {
  csv: (table, seed) => delimited(table(seed), ";"),
  md: (table, seed) => markdown("Now", table(seed)),
  xlsx: (table, seed) => workbook({ Sheet1: table(seed) }),
  "two.xlsx": (table, seed) => workbook({ Old: table(seed), "New: 2": table(seed + 1) }),
  "all.md": (_, seed) => markdown("Cast", cast(seed)) + markdown("Gear", gear(seed)),
  "all.xlsx": (_, seed) =>
    workbook({ Cast: cast(seed), Gear: gear(seed), Diary: [["Dear diary"]] }),
  "all.ods": (_, seed) =>
    ods({
      Gear: gear(seed)
        .map((it) => odsRow(it))
        .join(""),
      Cast: [...cast(seed), ["Hidden, Sr", 4, "Pin"]]
        .map((it, row) => odsRow(it, row === 4 ? 'table:visibility="collapse"' : ""))
        .join(""),
    }),
};

const rules = (roster: string, sheet: string) => `# My game
format: 1
${roster}stats: { hp: { type: number }, gear: { oneOf: gear } }
sheets:
  gear:${sheet}
health: hp
turn: foe.hp -= gear.hit`;
const STATS = "stats: { hit: { type: number } }";
const [CAST, GEAR] = [cast, gear].map((table) => FORMATS.csv(table, 0));

const STARTS = [
  { "whowins.yaml": rules("", ` { ${STATS} }`), "roster.csv": CAST, "gear.csv": GEAR },
  {
    "whowins.yaml": rules(
      "roster: data/roster.csv # here\n",
      `\n    ${STATS}\n    file: data/kit.csv`,
    ),
    "goals.yaml": "format: 1\nroster: data/roster.csv\n",
    "data/roster.csv": CAST,
    "data/kit.csv": GEAR,
  },
  {
    "whowins.yaml": rules(
      "roster:\n  file: game.ods\n  sheet: Cast\n",
      `\n    ${STATS}`,
    ).replaceAll("\n", "\r\n"),
    "game.ods": FORMATS["all.ods"](cast, 0),
  },
  {
    "whowins.yaml": rules(
      "roster: { sheet: 1, file: game.xlsx }\n",
      ` { file: game.xlsx, ${STATS}, sheet: Gear }`,
    ),
    "game.xlsx": FORMATS["all.xlsx"](cast, 0),
  },
  {
    "whowins.yaml": rules("roster: { file: cast.md, encoding: windows-1252 }\n", ` { ${STATS} }`),
    "cast.md": Buffer.from(FORMATS.md(cast, 0), "latin1"),
    "gear.csv": GEAR,
  },
];

const action = fc.record({
  kind: fc.constantFrom(
    "drop",
    "drop",
    "drop",
    "paste",
    "edit",
    "edit",
    "remove",
    "choose",
    "skip",
  ),
  table: fc.nat(1),
  stem: fc.constantFrom("roster", "gear", "game", "kit (1)", "Book 1"),
  format: fc.constantFrom(...Object.keys(FORMATS)),
  seed: fc.nat(8),
});

function after(folder, { kind, table: at, stem, format, seed }) {
  const tables = tablesOf(folder, rulesOf(folder));
  const [table, rows] = [tables[at], [cast, gear][at]];
  const content = contentIn(folder, table.file);
  const cells = content && cellsOf(folder, table);
  const edited = (to) => withEditedFile(folder, tables, { name: table.file, content: to });
  const taken = (file) => {
    const request = {
      folder,
      files: [{ ...file, encoding: "utf-8" }],
      open: table.id,
      sides: ["", ""],
    };
    const { misfit, folder: offered } = importFiles(request);
    const sheet = misfit?.sheets[seed % misfit.sheets.length];
    return misfit ? (sheet ? importFiles({ ...request, sheet }).folder : folder) : offered;
  };
  const last = cells?.rows.findLastIndex(({ length }) => length > 0);
  const does = {
    drop: () =>
      taken({ name: `${stem}.${format.split(".").at(-1)}`, source: FORMATS[format](rows, seed) }),
    paste: () => taken({ name: PASTED, source: asCsv(delimited(rows(seed), "\t")) }),
    edit: () =>
      cells &&
      edited(withCells(content, cells, [{ row: last, column: 1, text: `${seed + 1},25` }])),
    remove: () => cells && at === 0 && seed < 3 && edited(withoutRow(content, cells, last)),
    choose: () =>
      typeof content === "object" &&
      withChoice(folder, table, table.file, content[seed % content.length].name),
    skip: () => ({ ...folder, skipBadRows: seed % 2 === 0 }),
  };
  const next = does[kind]() || folder;
  // A step that leaves no game to compare is undone.
  return ifReadable(() => gameOf(next)) ? next : folder;
}

function unpacked(...layers: Record<string, string | Uint8Array>[]) {
  const cwd = scratchFolder();
  for (const [path, content] of layers.flatMap(Object.entries)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  return cwd;
}

/** All that a game's figures come from, besides its scripts. */
const valuesOf = (game) => [game.fighters, game.sheets[0].rows];
const asidesOf = ({ leftOut }) => [
  leftOut.skipBadRows,
  leftOut.namedOnly,
  leftOut.badRows.map(({ name }) => name),
];

test("after any drops, pastes, edits and choices of sheet, the command reads the page's game", async () => {
  const quiet = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const runs = fc.array(action, { maxLength: 7, size: "max" });
  const property = fc.asyncProperty(fc.constantFrom(...STARTS), runs, async (start, actions) => {
    const files = Object.entries(start).map(([path, source]) => ({
      name: path.split("/").at(-1),
      source,
    }));
    const opened = importFiles({ folder: { files: [] }, files, open: "roster", sides: ["", ""] });
    const folder = actions.reduce(after, opened.folder);
    const shown = gameOf(folder);

    const zip = unzipSync(folderDownload("game", folder, rulesOf(folder)).bytes);
    for (const cwd of [unpacked(zip), unpacked(start, zip)]) {
      const { game } = await loadGoals(undefined, { rules: join(cwd, "whowins.yaml") });
      expect([valuesOf(game), asidesOf(game)]).toEqual([valuesOf(shown), asidesOf(shown)]);
      expect(readFileSync(join(cwd, "whowins.yaml"), "utf8")).toMatch(/^# My game\s+format: 1/);
    }
    expect(Object.keys(zip).filter((name) => /\.(xlsx|ods)$/.test(name))).toEqual([]);

    const sent = copyToSend(folder, []).folder;
    expect(valuesOf(gameOf(sent))).toEqual(valuesOf(shown));
    expect(JSON.stringify(sent)).not.toMatch(/notes|diary|Hidden/);
  });
  await fc.assert(property, { seed: 21, numRuns: 60 }).finally(() => quiet.mockRestore());
});

test("a workbook that a release saved under the name of a CSV file does not come back under it", () => {
  const files = [
    { name: "whowins.yaml", content: STARTS[0]["whowins.yaml"] },
    { name: "roster.csv", content: CAST },
    { name: "gear.csv", content: [{ name: "Kit", hidden: false, rows: gear(1), notices: [] }] },
  ];
  const zip = unzipSync(folderDownload("game", { files }, rulesOf({ files })).bytes);
  expect(Object.keys(zip)).toEqual(["whowins.yaml", "roster.csv", "gear - Kit.csv"]);
  expect(Buffer.from(zip["gear - Kit.csv"]).toString()).toBe(
    '\ufeffname,hit\nAxe,1.1250\nPin,"2,5"\n',
  );
});
