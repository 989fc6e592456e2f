import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame, parseRoster } from "../../src/lab.js";
import { patchGame } from "../../src/rules/game/patch.js";
import { rosterSpec } from "../../src/rules/layout/spec.js";
import { openFile } from "../../src/table/open/open-file.js";
import { workbook } from "../table/workbook.js";
import { read, rulesWith, SIMPLE } from "./rules.js";

function patched(source, rulebook, edits, options = {}) {
  const game = createGame(rulebook, parseRoster(source, rulebook, options));
  const spec = rosterSpec(rulebook, options);
  const named = edits.map(({ row, stat, to }) => ({
    target: `${game.fighters[row].name}.${rulebook.stats[stat].name}`,
    to,
  }));
  const file = openFile(source, "roster", spec.encoding);
  return patchGame(game, [{ file, source, spec }], named, null).files[0];
}

const spliceRoster = (...args: Parameters<typeof patched>) => patched(...args).content;

const hp = (row: number, to: number) => ({ row, stat: 0, to });
const crit = (row: number, to: number) => ({ row, stat: 1, to });

test.each([
  ["12", hp(0, 7), "7"],
  [' "12" ', hp(0, 7), ' "7" '],
  ["  12 ", hp(0, 7), "  7 "],
  ["+3", hp(0, 4), "+4"],
  ["'+3", hp(0, 4), "'+4"],
  ["3+", hp(0, 4), "4+"],
  ["12.0", hp(0, 7), "7.0"],
  ["12,00", hp(0, 7), "7,00"],
  ["1.200", hp(0, 13500), "13.500"],
  ["1,200", hp(0, 950), "950"],
  ["1\u00a0200", hp(0, 1300), "1\u00a0300"],
  ["0,25", crit(0, 0.3), "0,3"],
  ["0.50", crit(0, 0.3), "0.30"],
  ["5%", crit(0, 0.07), "7%"],
  ["6,25 %", crit(0, 0.061), "6,1 %"],
  ["0,5", crit(0, 1.125), "1,1250"],
  ["", crit(0, -0.5), "-0,5"],
  ["66 (12d8+12)", hp(0, 70), "70 (12d8+12)"],
  ["5*", hp(0, 12), "12*"],
  ["1.200 ft.", hp(0, 2500), "2.500 ft."],
  ["0,5 kg", crit(0, 0.75), "0,75 kg"],
  ["N/A", crit(0, 2), "2"],
])("%j keeps its style", (old, edit, written) => {
  const file = (cell: string) =>
    `name;hp;crit\r\nA;${edit.stat === 0 ? `${cell};` : `1;${cell}`}\r\n`;
  expect(spliceRoster(file(old), SIMPLE, [edit])).toBe(file(written));
});

test.each([
  ["a short row", "name,hp,note,crit\nA,1\nB,2,x,0", "name,hp,note,crit\nA,1,,0.5\nB,2,x,0"],
  ["a stat with no column", "name,hp\rA,1\rB,2", "name,hp,crit\rA,1,0.5\rB,2"],
  [
    "a decimal comma among commas",
    'name,hp,crit\nA,1,0\nB,2,"0,1"',
    'name,hp,crit\nA,1,"0,5"\nB,2,"0,1"',
  ],
])("%s", (_, before, after) => {
  expect(spliceRoster(before, SIMPLE, [crit(0, 0.5)])).toBe(after);
});

test.each([
  ["sideways", "Type,A,B\r\nhp,1,«2|12»\r\ncrit,0,«0%|50%»\r\n"],
  ["sideways, without the stat", "Type,A,B\r\nhp,1,«2|12»«|\r\ncrit,,0.5»\r\n"],
  ["bars", "name¦hp¦crit¦\nA¦1¦¦\nB¦«2|12» (1d4)¦«-|0.5»¦"],
  [
    "Markdown",
    "# Hi\n\n¦ name ¦ hp ¦ crit ¦\n¦--¦--¦--¦\n¦ A ¦ 1 ¦ ¦\n¦ B \\¦ b ¦ **«2|12»** hp ¦ «|0.5 »¦\n\nBye",
  ],
  ["Markdown, without the stat", "name ¦ hp«|¦ crit »\n--¦--«|¦---»\nA ¦ 1\nB ¦ «2|12»«|¦ 0.5 »\n"],
  [
    "sideways Markdown, without the stat",
    "¦ ¦ A ¦ B ¦\n¦-¦-¦-¦\n¦ hp ¦ 1 ¦ «2|12» ¦«|\n¦ crit ¦¦ 0.5 ¦»\n\nBye",
  ],
  [
    "bad rows and a total",
    "name,hp,crit\nX,?,0\nA,1,0\nY,1,0\nY,1,0\nB,«2|12»,«0|0.5»\nAverage,1.25,0",
  ],
])("%s changes only the edited values", (_, marked) => {
  const [before, after] = ["$1", "$2"].map((side) =>
    marked.replace(/«([^|]*)\|([^»]*)»/g, side).replaceAll("¦", "|"),
  );
  expect(spliceRoster(before, SIMPLE, [hp(1, 12), crit(1, 0.5)])).toBe(after);
});

