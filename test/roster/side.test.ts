import { expect, test } from "vitest";
import { createGame, parseRoster } from "../../src/lab.js";
import { parseSide } from "../../src/rules/game/side.js";
import { rulesWith } from "./rules.js";

const rules = rulesWith(
  "  hp: { min: 1, aliases: [hit points] }\n  traits: { anyOf: [slow, drain] }",
);
const NAMES = [
  "Knight",
  "Goblin",
  "Goblin x2",
  "Smith, John",
  "Ogre (old)",
  "Zoë",
  "imp",
  "IMP",
  "__proto__",
];
const roster = `name,hp,traits\n${NAMES.map((name) => `"${name}",10,`).join("\n")}`;
const game = createGame(rules, parseRoster(roster, rules));

test.each([
  [" knight ", [0], "Knight"],
  ["Knight,Goblin x3,", [0, 1, 1, 1], "Knight, Goblin x3"],
  ["goblin×2", [1, 1], "Goblin x2"],
  ["Goblin x2", [2], "Goblin x2"],
  ["Goblin x2 X2", [2, 2], "Goblin x2 x2"],
  ["Smith, John", [3], "Smith, John"],
  ["Knight, Smith, John x2, imp", [0, 3, 3, 6], "Knight, Smith, John x2, imp"],
  ["Ogre (old)(hp=3)x2", [4, 4], "Ogre (old)(hp=3) x2"],
  ["ZOË".normalize("NFD"), [5], "Zoë"],
  ["IMP, __proto__", [7, 8], "IMP, __proto__"],
])("%j", (text, rows, name) => {
  const side = parseSide(game, text);
  expect(side.members.map(({ row }) => row)).toEqual(rows);
  expect(side.name).toBe(name);
});

test("a variant fixes its own stats and leaves the roster alone", () => {
  const { members } = parseSide(game, "Knight(traits=drain, slow, Hit Points = 1,200), Knight");
  expect(members).toMatchObject([
    { name: "Knight", stats: [1200, ["drain", "slow"]], fixed: [1, 0] },
    { name: "Knight", stats: [10, []], fixed: [] },
  ]);
});

test.each([
  ["Knigth", 'No fighter is called "Knigth". Did you mean "Knight"?'],
  ["Knight, Gobiln(hp=2) x3", 'No fighter is called "Gobiln". Did you mean "Goblin"'],
  ["Dragon", "The roster has Knight, Goblin,"],
  ["constructor", "No fighter is called"],
  ["Imp", 'could be "imp" or "IMP"'],
  [" , ", "A side needs a fighter"],
  ["Knight x0", "1 or more"],
  ["Knight x100, Goblin", "at most 100 fighters"],
  ["Knight x99999999999999999999", "at most 100 fighters"],
  ["4 Goblin", 'Write it as in "Goblin x2"'],
  ["Knight(hp=4", '"Knight(hp=10)"'],
  ["Knight(hp=0)", "at least 1"],
  ["Knight(hp=)", "missing"],
  ["Knight(hp=1, hp=2)", "set twice"],
  ["Knight(ph=1)", 'Did you mean "hp"?'],
])("%j is refused", (text, message) => {
  expect(() => parseSide(game, text)).toThrow(message);
});
