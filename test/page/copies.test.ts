import { expect, test } from "vitest";
import { copyToKeep, copyToSend } from "../../src/rules/folder/copies.js";
import { gameOf, rulesOf, withFile } from "../../src/rules/folder/folder.js";
import { cellsOf, tablesOf } from "../../src/rules/folder/tables.js";
import { withCells } from "../../src/web/game-files/table-edits.js";
import { canonical } from "../../src/web/saved/workspace.js";

const RULES = "format: 1\nstats: { hp: , hit: }\nhealth: hp\nturn: foe.hp -= hit\n";
const ROWS = [
  ["name", "hp", "hit"],
  ["Ant", 10, 2],
  ["Ogre", 987, 9],
  ["Ogre Mage", 12, 3],
  ["Mage", 5, 4],
];
const TABS = [{ name: "Cast", hidden: false, rows: ROWS, hiddenRows: [2], notices: [] }];
const rules = (content: string) => ({ name: "whowins.yaml", content });
const folderWith = (text: string) => ({
  files: [rules(text), { name: "cast.xlsx", content: TABS }],
  roster: "cast.xlsx",
});
const holdsOgre = ({ folder }) => JSON.stringify(folder).includes("987");

test.each([
  [["Ogre Mage", "Ant"], false],
  [["ogremage(hp=3) x2", "Ant"], false],
  [["Ogre", "Mage"], true],
  [["Ogre Mage, Ogre", "Ant"], true],
])("a hidden row is sent only if it is itself named: %j", (sides, isSent) => {
  expect(holdsOgre(copyToSend(folderWith(RULES), sides))).toBe(isSent);
});

test("a hidden row that a build starts from is sent", () => {
  const builds = "builds:\n  Big: { from: Ogre, open: { hit: 1..3 } }\n";
  expect(holdsOgre(copyToSend(folderWith(RULES + builds), []))).toBe(true);
});

test.each([
  ["vars: { bag: { pile: gear, start: Ogre x2 } }", true],
  ["builds: { Kit: { from: Ant, open: { pet: [none, Ogre] } } }", true],
  ["builds: { Kit: { from: Ant, open: { pack: { size: 1, of: [Ogre] } } } }", true],
  ["builds: { Kit: { from: Ant, open: { pet: any } } }", false],
])("a sheet's hidden row is sent only if the rules name it: %s", (line, isSent) => {
  const text = RULES.replace("hit: }", "hit: , pet: { oneOf: gear }, pack: { anyOf: gear } }");
  const files = [
    rules(`${text}sheets: { gear: { file: gear.xlsx, stats: { hp: } } }\n${line}\n`),
    { name: "roster.csv", content: "name,hp,hit,pet,pack\nAnt,10,2,,\n" },
    { name: "gear.xlsx", content: TABS },
  ];
  expect(holdsOgre(copyToSend({ files }, []))).toBe(isSent);
});

test("a doubtful row that is sent does not join the whole roster", () => {
  const content = "name,hp,hit,notes\nAnt,10,2,shy\nBee,12,3,\n\nMax,30,1,\n";
  const folder = { files: [rules(RULES), { name: "roster.csv", content }] };
  expect(gameOf(folder).leftOut.doubts[0].message).toContain("Max");
  const { fighters, leftOut } = gameOf(copyToSend(folder, ["Max", "Ant"]).folder);
  expect(fighters.map(({ name }) => name)).toEqual(["Ant", "Bee"]);
  expect(leftOut.namedOnly.map(({ name }) => name)).toEqual(["Max"]);
});

test.each([
  ["rules that cannot be read", RULES, "format: ["],
  ["a missing column", RULES.replace("hit: }", "hit: , luck: }"), null],
])("the download of a game with %s shows no hidden row", (_, readable, typed) => {
  const folder = folderWith(readable);
  const copy = copyToKeep(withFile(folder, rules(typed ?? readable)), rulesOf(folder));
  expect(copy.folder.files[1].content).toBe("name,hp,hit\nAnt,10,2\nOgre Mage,12,3\nMage,5,4\n");
  expect(copy.leftOut).toContain('Left out of cast.xlsx, sheet "Cast": 1 hidden row.');
});

test("a hidden row stays hidden in the download of a game that lacks a sheet", () => {
  const folder = folderWith(`${RULES}sheets:\n  gear: { stats: { edge: } }\n`);
  const copy = copyToKeep(folder, rulesOf(folder)).folder;
  const mended = withFile(copy, { name: "gear.csv", content: "name,edge\nAxe,1\n" });
  expect(gameOf(mended).leftOut.namedOnly.map(({ name }) => name)).toEqual(["Ogre"]);
});

test("a workbook's number keeps its value in the download of a game that cannot be read", () => {
  const rows = [ROWS[0], ["Ant", 10, 1.125], ["Bee", 12, "0,5"]];
  const readable = RULES.replace("hit: }", "hit: { type: number } }");
  const folder = withFile(folderWith(readable.replace("hp: ,", "hp: , luck: ,")), {
    name: "cast.xlsx",
    content: [{ name: "Cast", hidden: false, rows, notices: [] }],
  });
  const mended = withFile(copyToKeep(folder, rulesOf(folder)).folder, rules(readable));
  expect(gameOf(mended).fighters.map(({ stats }) => stats[1])).toEqual([1.125, 0.5]);
});

test.each(["Infinity", "NaN"])("%s, typed in a workbook's cell, is saved as text", (text) => {
  const folder = folderWith(RULES);
  const table = cellsOf(folder, tablesOf(folder, rulesOf(folder))[0]);
  const content = withCells(TABS, table, [{ row: 1, column: 0, text }]);
  const saved = canonical("lab", withFile(folder, { name: "cast.xlsx", content }));
  expect(gameOf(JSON.parse(saved)).fighters[0].name).toBe(text);
});
