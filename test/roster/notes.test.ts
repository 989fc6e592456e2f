import { expect, test } from "vitest";
import { createGame, odds, parseRoster, parseRulebook } from "../../src/lab.js";
import { writeStatValue } from "../../src/rules/cells/cell.js";
import { noticesOf, read, refusal, rulesWith } from "./rules.js";

const RULES = {
  integer: rulesWith("  hp:\n  s: { default: 77 }"),
  number: rulesWith("  hp:\n  s: { type: number, default: 77 }"),
  dice: rulesWith("  hp:\n  s: { type: dice, default: 77 }"),
  words: rulesWith('  hp:\n  s: { oneOf: [fire, "N/A"], default: fire }'),
  flag: rulesWith("  hp:\n  s: { type: boolean, default: yes }"),
};
type Kind = keyof typeof RULES;

const file = (...cells: string[]) =>
  `name\thp\ts\n${cells.map((cell, row) => `f${row}\t1\t${cell}`).join("\n")}`;
const values = (kind: Kind, ...cells: string[]) =>
  read(file(...cells), RULES[kind]).map(([, , value]) => writeStatValue(value));

test.each<[Kind, string, string]>([
  ["integer", "-", "77"],
  ["integer", "—", "77"],
  ["number", "n/a", "77"],
  ["dice", "--", "77"],
  ["words", "–", "fire"],
  ["flag", "N/A", "yes"],
  ["integer", "66 (12d8+12)", "66"],
  ["integer", "16 (+3)", "16"],
  ["integer", "15 (natural armor, 17 with shield)", "15"],
  ["integer", "5*", "5"],
  ["integer", "-2† [a]", "-2"],
  ["integer", "30 ft.", "30"],
  ["integer", "30ft", "30"],
  ["integer", "50 xp", "50"],
  ["integer", "30 ft. (hover)", "30"],
  ["integer", "4 s", "4"],
  ["integer", '6"', "6"],
  ["integer", "3+ (5++)", "3"],
  ["integer", "9 m", "9"],
  ["number", "0,5 kg", "0.5"],
  ["number", "1/4 (50 XP)", "0.25"],
  ["number", "15%*", "0.15"],
  ["number", "1.5x", "1.5"],
  ["dice", "7 (2d6)", "2d6"],
  ["dice", "10 (2d6 + 3 fire)", "2d6+3"],
  ["dice", "2d6 (7)", "2d6"],
  ["dice", "1d8+3 slashing", "1d8+3"],
  ["dice", "1d8 slashing/piercing damage", "1d8"],
  ["dice", "1d8 longsword", "1d8"],
  ["dice", "1d6 (fire)", "1d6"],
  ["dice", "d6!*", "d6!"],
  ["dice", "2 – 12", "2-12"],
  ["dice", "7 (2-12)", "2-12"],
  ["dice", "d{0,0,3} fire", "d{0,0,3}"],
  ["dice", "4dF+5 (5)", "4dF+5"],
  ["dice", "20 (2d{0,10,20})", "2d{0,10,20}"],
  ["dice", "1d4 claws", "1d4"],
])("%s cell %j is %s, with a notice", (kind, cell, value) => {
  expect(values(kind, cell)).toEqual([value]);
  expect(noticesOf(file(cell), RULES[kind])).toContain(`Read "${cell}" (row 2, s) as `);
});

test.each<[Kind, string[]]>([
  [
    "integer",
    ["0/0", "3/4", "2k", "2 K", "2m", "2 M", "3 million", "1O", "2W", "1d6", "10 or 12", "5*2"],
  ],
  [
    "integer",
    ["2-12", "6 Jan", "5'6\"", "30 ft., fly 60 ft.", "(5)", "~5", "10²", "1.5 (x)", "?", "5 (a"],
  ],
  ["integer", ["2 * level", "2*STR", "2 x Str", "2 × level"]],
  [
    "integer",
    [
      "10 (x2)",
      "10 (2x)",
      "10 (*2)",
      "15 per level",
      "15/level",
      "3 mill",
      "3 (million)",
      "5 ft/s",
      "5 each",
    ],
  ],
  [
    "dice",
    ["1d6 exploding", "1d6 (twice)", "4d6 drop lowest", "1d20 adv", "2 (1d6)", "1d6 (2)", "1d6x"],
  ],
  [
    "dice",
    ["1d6 fire per level", "1d6 (reroll 1s)", "2d6 halved", "1d6 explosif", "1d6 (2 targets)"],
  ],
  ["dice", ["2 claws", "2 (d{10,20,30})", "d{10,20,30} (2)", "4dF (8)"]],
  ["number", ["0/0", "1.5k", "1,200 gp", "50 percent"]],
  ["dice", ["2026-01-06", "1-6-26", "01-06", "12-2", "2-12+1", "6-Jan", "1/6/2026", "1-20000"]],
  ["dice", ["1d8 (1d10)", "1d6 (+2)", "7 (2d6) plus 3 (1d6)", "1d8 + STR", "1d6 x2", "2d6 twice"]],
])("%s cells %j are not guessed", (kind, cells) => {
  for (const cell of cells) {
    expect(() => values(kind, cell), cell).toThrow("column s: ");
  }
});

