import { expect, test } from "vitest";
import { parseRulebook } from "../../src/rules/rulebook/parse.js";
import { book, errorOf, turn } from "./load.js";

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

/** A turn that goes through `count` actions, each of which runs `body` with the next one's call. */
function chain(count, body = (next) => next) {
  const actions = lines(count - 1, (n) => `  a${n}: ${body(`a${n + 1}()`)}`);
  return turn("a0()", `actions:\n${actions}\n  a${count - 1}: hp -= 1`);
}

const classes = (count) => `classes:\n${lines(count, (n) => `  C${n}:`)}`;
const ladder = (count) =>
  turn(`if hp == 0 { return }\n${lines(count, (n) => `else if hp == ${n} { hp = 1 }`)}`);

test.each([
  ["32 calls deep", chain(32)],
  ["15 actions that each call the next twice", chain(15, (next) => `${next}; ${next}`)],
  ["200 terms", turn(`hp = 1${" + 1".repeat(200)}`)],
  ["200 else ifs", ladder(200)],
  ["64 brackets", turn(`hp = ${"abs(".repeat(64)}1${")".repeat(64)}`)],
  ["256 stats and vars", book(`vars:\n${lines(250, (n) => `  v${n}: 0`)}`)],
  ["256 classes", turn("foe.f()", `actions: { f: hp -= 1 }\n${classes(256)}`)],
  ["a long line", turn("hp -= 1;".repeat(10_000))],
])("%s load, and can be sent to a thread", (_, text) => {
  expect(structuredClone(parseRulebook(text)).text).toBe(text);
});

test.each([
  ["a large file", book(`# ${"é".repeat(140_000)}`), "256 KB"],
  ["a huge file", new Uint8Array(50_000_000), "256 KB"],
  ["deep YAML brackets", `a: ${"[".repeat(100_000)}`, "64 levels"],
  ["deep YAML lists", "- ".repeat(100_000), "64 levels"],
  ["deep brackets", turn(`hp = ${"(".repeat(100_000)}`), "64 deep"],
  ["deep blocks", turn("if true { ".repeat(10_000)), "64 deep"],
  ["a long sum", turn(`hp = 1${"+1".repeat(50_000)}`), "256 levels"],
  ["many nots", turn(`flying = ${"not ".repeat(50_000)}true`), "256 levels"],
  ["a long path", turn(`hp = me${".a".repeat(50_000)}`), "256 levels"],
  ["many else ifs", ladder(5_000), "256 levels"],
  [
    "depth through calls",
    chain(20, (next) => `${"if true { ".repeat(20)}${next}${"}".repeat(20)}`),
    "256 levels",
  ],
  ["33 calls deep", chain(33), "32 deep"],
  ["5,000 calls deep", chain(5_000), "32 deep"],
  ["a billion calls", chain(30, (next) => `${next}; foe.${next}`), "100,000 steps"],
  [
    "a long formula called often",
    chain(14, (next) => `${next}; ${next}; hp = max(${"1,".repeat(500)}1)`),
    "1,000,000 values",
  ],
  ["257 stats and vars", book(`vars:\n${lines(251, (n) => `  v${n}: 0`)}`), "256 stats and vars"],
  ["257 classes", book(classes(257)), "256 classes"],
  [
    "long scripts in many classes",
    turn("hp -= 1\n".repeat(2_000), classes(256)),
    "too large to check",
  ],
])("%s is refused at a place", (_, text, words) => {
  expect(errorOf(text).problems).toMatchObject([
    { message: expect.stringContaining(words), position: { line: expect.any(Number) } },
  ]);
});

test("only the first 20 problems are listed", () => {
  expect(errorOf(turn("hp = oops\n".repeat(500))).problems).toHaveLength(20);
});
