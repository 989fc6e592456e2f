import { expect, test } from "vitest";
import { parseRoster } from "../../src/lab.js";
import { readTabs } from "../../src/table/open/workbook-tabs.js";
import { ods, odsRow } from "../table/workbook.js";
import { read, refusal, SIMPLE } from "./rules.js";

const HEADER = odsRow(["name", "hp", "crit"]);
const cell = (attributes: string, inside = "") =>
  `<table:table-cell ${attributes}>${inside}</table:table-cell>`;
const blanks = (count: number) => `<table:table-cell table:number-columns-repeated="${count}"/>`;

test("cells read as their values, wherever runs of equal cells put them", () => {
  const comment = "<office:annotation><text:p>a comment</text:p></office:annotation>";
  const name = `${comment}<text:p>Big<text:s/><text:span>&amp; old</text:span></text:p><text:p>Newt</text:p>`;
  const book = ods({
    Pond:
      odsRow([blanks(1024)], 'table:number-rows-repeated="3"') +
      `<table:table-header-rows>${odsRow([blanks(2), "name", "hp", "crit"])}</table:table-header-rows>` +
      odsRow([blanks(2), cell('office:value-type="string"', name), 1200, 1.125, blanks(16_000)]) +
      odsRow([
        blanks(2),
        "Twin",
        cell('office:value-type="float" office:value="2" table:number-columns-repeated="2"'),
      ]) +
      odsRow([blanks(2), "Lucky", "3", cell('office:value-type="percentage" office:value="0.6"')]) +
      odsRow([blanks(1024)], 'table:number-rows-repeated="1048569"'),
  });
  const fighters = [
    ["Big & old Newt", 1200, 1.125],
    ["Twin", 2, 2],
    ["Lucky", 3, 0.6],
  ];
  expect(read(book)).toEqual(fighters);
  const stored = JSON.parse(JSON.stringify(readTabs(book, "pond.ods")));
  expect(read(stored)).toEqual(fighters);
});

test("merged cells, hidden rows and hidden sheets are as in xlsx", () => {
  const merged = cell(
    'office:value-type="float" office:value="5" table:number-columns-spanned="2" table:number-rows-spanned="2"',
  );
  const covered = "<table:covered-table-cell/>";
  const book = ods(
    {
      Old: HEADER + odsRow(["Stale", 1]),
      Pond:
        HEADER +
        odsRow(["A", merged, covered]) +
        odsRow(["B", covered, covered], 'table:visibility="collapse"'),
    },
    '<style:style style:name="Old"><style:table-properties table:display="false"/></style:style>',
  );
  expect(readTabs(book, "pond.ods")[1]).toMatchObject({
    rows: [
      ["name", "hp", "crit"],
      ["A", 5, 5],
      ["B", 5, 5],
    ],
    hiddenRows: [2],
  });
  expect(parseRoster(book, SIMPLE).sheet).toBe("Pond");
  expect(parseRoster(book, SIMPLE, { sheet: "old" }).fighters[0].name).toBe("Stale");
});

test('a formula that gives "" is a blank', () => {
  const blank = cell('table:formula="of:=IF([.B2]&gt;1;2;&quot;&quot;)"', "<text:p/>");
  expect(read(ods({ Pond: HEADER + odsRow(["A", 1, blank]) }))).toEqual([["A", 1, 0]]);
});

test.each([
  [
    cell('table:formula="of:=SUM([.B2:.B3])" office:value-type="float" office:value="0"'),
    "stored as 0",
  ],
  [
    cell('office:value-type="date" office:date-value="2026-01-02"', "<text:p>1/2</text:p>"),
    "a date",
  ],
  [cell('table:formula="of:=[.B2]/2"'), "without its value"],
  [
    cell(
      'table:formula="of:=1/0" office:value-type="string" office:string-value="" calcext:value-type="error"',
      "<text:p>#DIV/0!</text:p>",
    ),
    "#DIV/0!",
  ],
])("%s is explained", (xml, cause) => {
  expect(refusal(ods({ Pond: HEADER + odsRow(["A", 1, xml]) })).message).toContain(cause);
});

test.each([
  [odsRow(["A", 1], 'table:number-rows-repeated="99999999999"'), "1,048,576 rows"],
  [odsRow([blanks(20_000), "A"]), "16,384 columns"],
  [odsRow(["A"], 'table:number-rows-repeated="-1"'), "damaged"],
])("a small file that stands for too much is refused", (row, message) => {
  expect(refusal(ods({ Pond: HEADER + row })).message).toContain(message);
});
