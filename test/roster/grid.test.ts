import { expect, test } from "vitest";
import { readGrid, writeGrid } from "../../src/rules/roster/grid.js";
import { workbook } from "../table/workbook.js";
import { read, refusal, SIMPLE } from "./rules.js";

test("a grid has no titles, blank rows or blank columns, and its problems map to its cells", () => {
  const grid = readGrid("Title\n\n\tname\thp\tnote\n\tA\t3\n\n\tB\tlots\tbig\n", SIMPLE);
  expect(grid).toEqual({
    header: ["name", "hp", "note"],
    rows: [
      ["A", "3", ""],
      ["B", "lots", "big"],
    ],
    separator: ",",
  });
  expect(refusal(writeGrid(grid)).problems[0].position).toMatchObject({ line: 3, column: 2 });
});

test("a table for other rules still opens", () => {
  expect(readGrid("Title\nwho;power\nA;3", SIMPLE)).toMatchObject({
    header: ["who", "power"],
    rows: [["A", "3"]],
  });
});

test.each([
  "name;hp;crit\nA;1.200;0",
  "name\thp\tcrit\nA\t1200\t0,5\nB\t1\t1,125",
  workbook({
    Sheet1: [
      ["name", "hp", "crit"],
      ["A", 1200, 1.125],
    ],
  }),
])("a roster means the same after passing through a grid", (source) => {
  expect(read(writeGrid(readGrid(source, SIMPLE)))).toEqual(read(source));
});

test("a download runs no formula, and reads back unchanged", () => {
  const grid = {
    header: ["name", "hp", "crit"],
    rows: [["=SUM(A1)", "+3", "-0.5"]],
    separator: ",",
  } as const;
  expect(writeGrid(grid)).toBe("name,hp,crit\n'=SUM(A1),'+3,-0.5\n");
  expect(readGrid(writeGrid(grid), SIMPLE)).toEqual(grid);
});
