import { expect, test } from "vitest";
import { readStatValue, writeStatValue } from "../../src/rules/cells/cell.js";
import type { Stat, StatType } from "../../src/rules/model.js";

function stat(type: StatType, more: Partial<Stat> = {}): Stat {
  const words = ["slow", "Life Drain", "brûlé"];
  return {
    name: "s",
    type,
    aliases: [],
    min: -Infinity,
    max: Infinity,
    words,
    default: null,
    ...more,
  };
}

test.each<[StatType, string, unknown]>([
  ["integer", " 12 ", 12],
  ["integer", "+3", 3],
  ["integer", "3+", 3],
  ["integer", "12.0", 12],
  ["integer", "12,00", 12],
  ["integer", "−4", -4],
  ["integer", "-0", 0],
  ["integer", "1,200", 1200],
  ["integer", "1\u202f200", 1200],
  ["integer", "1'200", 1200],
  ["integer", "1,20,000", 120000],
  ["integer", "1.2E+3", 1200],
  ["integer", "１２", 12],
  ["number", "60%", 0.6],
  ["number", "6.1 %", 0.061],
  ["number", "0,125", 0.125],
  ["number", ".5", 0.5],
  ["number", "1.234,5", 1234.5],
  ["number", "1/16", 0.0625],
  ["boolean", "YES", true],
  ["boolean", "x", true],
  ["boolean", "False", false],
  ["boolean", "", false],
  ["oneOf", "life  drain", "Life Drain"],
  ["oneOf", "BRÛLÉ".normalize("NFD"), "brûlé"],
  ["anyOf", "lifedrain; Slow,", ["Life Drain", "slow"]],
  ["anyOf", "none", []],
  ["abilities", "", []],
  ["dice", "2", { text: "2", terms: [], bonus: 2 }],
])("%s cell %j", (type, text, value) => {
  expect(readStatValue(stat(type), text)).toEqual({ value });
  expect(readStatValue(stat(type), writeStatValue(value as never))).toEqual({ value });
});

test("dice are a sum of rolls and numbers", () => {
  const plain = { sign: 1, keep: null, explodes: false };
  expect(readStatValue(stat("dice"), "4D6kh3 + d8! − 2d4 - 1 + 3")).toEqual({
    value: {
      text: "4d6kh3+d8!-2d4-1+3",
      terms: [
        { ...plain, count: 4, sides: 6, keep: { which: "highest", count: 3 } },
        { ...plain, count: 1, sides: 8, explodes: true },
        { ...plain, sign: -1, count: 2, sides: 4 },
      ],
      bonus: 2,
    },
  });
});

test.each<[StatType, string, string]>([
  ["integer", "", "no default"],
  ["integer", "1.5", '"1.5" is not a whole number'],
  ["integer", "1.200", "If you mean 1200"],
  ["integer", "100%", "type: number"],
  ["integer", "1 2", "is not"],
  ["integer", "0x10", "is not"],
  ["integer", "1e30", "too large"],
  ["number", "Infinity", "is not a number"],
  ["number", "1e999", "is not a number"],
  ["number", "1/0", "is not a number"],
  ["number", "1,2,3", "is not a number"],
  ["boolean", "maybe", "yes or no"],
  ["oneOf", "slwo", 'Did you mean "slow"?'],
  ["oneOf", "constructor", "is not slow, Life Drain or brûlé"],
  ["anyOf", "slow, fast", '"fast" is not'],
  ["dice", "1d8+", "is not dice"],
  ["dice", "1 2d6", "is not dice"],
  ["dice", "d0", "from 1 to 10,000 sides"],
  ["dice", "d10001", "from 1 to 10,000 sides"],
  ["dice", "600d6+401d4", "the most is 1,000"],
  ["dice", "2d6kh3", "no more than it rolls"],
])("%s cell %j is refused", (type, text, problem) => {
  expect(readStatValue(stat(type), text)).toEqual({ problem: expect.stringContaining(problem) });
});

test("bounds are inclusive, and a blank takes the default", () => {
  const bounded = stat("integer", { min: 1, max: 5, default: 2 });
  expect(["1", "5", "", "6"].map((text) => readStatValue(bounded, text))).toEqual([
    { value: 1 },
    { value: 5 },
    { value: 2 },
    { problem: '"6" is not a whole number from 1 to 5.' },
  ]);
});
