import { expect, test } from "vitest";
import { blockLines } from "../../src/cli/views/blocks.js";
import { applyEdits, applyTuning, check, parseGoals, tune } from "../../src/lab.js";
import { goalsOf as goalsTable } from "../../src/report/goals/goals.js";
import { gameOf } from "../lab.js";

const goalsOf = (text: string) => parseGoals(`format: 1\n${text}`);
const told = ({ goals }) => [...blockLines([goalsTable(goals)])].join(" ").replace(/\s+/g, " ");

// The first side wins with the chance (skill + level) / 20.
const levels = gameOf(
  `stats: { hp: , skill: }
constants: { level: 0 }
measures: { edge: skill + level - foe.skill }
exchange: if d20 <= skill + level { foe.hp = 0 } else { hp = 0 }`,
  "name,hp,skill\nA,1,4\nB,1,6\nC,1,11",
);

test("a goal holds at each value of its vary, and names those at which it fails", async () => {
  const result = await check(
    levels,
    goalsOf("goals: [{ match: A vs B, vary: level=1..12, wins: 35%..60% }]"),
  );
  const [{ status, value, vary }] = result.goals;
  expect([status, value, vary.worst]).toEqual(["unmet", expect.closeTo(0.8, 9), [12]]);
  expect(vary.points.map((it) => it.value)).toEqual(
    Array.from({ length: 12 }, (_, at) => expect.closeTo((5 + at) / 20, 9)),
  );
  expect(told(result)).toContain("It fails at level=1, 2 and 9 to 12.");
});

test("it may vary two things, and a tournament", async () => {
  const { goals } = await check(
    levels,
    goalsOf(`goals:
  - { match: A vs B, vary: ["level=0,5", "A.skill=1,2"], wins: 10%.. }
  - { every: fighter, vary: C.skill=5..11:3, score: ..60% }`),
  );
  expect(goals[0].vary.points.map(({ status }) => status)).toEqual(["unmet", "met", "met", "met"]);
  // A score is a half, and the lead in skill over the others' mean, over 40.
  expect(goals[1].vary.points.map(({ name, value }) => [name, value])).toEqual([
    ["B", expect.closeTo(0.5 + 1.5 / 40, 9)],
    ["C", expect.closeTo(0.5 + 3 / 40, 9)],
    ["C", expect.closeTo(0.5 + 6 / 40, 9)],
  ]);
  expect(told({ goals })).toContain("It fails at (level=0, A.skill=1).");
});

test("tune meets a goal at every value, and no edit reaches what is varied", async () => {
  const tuning = await tune(
    levels,
    goalsOf(`goals: [{ match: A vs B, vary: level=1..5, wins: 40%..60% }]
change: { A.skill: 0..20, level: { range: 0..20, weight: 0.01 } }`),
  );
  expect(tuning).toMatchObject({ minimal: true, edits: [{ target: "A.skill", to: 7 }] });
});

test("every bounds a measure, with each entrant as the first side", async () => {
  const goals = goalsOf(
    "goals: [{ every: fighter, measures: { edge: -3..3 } }]\nchange: { C.skill: 0..20 }",
  );
  const [{ name, value, outside }] = (await check(levels, goals)).goals;
  expect([name, value, outside.map((it) => it.name)]).toEqual(["C", expect.closeTo(6), ["C", "A"]]);
  expect(await tune(levels, goals)).toMatchObject({ minimal: true, edits: [{ to: 8 }] });
});

// Without dice. Each turn deals the fighter's own hit, and that of every card.
const decks = gameOf(
  `sheets: { cards: { stats: { damage: } } }
stats: { hp: , hit: , deck: { anyOf: cards } }
turn: foe.hp -= hit + sum(c in deck, deck[c] * c.damage)`,
  'name,hp,hit,deck\nHero,20,0,"Jab x2, Kick"\nGoblin,4,1,\nOgre,30,5,',
  undefined,
  { cards: "name,damage\nJab,1\nKick,2\nMaul,5" },
);

