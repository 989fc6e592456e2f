import { expect, test } from "vitest";
import { parseRulebook } from "../../src/rules/rulebook/parse.js";
import { expectRefusal, turn } from "./load.js";

const statements = (script, others) => parseRulebook(turn(script, others)).classes[0].turn;

test("statements are split by lines and semicolons, and comments are skipped", () => {
  const script = "hp -= 1; hp += 2 # twice\n\n# none\nhp *= 3;\nhp = 4";
  expect(statements(script).map(({ operator }) => operator)).toEqual(["-", "+", "*", null]);
});

test("else may start a line, and else if nests", () => {
  expect(
    statements("if flying { hp = 1 }\nelse if (hp > 1) { hp = 2 }\n# or\nelse\n{ return }"),
  ).toMatchObject([
    { kind: "if", no: [{ kind: "if", yes: [{ kind: "assign" }], no: [{ kind: "return" }] }] },
  ]);
});

test("a name may start with one of the language's words or with dice", () => {
  expect(
    statements("let iffy = 1; let d6s = iffy; let notes = d6s; let order = notes"),
  ).toHaveLength(4);
});

test("a local is one object, which knows whether it is changed", () => {
  const [kept, changed, change] = statements("let a = 1\nlet b = pool(a, 6)\nb = pool(2, 6)");
  expect(kept.local).toEqual({ name: "a", type: "number", reassigned: false });
  expect(changed.local).toEqual({ name: "b", type: "pool", reassigned: true });
  expect(changed.value.count.local).toBe(kept.local);
  expect(change.target.local).toBe(changed.local);
});

test("a loop's filter and body share its name", () => {
  const [loop] = statements("for e in foes where e.flying { e.hp -= 1 }");
  expect(loop.from.where.of.local).toBe(loop.from.member);
  expect(loop.body[0].target.of.local).toBe(loop.from.member);
});

test("say splits into text and formulas", () => {
  const [{ parts }] = statements('say "hit #2: {foe} \\"is\\" \\{{element == "fire"}\\}"');
  expect(parts).toMatchObject(["hit #2: ", { kind: "foe" }, ' "is" {', { operator: "==" }, "}"]);
});

test.each([
  ["if §hp { return }", "`hp > 0`"],
  ["§hp - 1", "does nothing"],
  ["§hp == 1", "write one ="],
  ["§max(hp, 1)", "does nothing"],
  ["hp -= 1\n§- 2", "does nothing"],
  ["hp = §flying", "needs a number"],
  ["flying §+= 1", "works on numbers"],
  ['element = §"slow"', "fire or water"],
  ["§weapon = 3", "dice stat"],
  ["§traits = 3", "list from the roster"],
  ["start.§hp = 3", "Leave out `start`"],
  ["§power = 3", "constant"],
  ["§might += 3", "derived value"],
  ["§foe = me", "`target`"],
  ["§roundNumber = 1", "cannot be changed"],
  ["§3 = hp", "Only a stat"],
  ["for e in foes { §e = me }", "loop's name"],
  ["let §hp = 1", "taken by a stat"],
  ["let §power = 1", "taken by a constant"],
  ["let a = 1\nif flying { let §a = 2 }", "taken by a local"],
  ["let §d6 = 1", "as dice"],
  ["let §side = 1", "language's own"],
  ["if flying { let a = 1 }\nhp = §a", "Nothing is called"],
  ["repeat §1.5 { hp -= 1 }", "whole number"],
  ["§return 3", "`return` on its own"],
  ['let p = pool(2, 6); say "{§p}"', "cannot be said"],
  ["let a = §oops\nhp -= a * a\n§hpp = §sped", "Nothing is called"],
])("%s is refused", (script, words) => {
  expectRefusal(turn(script, "constants: { power: 2 }\nderived: { might: hp * 2 }"), words);
});

test.each([
  ["if flying §&& flying { return }", "`and`"],
  ["if flying §|| flying { return }", "`or`"],
  ["if §!flying { return }", "`not"],
  ["if hp §= 1 { return }", "=="],
  ["if hp §<> 1 { return }", "!="],
  ["if hp §=> 1 { return }", ">="],
  ["if flying §then return", "between { and }"],
  ["if flying§\nhp = 1", "between { and }"],
  ["if flying §{\nhp = 1", "never closed"],
  ["hp = max§(1, 2\nhp = 1", "never closed"],
  ["hp = (1 + 2)§)", "no opening bracket"],
  ["hp = 1\n§}", "no { before it"],
  ["if(flying§, 1, 2)", "choose what to do"],
  ["hp = t[1§, 2]", "chart[a][b]"],
  ["hp§++", "+= 1"],
  ["hp §/= 2", "floor"],
  ["hp = hp §% 2", "mod(a, b)"],
  ["hp = 7%§2", "mod(a, b)"],
  ["hp = hp §** 2", "^"],
  ["hp = 2§hp", "write *"],
  ["hp = 1§,000", "without commas"],
  ["hp = speed §d6", "(level)d6"],
  ["hp = 2§d20kh", "4d6kh3"],
  ["hp = d§%", "d100"],
  ["hp = hp §− 1", "plain -"],
  ["hp = hp +§", "the line ends"],
  ["hp = 1 §// half", "#"],
  ["hp = §1e999", "too large"],
  ["hp = §\u200b1", "U+200B"],
  ["element = §'fire'", "double quotes"],
  ["say §“hit”", "straight double quotes"],
  ["say §hit", "double quotes"],
  ['say "hit§', "never closed"],
  ['say "for §{hp"', "never closed"],
  ["while §flying { return }", "no `while`"],
  ["if flying { return } §elif hp > 1 { return }", "`else if`"],
  ["hp = 1\n§else { return }", "right after the }"],
  ["var §a = 1", "`let`"],
  ["If §flying { return }", "small letters"],
  ["hp = 1 §speed = 2", "new line"],
  ["for e §of foes { return }", "for enemy in foes"],
])("%s is explained", (script, words) => {
  expectRefusal(turn(script), words);
});
