import { expect, test } from "vitest";
import { parseRoster } from "../../src/lab.js";
import { workbook } from "../table/workbook.js";
import { NEWT_AND_TOAD, noticesOf, POND, pond, read, refusal, rulesWith } from "./rules.js";

test.each<[string, string | Uint8Array, string]>([
  ["sideways", "Type,Newt,Toad\nHP,10,9\nHit,4,3", "Read sideways"],
  ["sideways under a blank corner", ",Newt,Toad\nHP,10,9\nHit,4,", "names in row 1"],
  ["sideways with the names last", "HP;10;9\nHit;4;3\nName;Newt;Toad", "names in row 3"],
  [
    "sideways below a title, with other rows",
    "Pond life\n\n,Side,Red,Blue\n,Unit,Newt,Toad\n,Size,small,small\n,HP,10,9\n\n,Hit,4,3",
    'Ignored the rows "Side" and "Size"',
  ],
  [
    "sideways with a column of totals",
    "Stat,Newt,Toad,Total\nHP,10,9,19\nHit,4,3,7",
    'column D ("Total")',
  ],
  [
    "sideways in a workbook",
    workbook({
      Pond: [
        [null, "Newt", "Toad"],
        ["hp", 10, 9],
        ["hit", 4],
      ],
    }),
    "Read sideways",
  ],
  ["names under a blank corner", ",HP,Hit\nNewt,10,4\nToad,9,3", "names from column A"],
  ["bars", "name|hp|hit|\nNewt|10|4|\nToad|9|3|", '"|" between'],
  ["Markdown", "| Name | HP | Hit |\n|:--|--:|:-:|\n| Newt | 10 | 4 |\n| Toad | 9 | |", "Markdown"],
  [
    "Markdown without outer bars",
    "Name | HP | Hit\r\n--- | --- | ---\r\nNewt | 10 | 4\r\nToad | 9 |",
    "Markdown",
  ],
  [
    "Markdown among prose",
    `# Pond\n\nName, HP and Hit | all are here.\n${"More.\n".repeat(200)}|**Name**|HP|Hit|\n|-|-|-|\n|[Newt](n.md)|\`10\`|4|\n\n|*Toad*|9|3|\n\nThat is | all.`,
    "Markdown",
  ],
  [
    "Markdown in parts, beside another table",
    "|Cost|Gold|\n|-|-|\n|Hut|3|\n\n|Name|HP|Hit|\n|-|-|-|\n|Newt|10|4|\n## Big\n|Name|HP|Hit|\n|-|-|-|\n|Toad|9|3|",
    "Markdown",
  ],
  ["Markdown in a list", "- |Name|HP|Hit|\n  |-|-|-|\n  |Newt|10|4|\n  |Toad|9|3|", "Markdown"],
  ["Markdown with one bar missing", "Name|HP|Hit|\n|-|-|-|\n|Newt|10|4|\n|Toad|9|3|", "Markdown"],
  ["sideways Markdown", " | Newt | Toad\n--|--|--\nHP | 10 | 9\nHit | 4 | 3", "Read sideways"],
  [
    "a table drawn in text",
    "+------+----+-----+\n| Name | HP | Hit |\n+------+----+-----+\n| Newt | 10 | 4   |\n+------+----+-----+\n| Toad | 9  | 3   |\n+------+----+-----+",
    "Markdown",
  ],
  [
    "cells copied from a spreadsheet",
    '\tName\tHP\tHit\r\n"a\nb"\tNewt\t10\t4\r\n\tToad\t9\t\r\n',
    "A (no heading)",
  ],
  [
    "a legend above",
    "Name,what it is called\nHP,its life\nHit,its blow\n\nName,HP,Hit\nNewt,10,4\nToad,9,3",
    "",
  ],
  ["sections with their own header", "Name,HP,Hit\nNewt,10,4\nToads,HP,Hit\nToad,9,3\n-,-,-", ""],
])("%s", (_, source, notice) => {
  expect(read(source, POND)).toEqual(NEWT_AND_TOAD);
  expect(noticesOf(source)).toContain(notice);
});

test("a legend on the first sheet does not displace the roster", () => {
  const book = workbook({
    Legend: [
      ["Name", "What it is called"],
      ["HP", "Its life"],
      ["Hit", "Its blow"],
    ],
    Pond: [
      ["Name", "HP"],
      ["Newt", 10],
    ],
  });
  expect(parseRoster(book, POND)).toMatchObject({ sheet: "Pond", notices: [] });
});

test.each([",", ";", "\t"])(
  "the line that a file with no header is given reads it, with %j",
  (separator) => {
    const text = "Newt,10,4\nToad,9,3\n".replaceAll(",", separator);
    const { message } = refusal(text, POND);
    expect(read(text, pond(message.slice(message.indexOf("roster: {"))))).toEqual(NEWT_AND_TOAD);
  },
);

test.each(["armour", "Armr", "Arm.", "Base armor", "armorClass", "AC"])(
  "the heading %j does not leave armor to its default",
  (heading) => {
    const text = `name,hp,${heading}\nKnight,10,4`;
    const rules = (keys: string, rest = "") =>
      rulesWith(`  hp:\n  armor: { default: 0, ${keys} }`, rest);
    const [, alias, line] = /`(aliases: .*)`.*(roster: .*)/.exec(refusal(text, rules("")).message);
    expect(read(text, rules(alias))).toEqual([["Knight", 10, 4]]);
    expect(parseRoster(text, rules("", line))).toMatchObject({
      fighters: [{ stats: [10, 0] }],
      notices: [],
    });
  },
);

