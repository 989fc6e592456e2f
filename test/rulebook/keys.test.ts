import { expect, test } from "vitest";
import { parseRulebook } from "../../src/rules/rulebook/parse.js";
import { book, errorOf, expectRefusal, shape } from "./load.js";

test("the smallest rulebook takes every default", () => {
  const rulebook = parseRulebook("format: 1\nstats: { life: }\nhealth: life\nturn: foe.life -= 1");
  expect(rulebook).toMatchObject({
    file: "whowins.yaml",
    name: null,
    roster: null,
    rounds: null,
    exchange: false,
    initiative: null,
    health: 0,
    stats: [{ name: "life", type: "integer", min: -Infinity, max: Infinity, default: null }],
    classes: [{ name: null, target: null, initiative: null, vars: [], abilities: [] }],
  });
  expect(shape(rulebook.classes[0].out, rulebook)).toBe("(<= me.life 0)");
});

test("settings are read as written", () => {
  const lines =
    "name: 1984\nabout: >\n  Two\n  lines.\nroster: a b.csv\nrounds: 30\ninitiative: { by: speed, ties: random }";
  expect(parseRulebook(book(lines))).toMatchObject({
    name: "1984",
    about: "Two lines.",
    roster: "a b.csv",
    rounds: 30,
    initiative: { each: "fight", ties: "random" },
  });
});

test("a default is read as a cell is, and a word has one spelling", () => {
  const { stats, words } = parseRulebook(
    book(`stats:
  hp: { default: +3 }
  odds: { type: number, default: 60% }
  flying: { type: boolean, default: yes }
  weapon: { type: dice, default: 1d8+3 }
  element: { oneOf: [Fire, no], default: NO }
  resists: { anyOf: [fire, ice], default: [ice, FIRE] }
  moves: { anyOf: abilities, default: [] }
abilities: { Big Bite: { do: return } }`),
  );
  expect(stats.map((stat) => stat.default)).toMatchObject([
    3,
    0.6,
    true,
    { bonus: 3 },
    "no",
    ["ice", "Fire"],
    [],
  ]);
  expect(stats[6]).toMatchObject({ type: "abilities", words: ["Big Bite"] });
  expect([...words].sort()).toEqual(["Big Bite", "Fire", "ice", "no"]);
});

test("names that JavaScript knows, and names in any alphabet, work", () => {
  const { fields, classes } = parseRulebook(
    book(`stats: { constructor: , proto: , défense: , 力: }
health: constructor
vars: { __proto__: 1 }
constants: { toString: 2 }
turn: hasOwnProperty(de\u0301fense + 力)
actions:
  hasOwnProperty(valueOf): foe.constructor -= valueOf + __proto__ * toString
classes: { __proto__: , constructor: }`),
  );
  expect(fields.map(({ name }) => name)).toEqual([
    "constructor",
    "proto",
    "défense",
    "力",
    "__proto__",
  ]);
  expect(classes.map(({ name }) => name)).toEqual(["__proto__", "constructor"]);
  expectRefusal(book("turn: hp = §constructor + §toString()\n"), "Nothing is called");
  expectRefusal(book("§__proto__: 1"), "no key called");
});

test("an error shows its place and line, and no escape sequence", () => {
  expect(errorOf("format: 1\nstats: { hp: }\nhealth: hp\nturn: foe.hp -= hpp").message).toBe(
    'whowins.yaml:4:17: Nothing is called "hpp" here. Did you mean "hp"?\n  turn: foe.hp -= hpp\n                  ^',
  );
  expect(errorOf(book('"\\e[2J": 1\n\u001b[2J: 1')).message).not.toContain("\u001b");
});

test.each([
  [book("format: §2\nnovelty: 1"), "Upgrade"],
  [book("format: §one"), "format: 1"],
  ["§stats: { hp: }\nhealth: hp\nturn: return", "format: 1"],
  ["format: 1§\n", "`stats`"],
  ["§", "empty"],
  ["§name,hp\nKnight,30", "`name: value`"],
  [book("§round: 3"), 'Did you mean "rounds"?'],
  ["format: 1\nstats: { hp: }\n§helth: hp\nturn: return", 'Did you mean "health"?'],
  [book("rounds: §0"), "whole number"],
  [book("health: §hpp"), 'Did you mean "hp"?'],
  [book("health: §weapon"), "dice"],
  [book("health: §flying"), "yes-or-no"],
  [book("health: §life\nclasses:\n  A: { vars: { life: 1 } }\n  B:"), '"B" has no var'],
  [book("exchange: return\nturn: §return"), "Keep one"],
  [book("exchange: return\ninitiative: §speed"), "Keep one"],
  [book("exchange: return\nclasses:\n  A: { turn: §return }"), "no turns"],
  ["format: 1\nstats: { hp: }\nhealth: hp\nclasses:\n  A: { turn: return }\n  §B:", "no `turn`"],
  [book("initiative: { by: speed, each: §turn }"), "fight or round"],
  [book("initiative: §{ ties: random }"), "`by:`"],
  [book("constants: { a: §hp + 1 }"), "`derived`"],
  [book("constants: { a: §1/0 }"), "takes a number"],
  [book("constants: { §hp: 1 }"), "taken by the stat"],
  [book("vars: { §d20: 1, §foe: 1 }"), "as dice"],
  [book("vars: { a: 1 }\nclasses:\n  A: { derived: { §a: 1 } }"), "taken by the var"],
  [book("classes:\n  Ogre:\n  §ogre:"), "case and spacing"],
  [book("classes:\n  A: { aliases: [x] }\n  B: { aliases: [§X] }"), 'the class "A"'],
  [book("classes:\n  A: { §stats: {} }"), "Its keys are"],
  [book("abilities:\n  §Bite: hp -= 1"), "`do:`"],
  [book("abilities:\n  Bite: { §if: flying, do: return }"), "when and do"],
  [book("stats: §[hp, speed]"), "without dashes"],
  [book("stats:\n  hp: §30"), "default: 30"],
  [book("stats:\n  hp:\n  §hit points:"), "`aliases`"],
  [book("stats:\n  hp:\n  §name:"), "column of names"],
  [book("stats:\n  hp:\n  life: { aliases: [§HP] }"), 'the stat "hp"'],
  [book("stats:\n  hp: { type: §int }"), 'Did you mean "integer"?'],
  [book("stats:\n  hp: { min: 5, max: §1 }"), "below `min`"],
  [book("stats:\n  hp: { min: 5, default: §1 }"), "at least 5"],
  [book("stats:\n  hp: { type: dice, min: §5 }"), "Only an integer or number"],
  [book("stats:\n  hp: { type: dice, oneOf: §[a] }"), "only one of"],
  [book("stats:\n  hp: { oneOf: [a, §A] }"), "already stands for"],
  [book("stats:\n  hp: { anyOf: §abilities }"), "has none"],
])("case %# is refused", (text, words) => {
  expectRefusal(text, words);
});
