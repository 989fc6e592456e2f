import fc from "fast-check";
import { expect, test } from "vitest";
import { GLOSSARY } from "../../src/rules/glossary.js";
import { GOALS_SCHEMA } from "../../src/rules/goals/schema.js";
import { BUILT_IN_EVENTS } from "../../src/rules/program.js";
import { RULEBOOK_SCHEMA } from "../../src/rules/rulebook/schema.js";
import { FUNCTION_NAMES } from "../../src/rules/script/check/functions/functions.js";
import { RESERVED } from "../../src/rules/script/syntax/names.js";
import { search } from "../../src/web/lab/help/search.js";
import { helpAt, wordAt } from "../../src/web/lab/help/suggestions.js";
import { BUILT_INS } from "../rulebook/load.js";

const RULES = `format: 1
sheets:
  gear: { stats: { might: , kind: { oneOf: [blunt, very sharp] } } }
  spells:
    stats:
      cost:
stats: {
  hp: , # life
  weapon: { oneOf: gear }, book: { anyOf: spells }
}
constants: { crit: 10% }
vars:
  rage: 0
derived:
  best: highest(s in book, s.cost)
actions:
  suffer(amount, how): hp -= amount
`;

/** The cursor is at §. */
function namesAt(text: string, schema = RULEBOOK_SCHEMA) {
  return wordAt(schema, text.replace("§", ""), text.indexOf("§")).suggestions.map(
    ({ name }) => name,
  );
}

test.each([
  ["he§", "health turn", "format stats when"],
  ["initiative:\n  by: hp\n  §", "each ties", "by health"],
  ["initiative: { §, by: hp }", "each ties", "by hp"],
  ["initiative: { by: max(hp, 1), each: §", "fight round", "ties hp"],
  ["initiative: §", "hp rage min", "let each"],
  ["health: §", "hp rage best", "crit min"],
  ["classes:\n  Monk:\n    §", "aliases turn vars", "health"],
  ["classes:\n  Monk:\n    actions:\n      §", "suffer", "turn"],
  ["abilities:\n  Rest:\n    when: hp < 3\n\n    §", "do", "when"],
  ["abilities:\n  Rest: { when: §", "hp foe", "let do"],
  ["turn: §", "let if hp suffer crit", "health where might"],
  ["turn: |\n  if hp > §", "rage crit best foe floor", "let repeat"],
  ["turn: |\n  if hp > 1 §", "and or", "hp"],
  ["turn: |\n  hp -= max(1,\n    §", "rage", "let"],
  ["turn: foe.§", "hp rage best suffer standing start", "crit might floor"],
  ["turn: foe.start.§", "hp rage", "best suffer"],
  ["turn: hp -= foe.weapon.§", "might kind", "hp cost"],
  ["turn: hp -= best.§", "cost", "hp might"],
  ["turn: hp -= first(s in foe.book where s.cost > 1).§", "cost", "hp might"],
  ["turn: for s in book { hp -= s.§", "cost", "hp might"],
  ["turn: |\n  let t = lowest(e in foes, e.hp)\n  t.§", "hp suffer", "cost"],
  ["turn: for e in §", "foes everyone book range", "hp weapon"],
  ["turn: let a = 1; if a > 0 { let b = 2 }; for e in foes { let c = §", "a e", "b"],
  ["turn: for e in foes { hp += 1 }; hp = sum(f in foes, f.hp) + §", "hp", "e f"],
  ["  heal(amount): hp += §", "amount", "how"],
  ['turn: if weapon.kind == "§', "blunt", "hp"],
  ['turn: say "I have {§', "hp", "let blunt"],
  ["classes:\n  Monk: { vars: { calm: 1 } }\n  Ogre:\n    turn: hp -= §", "rage", "calm"],
  ["classes:\n  Monk:\n    vars: { calm: 1 }\n    turn: hp -= §", "rage calm", "turn"],
  ["turn: |\n  hp -= (((§\ntables:\n  chart: { a: 1 }", "chart", "a"],
  ["events:\n  §", "turnStart falls", "turn hp"],
  ["events:\n  turnStart: §", "hp endFight foes", "foe turnStart wait"],
  ["events:\n  hurt(n): foe.§", "hurt hp", "falls endFight wait"],
  ["events:\n  hurt:\nclasses:\n  Monk:\n    events:\n      §", "hurt falls", "suffer"],
  ["eventOrder: { by: hp, ties: §", "oldest random", "listed"],
  ["initiative: { wait: 9, round: 9 }\nturn: foe.§", "wait hp", "round"],
  ["initiative: { wait: 9, round: 9 }\nturn: §", "wait foe", "ties"],
])("%j offers %s, and not %s", (lines, wanted, unwanted) => {
  const names = namesAt(RULES + lines);
  expect(wanted.split(" ").filter((name) => !names.includes(name))).toEqual([]);
  expect(unwanted.split(" ").filter((name) => names.includes(name))).toEqual([]);
});