test("a note that may change the value is told the spelling, and the key that makes it a remark", () => {
  const cells = ["4d6 drop lowest", "1d8 cortante"];
  const { message } = refusal(file(...cells), RULES.dice).problems[0];
  expect(message).toMatch(/"drop lowest" may change the value.* d6!.* 4d6kh3/);
  const rules = rulesWith("  hp:\n  s: { type: dice }", message.slice(message.indexOf("roster: ")));
  expect(read(file(...cells), rules).map(([, , dice]) => writeStatValue(dice))).toEqual([
    "4d6",
    "1d8",
  ]);
});

test("in a column of weapons, the words are a name unless they are a rule", () => {
  const rules = rulesWith("  hp:\n  weapon: { type: dice }");
  const weapon = (cell: string) => writeStatValue(read(`name,hp,weapon\nA,1,${cell}`, rules)[0][2]);
  expect(weapon("1d6+1 frying pan")).toBe("1d6+1");
  expect(weapon("1d12 two-handed ladle")).toBe("1d12");
  expect(weapon("4 dF ladle")).toBe("4dF");
  for (const cell of [
    "1d6 exploding pan",
    "4d6 drop lowest",
    "1d6 pan (twice)",
    "1d6 per pan",
    "1d6 pan + Str",
    "1d8 twice",
    "1d8 -Str",
    "1d8 - grit",
    "1d8 half-damage",
    "1d8 quadrupled",
    "1d8 four hits",
    "2 pans",
  ]) {
    expect(() => weapon(cell), cell).toThrow("may change the value");
  }
  expect(() => values("dice", "1d6 frying pan")).toThrow("may change the value");
});

test("the notice lists each different note", () => {
  expect(
    noticesOf(file("1d6 slashing", "1d8 fire", "1d4 Slashing", "7 (2d6)", "3 (1d6)"), RULES.dice),
  ).toContain('and 4 other cells likewise. The notes are "slashing", "fire" and "(2d6)".');
});

test("an error is a blank only if the rulebook says so", () => {
  expect(() => values("integer", "#N/A")).toThrow('"#N/A" is not');
  const rules = rulesWith("  hp:\n  s: { default: 77 }", 'roster: { blanks: "#N/A" }');
  expect(read(file("#N/A"), rules)).toEqual([["f0", 1, 77]]);
});

test("a cross is yes among blanks, and is refused among ticks", () => {
  expect(values("flag", "x", "no")).toEqual(["yes", "no"]);
  expect(() => values("flag", "✓", "X")).toThrow('"X" may mean no');
});

test("a mark that the stat takes as a value stays one", () => {
  expect([values("words", "N/A"), values("flag", "-")]).toEqual([["N/A"], ["no"]]);
});

test("a number with a note shows the file's decimal mark as any other does", () => {
  expect(values("number", "0,5 kg", "1,125 kg")).toEqual(["0.5", "1.125"]);
});

test("a cell with several numbers is quoted once, and whole", () => {
  const [{ message }] = refusal(file("40 ft., fly 10 ft."), RULES.integer).problems;
  expect(message).toMatch(/column s: "40 ft., fly 10 ft." is not a whole number.$/);
});

test("only the commonest unit of a column is dropped", () => {
  expect(values("integer", "30 ft.", "5 feet", "10'", "7")).toEqual(["30", "5", "10", "7"]);
  const { problems } = refusal(file("2 lb.", "8 oz", "1 lbs"), RULES.integer);
  expect(problems[0].message).toContain('"8 oz" is in oz, and 2 other cells are in lb');
  expect(refusal(file("5 gp", "2 sp"), RULES.integer).problems[1].message).toContain("one unit");
});

test("each number of a range is as likely", async () => {
  const rules = parseRulebook(
    "format: 1\nstats: { hp: , blow: { type: dice } }\nhealth: hp\nrounds: 1\nturn: foe.hp -= blow",
  );
  const game = createGame(rules, parseRoster("name,hp,blow\nAnt,1,2-12\nBee,10,0", rules));
  // 10, 11 and 12 fell the Bee.
  expect((await odds(game, "Ant", "Bee")).first).toBeCloseTo(3 / 11, 12);
});
