import { expect, test } from "vitest";
import { parseRoster } from "../../src/lab.js";
import { readTabs } from "../../src/table/open/workbook-tabs.js";
import { workbook, workbookParts, zipped } from "../table/workbook.js";
import { read, refusal, SIMPLE } from "./rules.js";

const HEADER = ["name", "hp", "crit"];

test("cells read as the spreadsheet shows them", () => {
  const rich = "<is><r><t>Big </t></r><r><t>&amp; &#128512;</t></r><rPh><t>guide</t></rPh></is>";
  const rows = [
    ["My monsters"],
    [],
    [null, ...HEADER],
    [null, "Zoë_x000D_", { xml: "<f>1.1*100</f><v>110.00000000000001</v>" }, 1.125],
    [null, { attributes: 't="inlineStr"', xml: rich }, "1,200", "60%"],
    [
      null,
      47,
      { attributes: 's="3"', xml: "<v>5</v>" },
      { attributes: 't="str"', xml: '<f>""</f><v></v>' },
    ],
  ];
  expect(read(workbook({ Sheet1: rows }))).toEqual([
    ["Zoë", 110, 1.125],
    ["Big & 😀", 1200, 0.6],
    ["47", 5, 0],
  ]);
});

test("a merged cell belongs to each of its rows", () => {
  const rows = [HEADER, ["A", 1, 0.5], ["B", 2], ["C", 3]];
  const after = '<mergeCells><mergeCell ref="C2:C3"/></mergeCells>';
  expect(read(workbook({ Sheet1: { rows, after } })).map(([, , crit]) => crit)).toEqual([
    0.5, 0.5, 0,
  ]);
});

test.each([
  [{ attributes: 's="1"', xml: "<v>45293</v>" }, "a date"],
  [{ attributes: 's="2"', xml: "<v>45293</v>" }, "a date"],
  [{ xml: "<f>B2/2</f>" }, "saved without its value"],
  [{ xml: "<f>B2/2</f><v/>" }, "saved without its value"],
  [{ attributes: 't="str"', xml: "<f>B2/2</f>" }, "saved without its value"],
  [{ attributes: 't="e"', xml: "<f>1/0</f><v>#DIV/0!</v>" }, "#DIV/0!"],
])("%j is explained, unless its column is ignored", (cell, cause) => {
  const { problems } = refusal(workbook({ Sheet1: [HEADER, ["A", 1, cell]] }));
  expect(problems).toMatchObject([
    { message: expect.stringContaining(cause), position: { line: 2, column: 3 } },
  ]);
  expect(read(workbook({ Sheet1: [HEADER, ["A", 1, 0, cell]] }))).toEqual([["A", 1, 0]]);
});

test("a cell merged across belongs to each of its columns, unless it is a heading", () => {
  const rows = [
    ["name", "hp", null, "crit"],
    ["A", 5],
    ["B", 2, null, 0.5],
  ];
  const after = '<mergeCells><mergeCell ref="B1:C1"/><mergeCell ref="B2:D2"/></mergeCells>';
  expect(read(workbook({ Sheet1: { rows, after } }))).toEqual([
    ["A", 5, 5],
    ["B", 2, 0.5],
  ]);
});

test("a line break in a formula's text is not shown as its code", () => {
  const name = { attributes: 't="str"', xml: "<v>Ant_x000d_\nKing</v>" };
  expect(read(workbook({ Sheet1: [HEADER, [name, 1]] }))).toEqual([["Ant King", 1, 0]]);
});

test("hidden rows and columns are marked, within the cells that hold anything", () => {
  const parts = workbookParts({ Sheet1: [HEADER, ["A", 1], ["Old Boss", 900]] });
  const path = "xl/worksheets/sheet0.xml";
  parts[path] = parts[path]
    .replace('<row r="3"', '$& hidden="1"')
    .replace("<sheetData>", '<cols><col min="3" max="16384" hidden="true"/></cols>$&');
  expect(readTabs(zipped(parts), "r.xlsx")).toMatchObject([
    { hiddenRows: [2], hiddenColumns: [2] },
  ]);
});