test.each([
  "turn: hp -= 1 # a §",
  'turn: say "I §',
  "turn: let §",
  "name: §",
  "turn: hp -= 1.§",
  "tables:\n  §",
])("%j offers nothing", (lines) => expect(namesAt(RULES + lines)).toEqual([]));

test("a stat's keys and a goal's are offered", () => {
  expect(namesAt("stats: { hp: { min: 1, §")).toContain("max");
  expect(namesAt("sheets: { gear: }\nstats:\n  w: { oneOf: §")).toEqual(["gear"]);
  const goals = "goals:\n- match: A vs B\n  wins: ..50%\n- match: A vs C\n  §";
  expect(namesAt(goals, GOALS_SCHEMA)).toContain("wins");
  expect(namesAt(goals, GOALS_SCHEMA)).not.toContain("match");
  expect(namesAt("goals:\n  - §", GOALS_SCHEMA)).toContain("every");
});

test.each([
  ["hea§lth: hp", "key health"],
  ["turn: hp = ra§ge", "var rage"],
  ["turn: i§f hp > 1 { }", "statement if"],
  ["turn: hp = i§f(true, 1, 2)", "function if"],
  ["turn: for e in foes b§y e.hp { }", "keyword by"],
  ["initiative: { b§y: hp }", "key by"],
  ["turn: hp = 1§2", "key turn"],
])("the help at %j is for the %s", (lines, expected) => {
  const text = RULES + lines;
  const { kind, name } = helpAt(RULEBOOK_SCHEMA, text.replace("§", ""), text.indexOf("§"));
  expect(`${kind} ${name}`).toBe(expected);
});

test.each(BUILT_INS)("each name that the scripts of $name use has its help", ({ text }) => {
  const blank = (it: string) => " ".repeat(it.length);
  const scripts = text
    .replace(/#.*|"[^"\n]*"/g, blank)
    .replace(/^(format|name|about|sides|sheets|stats|tables|builds):.*(\n .*)*|aliases:.*/gm, blank)
    // These are where a name is given.
    .replace(/[\w ]+(\([\w, ]*\))?:|let [\w, ]+|\w+(?= in )|else/g, blank);
  const unexplained = [...scripts.matchAll(/\b(?!d\d|d\()[a-z]\w*/gi)].filter(
    ({ 0: name, index }) => helpAt(RULEBOOK_SCHEMA, text, index)?.name !== name,
  );
  expect(unexplained.map(([name]) => name)).toEqual([]);
});

test("the manual explains each function, event, word and key that the language has", () => {
  const explained = GLOSSARY.flatMap(({ name, usage }) => [name, usage.split(" ")[0]]);
  const names = [...FUNCTION_NAMES, ...BUILT_IN_EVENTS, ...RESERVED, "endFight", "useAbility"];
  expect(names.filter((name) => !explained.includes(name))).toEqual([]);

  const undescribed = [];
  JSON.stringify([RULEBOOK_SCHEMA, GOALS_SCHEMA], (key, value) => {
    const described = key === "properties" ? Object.keys(value) : [];
    undescribed.push(...described.filter((name) => !value[name].description));
    return value;
  });
  expect(undescribed).toEqual([]);
});

test("any text, cut anywhere, gives an answer", () => {
  const pieces = fc.constantFrom(
    ...RULES.split(/\b/),
    "\n",
    "- ",
    '"',
    "{",
    "}",
    "(",
    ")",
    ".",
    "turn: ",
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 40 }), fc.nat(), (parts, place) => {
      const text = parts.join("");
      const cursor = place % (text.length + 1);
      const { from, to } = wordAt(RULEBOOK_SCHEMA, text, cursor);
      return from <= cursor && cursor <= to;
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a search finds a name first, and then the sections with all its words", () => {
  expect(search("Re-roll").names[0].name).toBe("reroll");
  expect(search("derived health").sections[0].section.id).toBe("rulebook.md#a-derived-health");
  for (const word of ["trigger", "Triggers", "triggered"]) {
    expect(search(word).sections[0].section.page).toBe("events.md");
  }
  expect(search("critical").sections[0].excerpt).toMatch(/crit/i);
  expect(search("reroll xylophone")).toEqual({ names: [], sections: [] });
});

test.each([
  ["vars:\n  hand: { §", ["pile", "start", "open", "refill"]],
  ["vars:\n  hand: { pile: §", ["gear", "spells"]],
  ["shared:\n  bag: { pile: spells }\n  hand: { pile: spells, refill: §", ["book", "bag", "hand"]],
  ["shared:\n  bag: { pile: spells }\nturn: let card = draw(bag); hp -= card.§", ["cost"]],
])("piles are completed in %j", (text, names) => {
  expect(namesAt(RULES.replace("vars:\n  rage: 0\n", "") + text)).toEqual(names);
});
