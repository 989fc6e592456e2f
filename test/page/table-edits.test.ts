import { expect, test } from "vitest";
import { openFile } from "../../src/table/open/open-file.js";
import { withCells, withoutColumn, withoutRow } from "../../src/web/game-files/table-edits.js";
import { defused } from "../../src/web/lab/files/downloads.js";

const tableIn = (text: string) => openFile(text, "test").table({ fit: () => 1 });

test.each([
  ['a,b,c\r\n1,"x,\ny",3\r\n4,5,6', "a,b,c\r\n4,5,6", "a,c\r\n1,3\r\n4,6", 1],
  [
    "Title\n\n| a | b |\n|---|--:|\n| 1 | 2 |\n| 3 | 4 |\n\nNotes\n",
    "Title\n\n| a | b |\n|---|--:|\n| 3 | 4 |\n\nNotes\n",
    "Title\n\n| a |\n|---|\n| 1 |\n| 3 |\n\nNotes\n",
    4,
  ],
  ["a | b | c\n--|--|--\n1 | 2 | 3\n", "a | b | c\n--|--|--\n", "a | c\n--|--\n1 | 3\n", 2],
])("a row or a column is removed from %j, and nothing else", (text, lessRow, lessColumn, row) => {
  expect(withoutRow(text, tableIn(text), row)).toBe(lessRow);
  expect(withoutColumn(text, tableIn(text), 1)).toBe(lessColumn);
});

test("Markdown tables that are read as one stay so when a heading is retyped", () => {
  const text = "|a|b|\n|-|-|\n|1|2|\n\n# More\n\n|a|b|\n|-|-|\n|3|4|\n";
  const edit = { row: 0, column: 1, text: "c" };
  expect(withCells(text, tableIn(text), [edit])).toBe(text.replaceAll("|b|", "|c|"));
});

test("a download guards what a spreadsheet would run, once, and leaves numbers alone", () => {
  const text = `name,hit\n=A1,+5\n"@b, c",-1.5\n'=safe,-\n`;
  expect(defused(text, tableIn(text))).toBe(`name,hit\n'=A1,+5\n"'@b, c",-1.5\n'=safe,-\n`);
});