test.each(["\nTotal,6,0.6\nAverage,3,0.3", "Max,4,0.5", "Average,3,"])(
  "%j is left as it is",
  (foot) => {
    const file = (a: string) => `name,hp,crit\nA,${a}\nB,4,0.5\n${foot}\n`;
    expect(spliceRoster(file("2,0.1"), SIMPLE, [hp(0, 9), crit(0, 0.7)])).toBe(file("9,0.7"));
  },
);

test("a file with no header takes an edit, but no new column", () => {
  const rules = rulesWith("  hp:\n  crit: { default: 0 }", "roster: { headings: [name, hp] }");
  expect(spliceRoster("A,1\nB,2\n", rules, [hp(0, 9)])).toBe("A,9\nB,2\n");
  expect(() => spliceRoster("A,1\nB,2\n", rules, [crit(0, 9)])).toThrow("nothing is changed");
});

test("an edit leaves the evidence that other cells depend on", () => {
  expect(spliceRoster("name;hp;crit\nA;1;0,5\nB;1;1,125", SIMPLE, [crit(0, 2)])).toBe(
    "name;hp;crit\nA;1;2,0\nB;1;1,125",
  );
});

test("a yes or no keeps its spelling", () => {
  const rules = rulesWith("  hp: {}\n  flies: { type: boolean }");
  const edits = [0, 1, 2].map((row) => ({ row, stat: 1, to: row !== 1 }));
  expect(spliceRoster("name,hp,flies\nA,1,FALSE\nB,1,Yes\nC,1,0", rules, edits)).toBe(
    "name,hp,flies\nA,1,TRUE\nB,1,No\nC,1,1",
  );
});

test.each([
  ["utf8", "\ufeff"],
  ["utf16le", "\ufeff"],
  ["utf16le", "", "utf-16le"],
  ["latin1", "", "windows-1252"],
] as const)("every other byte of %s survives", (encoding, mark, named?: string) => {
  const file = (value: number) =>
    Buffer.from(
      `${mark}sep=;\r\nTítulo\n\nnote;name;hp\r"two\nlines; ""é""";Zoë;12\r\n;B;${value}`,
      encoding,
    );
  expect(Buffer.from(spliceRoster(file(12), SIMPLE, [hp(1, 345)], { encoding: named }))).toEqual(
    file(345),
  );
});

test("any edit reads back", () => {
  const files = fc.constantFrom(
    "name;hp;crit\nA;1.200;5%\nB;30;1",
    'name,hp,crit\nA,"1,200",0.50\nB,+3',
    "name\thp\nA\t12,0\nB\t3+",
  );
  const fraction = fc.integer({ min: -1e7, max: 1e7 }).map((value) => value / 1000);
  fc.assert(
    fc.property(files, fc.nat(1), fc.integer({ min: 1 }), fraction, (file, row, whole, part) => {
      const expected = read(file).map((cells, at) =>
        at === row ? [cells[0], whole, part] : cells,
      );
      expect(read(spliceRoster(file, SIMPLE, [hp(row, whole), crit(row, part)]))).toEqual(expected);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a workbook's cells are listed by address", () => {
  const book = workbook({
    Foes: [["Title"], [], [null, "name", "hp"], [null, "A", 3], [null, "B", 4]],
  });
  expect(patched(book, SIMPLE, [hp(1, 9), crit(0, 0.5)])).toMatchObject({
    content: null,
    changes: [
      {
        table: { sheet: "Foes" },
        cells: [
          { row: 4, column: 2, text: "9" },
          { row: 2, column: 3, text: "crit" },
          { row: 3, column: 3, text: "0.5" },
        ],
      },
    ],
  });
});
