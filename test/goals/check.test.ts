import { expect, test } from "vitest";
import { builtinGame, check, parseGoals } from "../../src/lab.js";
import { gameOf, pair } from "../lab.js";

const goalsOf = (text: string) => parseGoals(`format: 1\n${text}`);
// Whoever is first wins 2/3, and a round ends the fight 3/4 of the time.
const coin = gameOf("turn: |\n  if d2 == 1 { foe.hp = 0 }", pair(1, 1));

test("each goal has its value, and how far off it is", async () => {
  const result = await check(
    coin,
    goalsOf(`goals:
  - { match: A vs B, wins: 75%..85%, rounds: ..2, margin: 1/3 }
  - { match: A v B, order: both, wins: 50%, margin: 10%.. }
  - { every: fighter, score: 40%..60% }
  - draws: 0%..1%`),
  );
  expect(result.status).toBe("unmet");
  expect(result.goals.map(({ status, value, off }) => [status, value, off])).toEqual(
    [
      ["unmet", 2 / 3, 2 / 3 - 0.75],
      ["met", 4 / 3, 0],
      ["met", 1 / 3, 0],
      ["met", 0.5, 0],
      ["unmet", 0, -0.1],
      ["met", 0.5, 0],
      ["met", 0, 0],
    ].map(([status, ...figures]) => [status, ...figures.map((it) => expect.closeTo(it, 9))]),
  );
});

test("a goal for every fighter names those who miss it", async () => {
  const game = gameOf(
    "exchange: |\n  if hp > foe.hp { foe.hp = 0 } else { hp = 0 }",
    `${pair(1, 2)}\nC,3`,
  );
  const { goals } = await check(game, goalsOf("goals:\n  - { every: fighter, score: 30%..80% }"));
  expect(goals[0]).toMatchObject({ name: "A", value: 0, off: -0.3 });
  expect(goals[0].outside).toEqual([
    { name: "A", value: 0 },
    { name: "C", value: 1 },
  ]);
});

test("a sampled goal is undecided on a bound, and the same every time", async () => {
  const goals = goalsOf(`goals:
  - { match: A vs B, wins: 66.7%..90% }
  - { match: A vs B, wins: 50%..90%, draws: 0%..1% }
  - { match: A vs B, wins: 80%..90% }`);
  const sampled = () => check(coin, goals, { method: "sampled", samples: 1000 });
  const result = await sampled();
  expect(result.goals.map(({ status }) => status)).toEqual(["undecided", "met", "met", "unmet"]);
  expect(await sampled()).toEqual(result);
});

test.each([
  ["goal:\n  - draws: 0%..1%", /2:1: .*Did you mean "goals"/],
  ["goals:\n  match: Bolt vs Sage", /Start each goal with a dash/],
  ["goals:\n  - { match: Bolt vs Sage, win: 0..1 }", /Did you mean "wins"/],
  ["goals:\n  - match: Bolt vs Sage", /Give this match a range/],
  ["goals:\n  - match: Bolt vs Sage\n  - wins: 0..1", /4:11: Say what this is a goal for/],
  ["goals:\n  - { match: Bolt and Sage, rounds: 1..9 }", /two sides with "vs"/],
  ["goals:\n  - { match: Blot vs Sage, rounds: 1..9 }", /3:14: .*Did you mean "Bolt"/],
  ["goals:\n  - { match: Bolt vs Sage, rounds: 3-6 }", /two dots, such as 3\.\.6/],
  ["goals:\n  - { match: Bolt vs Sage, rounds: 6..3 }", /lower end first: 3\.\.6/],
  ["goals:\n  - { match: Bolt vs Sage, wins: 75..85 }", /with % signs/],
  ["goals:\n  - { match: Bolt vs Sage, wins: 1..85% }", /1%\.\.85%/],
  ["goals:\n  - { match: Bolt vs Sage, wins: 75%..85% }", /No dice are rolled.*`margin: /],
  ["goals:\n  - { every: fighters, score: 0..1 }", /Did you mean "fighter"/],
  ["change:\n  *.speed: 5..40", /Put the name in quotes/],
  ["change:\n  Bolt.sped: 5..40", /3:3: .*Did you mean "speed"/],
  ["change:\n  Bolt.hp: 0..40", /at least 1/],
  ["change:\n  Bolt.hp: 5..", /two different ends/],
  ["change:\n  Bolt.hp: { range: 5..9, step: 0.5 }", /must be whole/],
  ["change:\n  Bolt.hp: { range: 5..9, weight: 0 }", /above 0/],
  ["change:\n  Bolt.hp: 5..9\n  bolt.HP: 5..8", /already given on line 3/],
])("%j is explained", async (text, message) => {
  const checking = (async () => check(builtinGame("arena"), goalsOf(text)))();
  await expect(checking).rejects.toMatchObject({
    code: "goals",
    message: expect.stringMatching(message),
  });
});
