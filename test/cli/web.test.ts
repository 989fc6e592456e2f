import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameOf } from "../../src/rules/folder/folder.js";
import { workbookParts, zipped } from "../table/workbook.js";
import { run, scratchFolder } from "./run.js";

const RULES = "format: 1\nstats: { hp: , hit: }\nhealth: hp\nturn: foe.hp -= hit\n";

/** What the page that `--out` writes encloses, and what the command says it left out. */
function sent(files: Record<string, string | Uint8Array>, ...args: string[]) {
  const cwd = scratchFolder({ "whowins.yaml": RULES, ...files });
  const { status, stderr } = run(["web", "--out", "page.html", ...args], { cwd });
  expect(status, stderr).toBe(0);
  const [, json] = /id="enclosed">(.*?)<\/script>/.exec(
    readFileSync(join(cwd, "page.html"), "utf8"),
  );
  expect(json).not.toMatch(/SECRET/i);
  expect(json).not.toContain(cwd);
  const game = gameOf(JSON.parse(json).games[0].content);
  const said = stderr.replace(/\s+/g, " ").match(/Left out (?!\d).*?\.(?= [LW])/g);
  return { game, fighters: game.fighters.map(({ name, stats }) => [name, ...stats]), said };
}

/** Rows that hold "#" are hidden, and so is the fourth column. */
function withHidden(sheets: Record<string, (string | number)[][]>) {
  const parts = workbookParts(sheets);
  Object.values(sheets).forEach((rows, sheet) => {
    const path = `xl/worksheets/sheet${sheet}.xml`;
    parts[path] = parts[path]
      .replace(/<row r="(\d+)"/g, (tag, row) =>
        rows[row - 1].includes("#") ? `${tag} hidden="1"` : tag,
      )
      .replace("<sheetData>", '<cols><col min="4" max="4" hidden="1"/></cols>$&');
  });
  return zipped(parts);
}

const ANN_AND_BOB = [
  ["Ann", 10, 3],
  ["Bob", 9, 4],
];

test("a page holds no hidden row, unread column or other sheet of a workbook", () => {
  const book = withHidden({
    Secret: [
      ["A secret title"],
      ["name", "hp", "hit", "Secret pay", "Notes"],
      ["Secret boss", 99, 9, "#"],
      ["Ann", 10, 3, 1200, "a secret"],
      ["Bob", 9, 4],
      ["A secret note"],
    ],
    "Secret plot": [["secret"]],
  });
  const { fighters, said } = sent({ "secret.xlsx": book }, "--roster", "secret.xlsx");
  expect(fighters).toEqual(ANN_AND_BOB);
  expect(said).toEqual([
    'Left out of secret.xlsx, sheet "Secret": the columns "Secret pay" and "Notes"; 1 hidden row; 1 bad row; 1 other row.',
    "Left out of secret.xlsx: 1 other sheet.",
  ]);
});

test.each([
  [
    "Markdown",
    "Secret prose\n\n|name|hp|hit|\n|-|-|-|\n|[Ann](secret.md)|10|3|\n|Bob|9|4 <!-- secret -->|\n\n|a|b|\n|-|-|\n|secret|1|\n",
    "",
  ],
  ["a sideways table", "name;Ann;Bob\nhp;10;9\nsecret;1;2\nhit;3;4\n", ""],
  ["a table with no header", "Ann,secret,10,3\nBob,secret,9,4\n", ", headings: [name, x, hp, hit]"],
  ["an ignored row", "name,hp,hit\nAnn,10,3\nCy,1,secret\nBob,9,4\n", ", ignoreRows: [Cy]"],
])("a page holds only what is read of %s", (_, text, keys) => {
  const rules = `${RULES}roster: { file: secret.txt${keys} }\n`;
  const { fighters, said } = sent({ "whowins.yaml": rules, "secret.txt": text });
  expect(fighters).toEqual(ANN_AND_BOB);
  expect(said).toHaveLength(1);
});

test("a number keeps its value without the unread row that showed its decimal mark", () => {
  const { fighters } = sent({
    "whowins.yaml": RULES.replace("hit: }", "hit: { type: number } }"),
    "roster.csv": "name;hp;hit\nAnn;1.200;1,125\nSecret;many;0,5\n",
  });
  expect(fighters).toEqual([["Ann", 1200, 1.125]]);
});

test("a hidden row is sent if the game names it", () => {
  const { game } = sent({
    "whowins.yaml":
      "format: 1\nroster: game.xlsx\nsheets: { gear: { stats: { hit: } } }\n" +
      "stats: { hp: , tool: { oneOf: gear } }\nhealth: hp\nturn: foe.hp -= tool.hit\n",
    "goals.yaml": "format: 1\ngoals:\n  - { match: Ann vs old  bob, wins: 1%.. }\n",
    "game.xlsx": withHidden({
      Cast: [
        ["name", "hp", "tool"],
        ["Ann", 5, "Pin"],
        ["Old Bob", 5, "Axe", "#"],
        ["Ol", 5, "Secret", "#"],
      ],
      Gear: [
        ["name", "hit"],
        ["Pin", 1],
        ["Axe", 4, "#"],
        ["Secret", 9, "#"],
      ],
    }),
  });
  expect([game.fighters, game.sheets[0].rows].map((rows) => rows.map(({ name }) => name))).toEqual([
    ["Ann"],
    ["Pin", "Axe"],
  ]);
  expect(game.leftOut.namedOnly.map(({ name }) => name)).toEqual(["Old Bob"]);
});

test("--out replaces a whowins page, and no other file", () => {
  const files = { "index.html": "<!doctype html><h1>Mine</h1>", "roster.csv": "name,hp" };
  const cwd = scratchFolder(files);
  for (const [name, text] of Object.entries(files)) {
    const { status, stderr } = run(["web", "--out", name], { cwd });
    expect([status, readFileSync(join(cwd, name), "utf8")]).toEqual([2, text]);
    expect(stderr).toContain("is not a whowins page");
  }
  for (const rules of ["d20", "conquest"]) {
    expect(run(["web", "--out", "page.html", "--rules", rules], { cwd }).status).toBe(0);
  }
});
