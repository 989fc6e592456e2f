import { expect, test } from "vitest";
import { applyEdits, check, parseGoals, tournament, tune, vary, why } from "../../src/lab.js";
import { gameOf } from "../lab.js";

// The first side plays one card, and wins on a d4 of its power or less. The habit always plays Jab.
const game = gameOf(
  `sheets: { cards: { stats: { power: { min: 0, max: 4 }, flash: } } }
stats: { hp: , deck: { anyOf: cards } }
exchange: |
  let card = choose(c in deck, c.flash)
  if d4 <= card.power { foe.hp = 0 } else { hp = 0 }`,
  'name,hp,deck\nA,1,"Jab, Maul"\nB,1,Jab',
  undefined,
  { cards: "name,power,flash\nJab,2,9\nMaul,2,1" },
);
const better = applyEdits(game, [{ target: "cards.Maul.power", to: 3 }]);
const brief = { play: "learned,habit", seed: "1", budget: 0.03 };
const near = (chance: number) => expect.closeTo(chance, 1);
const goalsOf = (text: string) => parseGoals(`format: 1\n${text}`);

test("each point of a variation is practised", async () => {
  const { points } = await vary(game, "A", "B", ["cards.Maul.power=1,3,4"], brief);
  expect(points.map(({ first }) => first)).toEqual([near(0.5), near(0.75), near(1)]);
});

test("a better card is worth nothing to the habit, and its due to one who learns", async () => {
  const worth = async (options) =>
    (await why(game, "A", "B", { ...options, only: "cards.Maul.power" })).stats[0].gain;
  expect([await worth({}), await worth(brief)]).toEqual([expect.closeTo(0, 9), near(0.25)]);
});

test("a tournament and a goal are played as learnt", async () => {
  const { matrix, seed } = await tournament(better, brief);
  expect([matrix.first, seed]).toEqual([
    [
      [null, near(0.75)],
      [near(0.5), null],
    ],
    "1",
  ]);
  const goals = goalsOf(
    "goals: [{ match: A vs B, play: learned, vary: cards.Maul.power=1..4, wins: 60%.. }]",
  );
  const [{ vary }] = (await check(game, goals, { budget: 0.1 })).goals;
  expect(vary.points.map(({ status }) => status)).toEqual(["unmet", "unmet", "met", "met"]);
});

test("tune finds the edit that only one who learns can use, and a check bears it out", async () => {
  const goals = goalsOf(`goals: [{ match: A vs B, play: learned, wins: 70%..80% }]
change: { cards.Maul.power: 0..4 }`);
  const options = { budget: 0.03 };
  const { status, minimal, edits, goals: after } = await tune(game, goals, options);
  expect({ status, minimal, edits }).toMatchObject({
    status: "met",
    minimal: false,
    edits: [{ to: 3 }],
  });
  expect((await check(applyEdits(game, edits), goals, options)).goals).toEqual(after);
});

test("each goal is played for its own aim", async () => {
  const goals = goalsOf(`goals:
  - { match: A vs B, play: best, wins: 75% }
  - { match: A vs B, play: best, aim: 0 - score, wins: 50% }
  - { match: A vs B, aim: 0 - score, wins: 50% }`);
  const { status, notices } = await check(better, goals);
  expect([status, notices]).toEqual(["met", [expect.stringContaining("aim changes nothing")]]);
});

test("tune follows a goal's aim, and a bad aim has its place in the goals file", async () => {
  const goals = (aim: string) =>
    goalsOf(`goals: [{ match: A vs B, play: best, aim: ${aim}, wins: ..25% }]
change: { cards.Maul.power: 0..4 }`);
  expect((await tune(game, goals("score"))).status).toBe("impossible");
  expect((await tune(game, goals("0 - score"))).edits).toMatchObject([{ to: 1 }]);
  await expect(check(game, goals("scor"))).rejects.toMatchObject({
    problems: [{ message: expect.stringContaining('"scor"'), position: { line: 2 } }],
  });
});