test("a short heading is no slip for another, but initials are", () => {
  const rules = rulesWith("  hp:\n  mp: { default: 0 }\n  armorClass: { default: 0 }");
  expect(read("name,hp,xp\nA,1,2", rules)).toEqual([["A", 1, 0, 0]]);
  expect(refusal("name,hp,AC\nA,1,2", rules).message).toContain("aliases: [AC]");
});

test("tables side by side are refused for their repeated headings", () => {
  expect(refusal("Rank,1,,2,\nName,HP,Hit,HP,Hit\nNewt,14,4,18,6", POND).message).toContain(
    "the headings repeat",
  );
});

test("an encoding is named in the rulebook or as an option, for the roster and for a sheet", () => {
  const bytes = (text: string) => Buffer.from(text, "latin1");
  // The byte F1 is ñ in Western Europe, and ń in Central Europe.
  const roster = bytes("name,hp\nKo\xf1,1");
  const rules = pond(
    "roster: { encoding: windows-1250 }\nsheets: { gear: , arms: { encoding: latin2 } }",
  );
  const names = (sheet: string, encoding?: string) => {
    const sheets = { gear: bytes(sheet), arms: bytes("name\nBro\xf1") };
    const found = parseRoster(roster, rules, { sheets, encoding });
    return [found.fighters[0].name, ...found.sheets.map(({ rows }) => rows[0].name)];
  };
  expect(names("name\nBow")).toEqual(["Koń", "Bow", "Broń"]);
  expect(names("name\nLe\xf1a", "windows-1252")).toEqual(["Koñ", "Leña", "Broń"]);
  expect(() => pond("roster: { encoding: ansi }")).toThrow('There is no encoding "ansi"');
});

test("a problem in a sideways table is placed where it lies", () => {
  expect(refusal("Type,Newt,Toad\nHP,10,lots\nHit,4,3", POND).problems[0]).toEqual({
    message: 'Column C ("Toad"), row HP: "lots" is not a whole number of at least 1.',
    position: { file: "r.csv", line: 2, column: 3 },
  });
});

test("a value that splits in a sideways table refuses it all, since it moves every later one", () => {
  expect(() => parseRoster("Type,Newt,Toad\nHP,1,200,9\nHit,4,3", POND)).toThrow(
    "Row 2 has 4 cells",
  );
});

test("a table that reads both ways is refused until something says which", () => {
  const chart = (corner: string) => `${corner},hp,hit\nhp,1,2\nhit,3,4`;
  for (const corner of ["", "Versus"]) {
    expect(refusal(chart(corner), POND).message).toContain("could be a row or a column");
  }
  const upright = [
    ["hp", 1, 2],
    ["hit", 3, 4],
  ];
  expect(read(chart("Name"), POND)).toEqual(upright);
  expect(read(chart("Versus"), pond("roster: { name: Versus }"))).toEqual(upright);
});

test("Markdown tables with other headings are chosen as sheets are", () => {
  const text =
    "## Foot\n|Name|HP|\n|-|-|\n|A|1|\n\n**Horse:**\n|Name|HP|Pace|\n|-|-|-|\n|B \\| C|2|9|";
  expect(noticesOf(text)).toContain("--sheet Horse");
  expect(read(text, POND, "horse")).toEqual([["B | C", 2, 3]]);
});

test.each([
  ["roster: { name: Unit }", "Unit,HP,Hit\nNewt,10,4", "Newt"],
  [
    "roster: { name: [Name, Form] }",
    "Form,Name,HP\n,Newt,1\nGiant,Newt,2\n-,Toad,3",
    "Newt;Newt Giant;Toad",
  ],
  ["roster: { name: [Unit, HP] }", "Unit,Name,HP\nNewt,x,1", "Newt 1"],
  ["roster: { name: Kind, sheet: Marsh }", "Side,Red\nKind,Newt\nHP,1", "Newt"],
])("%s", (key, text, names) => {
  expect(read(text, pond(key)).map(([name]) => name)).toEqual(names.split(";"));
});

test("the class may have another heading, even that of the name", () => {
  const rules = (key: string) => rulesWith("  hp:", `${key}\nclasses: { Frog: , Big Frog: }`);
  const text = "Name,Size,Kind,HP\nA,Big,frog,1\nB,,frog,1";
  const classes = (key: string) => parseRoster(text, rules(key)).fighters.map((each) => each.class);
  expect(refusal(text, rules("")).message).toContain("roster: { class: Kind }");
  expect(classes("roster: { class: [Size, Kind] }")).toEqual([1, 0]);
  expect(classes("roster: { class: [Size, Kind], name: [Size, Kind] }")).toEqual([1, 0]);
});

test.each([
  ["", "#,Side,Monster,HP\n1,Red,Newt,10", "roster: { name: Monster }"],
  ["", "Id,Side,Who,HP\n1,Red,Newt,10\n2,Red,Toad,9", "roster: { name: Who }"],
  [
    "roster: my pond.csv",
    "Pet (common),HP\nNewt,10",
    'roster: { file: my pond.csv, name: "Pet (common)" }',
  ],
])("with %j and no column of names, the line that is suggested works", (key, text, line) => {
  expect(refusal(text, pond(key)).message.endsWith(line)).toBe(true);
  expect(read(text, pond(line))[0]).toEqual(["Newt", 10, 3]);
});

test.each([
  "https://docs.google.com/spreadsheets/d/1abc/edit#gid=0\n",
  '{"":"WARNING! DO NOT EDIT","doc_id":"1abc"}',
])("a link in place of a table is told the two steps", (text) => {
  expect(refusal(text).message).toMatch(/no network requests.*File > Download/);
});
