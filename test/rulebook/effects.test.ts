import { expect, test } from "vitest";
import { parseRulebook } from "../../src/rules/rulebook/parse.js";
import { book, expectRefusal } from "./load.js";

const ACTIONS = `
actions:
  roll: return d6
  hurt: hp -= 1; return 1
  pure: let n = 1; n += hp; return n`;

const WITHOUT_DICE = [
  "vars:\n  a: X",
  "derived:\n  a: X",
  "out: 0 < X",
  "abilities:\n  A:\n    when: 0 < X\n    do: return",
  "turn: hp = count(e in foes where 0 < X)",
  "turn: hp = sum(e in foes, X)",
  "turn: for e in foes where 0 < X { return }",
  'turn: say "{X}"',
];
const WITH_DICE = ["initiative: X", "target: if(0 < X, foe, nobody)"];

const at = (place, formula) => book(place.replace("X", formula) + ACTIONS);

test.each(WITHOUT_DICE)("%j may not roll", (place) => {
  for (const roll of [
    "§d6",
    "§weapon",
    "§between(1, 2)",
    "if(§chance(1), 1, 0)",
    "nth(§pool(1, 6), 1)",
  ]) {
    expectRefusal(at(place, roll), "may not roll");
  }
  expectRefusal(at(place, "§roll()"), 'through "roll"');
});

test.each([...WITHOUT_DICE, ...WITH_DICE])(
  "%j may call an action that changes nothing",
  (place) => {
    expect(parseRulebook(at(place, "pure()")).classes).toHaveLength(1);
    expectRefusal(at(place, "§hurt()"), "changes it");
  },
);

test.each(WITH_DICE)("%j may roll", (place) => {
  expect(parseRulebook(at(place, "roll() + random(foes).hp")).classes).toHaveLength(1);
});

test("vars take their type from how they start, and may read stats and earlier vars", () => {
  const { fields } = parseRulebook(
    book(`vars:
  a: foe.hp + count(allies) + start.hp
  b: start.a > twice
  c: element
  marked: nobody
  stance: '"calm"'
derived: { twice: a * 2 }
turn: if stance != "angry" { stance = "angry" }`),
  );
  expect(fields.slice(-5).map(({ type }) => type)).toEqual([
    "number",
    "boolean",
    "word",
    "fighter",
    "word",
  ]);
});

test.each([
  ["vars:\n  a: §b\n  b: 1", '"b" before it is set'],
  ["vars:\n  a: §a + 1", '"a" before it is set'],
  ["vars:\n  a: start.§b\n  b: 1", '"b" before it is set'],
  ["vars:\n  a: §c\n  b: 1\nderived: { c: b }", 'through "c"'],
  ["vars:\n  a: 1\n  b: foe.§a", "their vars"],
  ["vars:\n  a: 1\n  b: foe.§c\nderived: { c: a }", "their vars"],
  ["vars:\n  a: foe.§standing", "who is standing"],
  ["vars:\n  a: §random(foes)", "at random"],
  ["vars:\n  a: §traits", "cannot be copied"],
  ['vars:\n  a: "§calm"', `'"calm"'`],
  ['vars:\n  a: element\nturn: a = §"fier"', 'Did you mean "fire"?'],
  [
    "classes:\n  A: { vars: { a: 1, b: 1 } }\n  B: { vars: { b: §a, a: 1 } }",
    '"a" before it is set',
  ],
  ["out: §foe.hp < 0", "only the fighter's own"],
  ["out: §roundNumber > 3", "only the fighter's own"],
  ["out: not §standing", "only the fighter's own"],
  ["out: §alone\nderived: { alone: count(allies) == 1 }", 'through "alone"'],
  ["out: §useAbility()", "changes it"],
  ["out: §hp", "`hp > 0`"],
  ["target: §hp", "needs a fighter"],
  ["turn: hp = start.§a\nderived: { a: 1 }", "Only stats and vars"],
])("%j is refused", (lines, words) => {
  expectRefusal(book(lines), words);
});