const CALCULATED = { xml: "<f>4*5</f><v>20</v>" };

// Beside an hp of 20. A program that cannot calculate stores 0, and may ask for a recalculation.
test.each([
  ["(B2-5*4)/2", 20, "asks", true],
  ["SUM(B2:B3,-20)", 20, "is silent", true],
  ["MAX(0,B2-30)", CALCULATED, "is silent", true],
  ["MAX(0,B2-30)", 20, "has a chain", true],
  ["-$B$2/4+1", 20, "asks", false],
  ["B2/4", 20, "is silent", false],
  ["SUM(B2:B3)", CALCULATED, "is silent", false],
  ["MAX(0,B2-10)", 20, "is silent", false],
  ["MAX(0,B2-10)", CALCULATED, "asks", false],
])("a stored 0 for %s beside %j, in a workbook that %s, loads: %s", (formula, hp, sign, loads) => {
  const parts = workbookParts({
    Sheet1: [HEADER, ["A", hp, { xml: `<f>${formula}</f><v>0</v>` }]],
  });
  const flag = `$&<calcPr fullCalcOnLoad="${sign === "asks"}"/>`;
  parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace("</sheets>", flag);
  if (sign === "has a chain") {
    const links = "xl/_rels/workbook.xml.rels";
    parts[links] = parts[links].replace(
      "</",
      '<Relationship Type="x/calcChain" Target="c.xml"/></',
    );
  }
  if (loads) {
    expect(read(zipped(parts))).toEqual([["A", 20, 0]]);
  } else {
    expect(refusal(zipped(parts)).message).toContain("hard recalculation");
  }
});

test("the sheet is the one named, or else the first that looks like a roster", () => {
  const book = workbook({
    Notes: [["Read me"]],
    Old: { rows: [HEADER, ["Stale", 9]], state: "hidden" },
    Heroes: [HEADER, ["A", 1]],
    "Big Monsters": [HEADER, ["B", 2]],
  });
  expect(parseRoster(book, SIMPLE)).toMatchObject({
    fighters: [{ name: "A" }],
    notices: [
      'The sheet in use is "Heroes", not "Big Monsters". Choose another with --sheet "Big Monsters".',
    ],
  });
  expect(read(book, SIMPLE, "big monsters")).toEqual([["B", 2, 0]]);
  expect(read(book, SIMPLE, "2")).toEqual([["Stale", 9, 0]]);
  expect(refusal(book, SIMPLE, "Heros").message).toContain('Did you mean "Heroes"?');
  expect(refusal("name,hp\nA,1", SIMPLE, "Heroes").message).toContain("just one table");
});

test.each([
  [{ "content.xml": "<a/>" }, "no sheet of cells"],
  [{ "Index/Document.iwa": "" }, "Numbers"],
  [{ "roster.csv": "name,hp" }, "zip archive"],
])("%j is told what to save as", (parts, kind) => {
  expect(refusal(zipped(parts)).message).toMatch(new RegExp(`${kind}.*as xlsx or CSV`));
});

test("a cut file or part is called damaged", () => {
  const parts = workbookParts({ Sheet1: [HEADER, ["A", 1234]] });
  expect(refusal(zipped(parts).subarray(0, -30)).message).toContain("damaged");
  const cut = { ...parts, "xl/sharedStrings.xml": "<sst><si><t>name</t></si>" };
  expect(refusal(zipped(cut)).message).toContain("damaged");
});

test("a workbook that unpacks to too much is refused, whatever size it claims", () => {
  const filler = `<x>${" ".repeat(1024 * 1024)}</x>`.repeat(129);
  const bomb = Buffer.from(workbook({ Sheet1: { rows: [HEADER], after: filler } }));
  expect(refusal(bomb)).toMatchObject({
    code: "limit",
    message: expect.stringContaining("128 MB"),
  });
  const sizeField = bomb.lastIndexOf("xl/worksheets/sheet0.xml") - 46 + 24;
  bomb.writeUInt32LE(100, sizeField);
  expect(refusal(bomb).message).toContain("a larger size than it states");
});
