import { expect, test } from "vitest";
import { parseRulebook } from "../../src/rules/rulebook/parse.js";
import { expectRefusal, turn } from "./load.js";

test("keys take the type of the formula that looks them up, and a default fills a row", () => {
  const tables = "tables:\n  chart:\n    Water: { 1: 50%, 2.5: -2 }\n    default: 1/4";
  const { classes, words } = parseRulebook(turn("hp = chart[element][hp]", tables));
  const row = {
    entries: new Map([
      [1, 0.5],
      [2.5, -2],
    ]),
    fallback: null,
  };
  expect(classes[0].turn[0].value.table).toEqual({
    entries: new Map([[words.indexOf("water"), row]]),
    fallback: { entries: new Map(), fallback: 0.25 },
  });
});

test.each([
  ["t[element]", "{ §fier: 1 }", 'Did you mean "fire"?'],
  ["t[element]", "{ fire: 1, §Fire: 2 }", "same key"],
  ["t[hp]", "{ §fire: 1 }", "by a number"],
  ["t[§3]", "{ 1: 1 }", "no entry"],
  ['t[hp][§"water"]', "{ 1: { fire: 1 }, 2: { fire: 2 } }", "no entry"],
  ["t[§flying]", "{ 1: 1 }", "a word or a number"],
  ["§t[1][1]", "{ 1: 1 }", "takes 1 key"],
  ["§t", "{ 1: 1 }", "is a table"],
  ["§u[1]", "{ 1: 1 }", "no table"],
  ["1", "{ 1: { 1: 1 }, §2: 1 }", "same count of keys"],
  ["1", "{ 1: §lots }", "takes a number"],
  ["1", "§{}", "at least one entry"],
])("%s with %s is refused", (formula, table, words) => {
  expectRefusal(turn(`hp = ${formula}`, `tables:\n  t: ${table}`), words);
});