test("tune agrees with brute force over counts, copies and a row that an edit brings in", async () => {
  const ranges = {
    "Hero.deck.Jab": [2, 0, 3],
    "Hero.deck.Maul": [0, 0, 1],
    "cards.Maul.damage": [5, 3, 6],
    "Goblin.count": [2, 1, 8],
  };
  const change = Object.entries(ranges).map(([key, [, low, high]]) => `  ${key}: ${low}..${high}`);
  const patches = Object.entries(ranges).reduce(
    (some, [target, [from, low, high]]) =>
      some.flatMap(({ edits, cost }) =>
        Array.from({ length: high - low + 1 }, (_, at) => ({
          edits: [...edits, { target, to: low + at }],
          cost: cost + Math.abs(low + at - from) / (high - low),
        })),
      ),
    [{ edits: [], cost: 0 }],
  );
  const goals = goalsOf(`goals:
  - { match: Hero vs Ogre, rounds: 3, wins: 100% }
  - { match: Hero vs Goblin x2, margin: 20%..50% }
change:\n${change.join("\n")}`);
  let least = Infinity;
  for (const { edits, cost } of patches.sort((a, b) => a.cost - b.cost)) {
    const edited = applyTuning(decks, goals, edits);
    if ((await check(edited.game, edited.goals)).status === "met") {
      least = cost;
      break;
    }
  }
  const tuning = await tune(decks, goals);
  expect(tuning).toMatchObject({ status: "met", minimal: true, cost: expect.closeTo(least, 9) });
  // Five Goblins deal 4 + 3 + 2 + 1, and the Ogre falls in three blows of 10.
  expect(Object.fromEntries(tuning.edits.map(({ target, to }) => [target, to]))).toEqual({
    "Hero.deck.Maul": 1,
    "cards.Maul.damage": 6,
    "Goblin.count": 5,
  });
});

test("the least that a count can be is no bound in the way", async () => {
  const goals =
    goalsOf(`goals: [{ match: Hero vs Ogre, rounds: 9.. }, { match: Hero vs Goblin x3, rounds: ..0 }]
change: { Hero.deck.Jab: 0..3, Goblin.count: 1..3 }`);
  expect(await tune(decks, goals)).toMatchObject({ status: "impossible", bounds: [] });
});

test.each([
  ["Hero vs Goblin   # one", "Hero vs Goblin x12   # one"],
  ['"Ogre, goblin(hp=9)×2 then Ogre v Hero"', '"Ogre, goblin(hp=9)×12 then Ogre v Hero"'],
  ["Goblin vs Ogre, Goblin x2", "Goblin vs Ogre, Goblin x12"],
  [">\n      Hero vs\n      Goblin x2", '"Hero vs Goblin x12"'],
])("copies are written into %s", (before, after) => {
  const file = (match) =>
    `# Goblin x2\r\nformat: 1\r\ngoals:\r\n  - match: ${match}\r\n    wins: 0%..\r\n    rounds: 1..\r\n`;
  const edits = [{ target: "Goblin.count", to: 12 }];
  expect(applyTuning(decks, parseGoals(file(before)), edits).goals.text).toBe(file(after));
});

test("a count in a list is set, added and zeroed, and the other rows stay", () => {
  const { fighters } = applyEdits(decks, [
    { target: "hero.DECK.maul", to: 2 },
    { target: "Hero.deck.Jab", to: 0 },
  ]);
  expect(fighters[0].stats[2].rows.map(Object.values)).toEqual([
    ["Jab", 0],
    ["Kick", 1],
    ["Maul", 2],
  ]);
});

const one = "goals:\n  - match: Hero vs Goblin x2\n    rounds: 1..\n";

test.each([
  [`${one}    vary: { hp: 1..3 }`, 5, "as in `vary: level=1..30`"],
  [`${one}    vary: [Hero.hp=1..2, Hero.hit=1..2, Goblin=1..2]`, 5, "one thing or two"],
  [`${one}    vary: Ogre.hp=1..3`, 5, "not in the match"],
  [`${one}    vary: Hero.deck.Jib=1..3`, 5, 'Did you mean "Jab"?'],
  [`${one}    vary: Goblin=1..100`, 5, "A fight can have up to"],
  ["goals: [{ every: fighter, score: 0%.., vary: Goblin=1..3 }]", 2, "each fighter is alone"],
  ["goals: [{ every: fighter, measures: { slain: 1.. } }]", 2, 'no measure called "slain"'],
  [`${one}change: { Hero.hp.Jab: 1..3 }`, 5, 'as in "Hero.hp"'],
  [`${one}change: { Hero.deck: 1..3 }`, 5, 'as in "Hero.deck.*"'],
  [`${one}change: { Hero.deck.Jab: -1..3 }`, 5, "start this range at 0"],
  [`${one}change: { Goblin.count: 0..3 }`, 5, "start this range at 1"],
  [`${one}change: { Goblin.count: 1..100 }`, 5, "At 100: A fight can have up to"],
  [`${one}change: { Ogre.count: 1..3 }`, 5, 'as in "Ogre x3"'],
  [
    `${one}  - { match: Ogre vs Goblin, rounds: 1.. }\nchange: { Goblin.count: 1..3 }`,
    6,
    "line 3 has 2 and line 5 has 1",
  ],
  [
    'goals: [{ match: "Hero vs Goblin, Ogre, Goblin", rounds: 1.. }]\nchange: { Goblin.count: 1..3 }',
    3,
    "List it once",
  ],
])("%s is refused at line %i", async (text, line, message) => {
  const error = await (async () => check(decks, goalsOf(text)))().catch((it) => it);
  expect(error.problems).toMatchObject([
    { message: expect.stringContaining(message), position: { line } },
  ]);
});
