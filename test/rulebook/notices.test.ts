import { expect, test } from "vitest";
import { parseRulebook } from "../../src/rules/rulebook/parse.js";
import { BUILT_INS, turn } from "./load.js";

const ACTIONS = "actions:\n  volley(die): return hits(pool(3, §die), 5)";

test.each([
  [turn("foe.hp -= hits(pool(5, §d10), 8)"), "`pool(5, 10)`"],
  [turn("foe.hp -= hits(pool(speed, §1d6), 5)"), "`pool(n, 6)`"],
  [turn("foe.hp -= hits(pool(5, d10 §+ 1), 8)"), "`pool(5, 10)`"],
  [turn("foe.hp -= hits(pool(5, §if(flying, d8, d6)), 8)"), "`pool(5, 8)`"],
  [turn("let die = d12\nfoe.hp -= hits(pool(2, §die), 8)"), "`pool(2, 12)`"],
  [turn("foe.hp -= volley(d4)", ACTIONS), "`pool(3, 4)`"],
  [turn("foe.hp -= hits(pool(5, §weapon), 4)"), "10, not d10"],
  [turn("foe.hp -= (speed)d(foe.§weapon)"), 'rolls "weapon"'],
  [turn("foe.hp -= (speed)d(§d8)"), "`(n)d8`"],
])("a roll where a number of sides belongs loads, with a notice: %#", (marked, words) => {
  const lines = marked.split("\n");
  const line = lines.findIndex((text) => text.includes("§"));
  const { notices } = parseRulebook(marked.replace("§", ""));
  expect(notices).toHaveLength(1);
  expect(notices[0].message).toContain(words);
  expect(notices[0].position).toMatchObject({
    line: line + 1,
    column: lines[line].indexOf("§") + 1,
  });
});

test.each([
  turn("foe.hp -= hits(pool(d6, 6), 5)"),
  turn("foe.hp -= hits(pool(weapon, speed), 5)"),
  turn("let size = 2 + 2 * d3\nfoe.hp -= d(size)"),
  turn("foe.hp -= volley(4)", ACTIONS.replace("§", "")),
  ...BUILT_INS.map(({ text }) => text),
])("rules that mean what they say have no notice: %#", (text) => {
  expect(parseRulebook(text).notices).toEqual([]);
});
