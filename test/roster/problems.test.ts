import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRoster, WhoWinsError } from "../../src/lab.js";
import { workbook } from "../table/workbook.js";
import { read, refusal, rulesWith } from "./rules.js";

test("every problem has its row, column, value and what is allowed", () => {
  const { code, message } = refusal("Title\n\nname,hp,crit\nA,0,lots\nA,,0\n,3,0\n");
  expect(code).toBe("roster");
  expect(message.split("\n")).toEqual([
    'r.csv:4:2: Row 4 ("A"), column hp: "0" is not a whole number of at least 1.',
    'r.csv:4:3: Row 4 ("A"), column crit: "lots" is not a number.',
    'r.csv:5:1: "A" is the name in rows 4 and 5. The column "crit" tells them apart. To join it to the name, put this line in the rulebook: roster: { name: [name, crit] }',
    'r.csv:5:2: Row 5 ("A"), column hp: It is blank, and has no default. Write a whole number of at least 1.',
    "r.csv:6:1: Row 6, column name: It is blank. Name the fighter, or remove the row if it is a note.",
  ]);
});

test("only the first twenty are listed", () => {
  const withBad = (count: number) =>
    refusal(`name,hp\ngood,1\n${Array.from({ length: count }, (_, row) => `f${row},x`).join("\n")}`)
      .problems;
  expect(withBad(20).at(-2)?.position?.line).toBe(22);
  expect(withBad(50).filter(({ position }) => position)).toHaveLength(20);
  expect(withBad(50).at(-2)?.message).toContain("There are more");
});

test.each<[string | Uint8Array, string]>([
  ["", "r.csv is empty"],
  ["name,hp\n\n", "has no fighters"],
  ["A,3\nB,4", "one row must name the columns: name and hp"],
  ["name,hit pionts\nA,3", 'If "hit pionts" is that column, rename it'],
  ["monster,hp\nA,3", "roster: { name: monster }"],
  ["name,hp,HP\nA,3,4", 'Columns B ("hp") and C ("HP") both give hp'],
  ["name,hp,crit\nA,1,200,0.5", "has 4 cells, and the header has 3"],
  ["name,hp,crit\nA,1,200,\nB,5,", "has 4 cells, and the header has 3"],
  ["name,hp,crit\nA,1,0\n,,see above", 'holds only "see above"'],
  ['name,hp\n"A,1\nB,2', "none closes it"],
  [`name,hp\n${"A".repeat(201)},1`, "the limit is 200 characters"],
  [Buffer.from("d0cf11e0a1b11ae10000000000000000", "hex"), "old Excel file (.xls)"],
  ['[{"name":"A","hp":1}]', "is JSON"],
  [Uint8Array.from({ length: 999 }, (_, at) => at * 7), "neither text nor a workbook"],
])("%j", (source, message) => {
  expect(refusal(source).message).toContain(message);
});

test("the limits hold from both sides", () => {
  const full = `name,hp\n${Array.from({ length: 100_000 }, (_, row) => `f${row},1\n`).join("")}`;
  expect(read(full)).toHaveLength(100_000);
  for (const [source, limit] of [
    [`${full}extra,1`, "100,000 fighters"],
    [new Uint8Array(32 * 1024 * 1024 + 1), "32 MB"],
    [`name,hp${",".repeat(16_383)}\nA,1`, "16,384 columns"],
    [`name,hp${"\n".repeat(1_048_577)}`, "1,048,576 rows"],
  ] as const) {
    expect(refusal(source)).toMatchObject({
      code: "limit",
      message: expect.stringContaining(limit),
    });
  }
});

test("a damaged file gives a roster or a WhoWinsError, and nothing else", () => {
  const files = [
    Buffer.from('name;hp;crit\r\n"A";1.200;0,5\r\nB;3;60%\r\n'),
    workbook({
      One: [
        ["name", "hp"],
        ["A", 3],
      ],
      Two: [["notes"]],
    }),
  ];
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(fc.constantFrom(...files), damage, (file, changes) => {
      const bytes = Uint8Array.from(file);
      for (const [at, byte] of changes) {
        bytes[at % bytes.length] = byte;
      }
      try {
        expect(read(bytes).every(([, hp]) => Number.isInteger(hp))).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(WhoWinsError);
      }
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test("a column with no heading is never offered for a stat with a one-letter alias", () => {
  const rules = rulesWith("  hp:\n  damage: { default: 1, aliases: [d] }");
  expect(parseRoster("name,,hp\nA,2,1", rules).notices).toEqual([
    "Ignored the column B (no heading).",
  ]);
});

test("a column that is wrong in every row hides no other, and the rulebook is suspected", () => {
  const rows = Array.from({ length: 30 }, (_, row) => `F${row},,${row === 25 ? "lots" : 0}`);
  const lines = refusal(["name,hp,crit", ...rows].join("\n")).message.split("\n");
  expect(lines).toHaveLength(5);
  expect(lines[3]).toContain('column crit: "lots"');
  expect(lines[4]).toMatch(/^More rows have such problems with "hp".*`default: 0`/);
});

test("a row of values is not the header for holding one stat's name", () => {
  expect(refusal("Card,Kind,Cost,Power\nSpark,Crit,1,2\n").message).toContain("has no header row");
});
