import fc from "fast-check";
import { expect, test } from "vitest";
import { readCsv } from "../../src/table/text/csv.js";
import { csvLine } from "../../src/table/text/write.js";

const rowsOf = (text: string) =>
  readCsv(text, { file: "t.csv", fit: ([row]) => Number(row[0] === "h") }).rows;

test.each([
  ['"a,b","say ""hi""","two\r\nlines"', ["a,b", 'say "hi"', "two\r\nlines"]],
  ['a, "b,c" ,', ["a", "b,c", ""]],
  ['"Big" Joe,6" nail', ['"Big" Joe', '6" nail']],
  ["'+3,'Tis,''=x", ["+3", "'Tis", "'=x"]],
])("reads the row %j", (row, cells) => {
  expect(rowsOf(`h,i\n${row}\n`)).toEqual([["h", "i"], cells]);
});

test("a quote that never closes spoils one cell and swallows no row", () => {
  expect(rowsOf('h,i\n"a,1\nb,2')).toEqual([
    ["h", "i"],
    [{ shown: '"a', problem: expect.stringContaining("none closes it") }, "1"],
    ["b", "2"],
  ]);
});

test("text that starts like a formula is guarded, and numbers are not", () => {
  expect(csvLine(["=1+1", "+3", "-x", "@a", "a;=b", -2, 0.5, null, "ok"])).toBe(
    `'=1+1,'+3,'-x,'@a,"a;=b",-2,0.5,,ok`,
  );
});

test("whatever is written reads back unchanged", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a1 ,;\t\"'=+-@\r\né") });
  fc.assert(
    fc.property(fc.array(text, { minLength: 1 }), fc.constantFrom(",", ";"), (cells, separator) => {
      expect(rowsOf(`h${separator}i\n${csvLine(cells, separator)}\n`)[1]).toEqual(cells);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
