import { expect, test } from "vitest";
import { parseRulebook } from "../../src/rules/rulebook/parse.js";
import { readYaml } from "../../src/rules/yaml/read.js";
import { book, errorOf, expectRefusal } from "./load.js";

const when = (condition) => `abilities:\n  A:\n    when: ${condition}\n    do: return`;

test.each([
  ["initiative: { by: max(hp§, speed) }", "splits at every comma"],
  ["actions: { f(a§, b): return }", "splits at every comma"],
  ['abilities:\n  A: { do: say "a§, b" }', "splits at every comma"],
  ["stats:\n  hp: { max: 1§,000 }", "1000"],
  ["stats:\n  hp: {min§:1}", "`min: 1`"],
  ["stats:\n  hp: {min§:1, max§:5}", "`min: 1`"],
  ["stats:\n  hp:\n    §min:1", "`min: 1`"],
  ["rounds§:5\nname: x", "`rounds: 5`"],
  ['turn: say "hit §#2"', "start of a comment"],
  ['turn: say "dealt§: {hp}"', "colon and a space"],
  ['turn:\n  say "dealt§: {hp}"', "colon and a space"],
  ['turn:\n  §say "dealt: lots"', "colon and a space"],
  ["turn:\n  §hp -= 1\n  speed -= 1", "Without |"],
  ["turn: §hp -= 1\n  speed -= 1", "Without |"],
  ["turn: §>\n  hp -= 1", "Write | instead"],
  ["turn: | §hp -= 1", "next line"],
  ["turn:\n  §- hp -= 1", "a list"],
  ["turn:§", "write `return`"],
  [when("§!flying"), "`not flying`"],
  [when('§"fire" == element'), `'"fire" == element'`],
  ["constants:\n  §*.speed: 5", '"*.speed":'],
  ["rounds: §&a 5", "anchors"],
  ["rounds: §*a", "aliases"],
  ["rounds: §!!int 5", "tags"],
  ["rounds: 5\n§rounds: 6", "already given on line 11"],
  ["vars:\n§\ta: 1", "a tab"],
  ["vars:\n  a: 1\n§\u00a0\u00a0b: 1", "special kind of space"],
  ["§---\nrounds: 5", "second document"],
  ["vars: { a: t§[1] }", "single quotes"],
  ["vars:\n  a: 1\n   b§: 1", "indented"],
  ["about: Note§: this is new", "quotes"],
  ['name: §"Arena\nrounds: 5', "never closed"],
  ["vars: §{ a: 1\nrounds: 5", "closed"],
])("%j is explained", (lines, words) => {
  expectRefusal(book(lines), words);
});

test.each([
  "turn: hp -= 1 + §oops",
  "turn:   'say \"it''s\"; hp -= §oops'",
  'turn: "say \\"\\u00e9\\U0001F600\\t\\"\\nhp -= §oops"',
  "turn: |+ # note\n\n      hp -= 1\n\n        # 😀\n      hp -=   §oops\n",
  "turn: |2\n    hp -= §oops",
  "out: hp < 0 or\n  §oops",
  "out: >-\n  hp < 0\n\n  or §oops",
  "vars: { a: 1, b: a + §oops }",
])("places are true in %j", (lines) => {
  expectRefusal(book(lines), "Nothing is called");
  const plain = book(lines).replace("§", "");
  for (const end of ["\r\n", "\r"]) {
    expect(errorOf(plain.replaceAll("\n", end)).problems).toEqual(errorOf(plain).problems);
  }
});

test("an operation is placed at its operator", () => {
  const [{ value }] = parseRulebook(book("turn: hp = hp / speed"), { file: "a.yaml" }).classes[0]
    .turn;
  expect(value.at).toEqual({
    file: "a.yaml",
    line: 10,
    column: 15,
    source: "turn: hp = hp / speed",
  });
});

const TEXT = book(
  'name: Épée\nconstants:\n  a: 25% # é\n  b: "1/16"\nturn: |\n  say "é"\n  hp -= a',
);
const WINDOWS = TEXT.replaceAll("\n", "\r\n");

test.each([
  ["a BOM", `\ufeff${TEXT}`],
  ["CRLF", WINDOWS],
  ["CR", TEXT.replaceAll("\n", "\r")],
  ["UTF-8 bytes", Buffer.from(`\ufeff${WINDOWS}`)],
  ["UTF-16", Buffer.from(`\ufeff${WINDOWS}`, "utf16le")],
  ["document marks", `${TEXT}...\n`],
])("a file with %s reads as a clean one, and its spans fit its text", (_, saved) => {
  const { text, constants, ...rest } = parseRulebook(saved);
  expect(parseRulebook(TEXT)).toMatchObject(rest);
  expect(constants.map(({ value, span }) => [value, text.slice(...span)])).toEqual([
    [0.25, "25%"],
    [0.0625, "1/16"],
  ]);
});

test("another kind of file gets its own error code", () => {
  expect(() => readYaml("*.speed: 5..40", "goals.yaml", "goals")).toThrow(
    expect.objectContaining({ code: "goals" }),
  );
});
