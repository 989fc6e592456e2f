import { expect, test } from "vitest";
import { parseRulebook } from "../../src/rules/rulebook/parse.js";
import { book, expectRefusal, turn } from "./load.js";

const CLASSES = `classes:
  Cleric:
    vars: { mana: 5 }
    actions: { pray: mana -= 1 }
  Knight:
`;

test("an action is checked once for each kind of input, and shared between its calls", () => {
  const script = "let a = same(1); let b = same(hp); let c = same(pool(2, 6))";
  const [a, b, c] = parseRulebook(turn(script, "actions:\n  same(x): return x")).classes[0].turn;
  expect([a, b, c].map(({ value }) => value.type)).toEqual(["number", "number", "pool"]);
  expect(a.value.routines[0]).toBe(b.value.routines[0]);
  expect(a.value.routines[0]).not.toBe(c.value.routines[0]);
});

test("a call on another fighter has each class's own action", () => {
  const others =
    "actions: { armor: return 1 }\nclasses:\n  A:\n  B:\n    actions: { armor: return 2 }";
  const [theirs, mine] = parseRulebook(turn("hp = foe.armor(); hp = armor()", others)).classes[1]
    .turn;
  const returned = ({ value }) => value.routines.map((routine) => routine?.body[0].value.value);
  expect(returned(theirs)).toEqual([1, 2]);
  expect(returned(mine)).toEqual([undefined, 2]);
});

test("a shared action may use what only its callers have", () => {
  const lines = `actions:\n  cast: mana -= 1\n  unused(x): mana -= x.hp\nclasses:
  Cleric: { vars: { mana: 5 }, turn: cast() }\n  Knight:`;
  expect(parseRulebook(book(lines)).classes.map((it) => it.turn[0].kind)).toEqual([
    "call",
    "assign",
  ]);
});

test("a class's abilities come first, and its vars replace the shared ones in place", () => {
  const { classes, fields } = parseRulebook(
    book(`vars: { a: 1, b: 2 }\nabilities: { Rest: { do: hp += 1 } }\nclasses:
  Monk: { vars: { c: 3, a: 4 }, abilities: { Kick: { when: flying, do: return } } }`),
  );
  expect(classes[0].vars.map(({ field, value }) => `${fields[field].name} ${value.value}`)).toEqual(
    ["a 4", "b 2", "c 3"],
  );
  expect(classes[0].abilities.map(({ name, when }) => `${name} ${when.kind}`)).toEqual([
    "Kick field",
    "Rest literal",
  ]);
});

test("functions and values have separate names, and an action wins over a function", () => {
  const lines = "stats: { hp: , hits: , round: }\nactions:\n  abs(x): return 7";
  const script = "hp = round(round) + hits(pool(hits, 6), 5); hp = abs(1)";
  expect(parseRulebook(turn(script, lines)).classes[0].turn[1].value.kind).toBe("call");
});

test.each([
  [turn("hp = §f()", "actions:\n  f: if flying { return 1 }"), "every way"],
  [turn("hp = §f()", "actions:\n  f: if flying { return }; return 1"), "every way"],
  [turn("f()", "actions:\n  f: if flying { return 1 }; §return true"), "Make them agree"],
  [turn("§f(1, 2)", "actions:\n  f(x): return"), "takes 1 value"],
  [turn("§f", "actions:\n  f: return"), "`f()`"],
  [turn("§strik()", "actions:\n  strike: return"), 'Did you mean "strike"?'],
  [turn("§useAbility(1)"), "takes nothing"],
  [turn("f(1)", "actions:\n  f(§hp): return"), "taken by a stat"],
  [turn("f(true)", "actions:\n  f(x): hp -= §x"), "needs a number"],
  [book("actions:\n  f(x): x.§hpp -= x + §sped"), 'Did you mean "hp"?'],
  [book("derived: { a: §sped }"), 'Did you mean "speed"?'],
  [book("turn: §oops()\nclasses:\n  A: { turn: return }"), "no action"],
  [book("actions:\n  f: return\n  §f(x): return"), "already an action"],
  [book("actions:\n  take §damage: return"), "one word"],
  [book("actions:\n  §say: return"), "language's own"],
  [turn("a()", "actions:\n  a: b()\n  b: foe.§a()"), "a → b → a"],
  [book("derived:\n  a: b\n  b: §a"), "a → b → a"],
  [book("abilities:\n  Again: { do: foe.§useAbility() }"), "useAbility → useAbility"],
  [turn("hp = foe.§mana", CLASSES), '"Knight" has no var'],
  [turn("foe.§pray()", CLASSES), '"Knight" has no action'],
  [turn("hp = §mana", CLASSES), 'belongs to "Cleric"'],
  [turn("§pray()", CLASSES), '"Knight" runs this too'],
  [turn('if foe.class == §"Clerik" { return }', CLASSES), 'Did you mean "Cleric"?'],
  [turn("hp = §sped", CLASSES), 'Did you mean "speed"?'],
  [book("classes:\n  A: { vars: { x: 1 } }\n  B: { vars: { x: §true } }"), "in another class"],
  [
    turn("let a = foe.§x", "classes:\n  A: { derived: { x: 1 } }\n  B: { derived: { x: true } }"),
    "in one class",
  ],
])("case %# is refused", (text, words) => {
  expectRefusal(text, words);
});
