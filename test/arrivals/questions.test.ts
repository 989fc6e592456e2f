// Witch summons a Cat as the fight starts, and only the Cat is struck. Each foe strikes once and
// leaves, so the Witch wins if the Cat has more hp than the waves deal, and draws if the last blow fells it.
import { expect, test } from "vitest";
import { check, parseGoals, tournament, tune, vary, why } from "../../src/lab.js";
import { gameOf } from "../lab.js";

const RULES = `summons: 1
events: { start: 'if hp == 9 { summon("Cat"); hp = 0 }' }
turn: if start.hp == 50 { foe.hp -= d2; hp = 0 }`;
const game = gameOf(RULES, "name,hp\nWitch,9\nCat,3\nWolf,50", 3);
const WAVES = "Wolf then Wolf";

test("--vary reaches a summon through its row", async () => {
  // Two d2 come to 2, 3 or 4. A Cat who falls to the last blow draws.
  const { points } = await vary(game, "Witch", WAVES, ["Cat.hp=2..4"]);
  expect(points.map(({ first }) => first)).toEqual([0, 0.25, 0.75]);
});

test("why finds the edit of a summon that flips the match", async () => {
  // With 2 hp, the wolves win only as often as nobody does. With 1, the first blow always fells it.
  const { breakpoints } = await why(game, "Witch", WAVES);
  expect(breakpoints).toContainEqual(expect.objectContaining({ set: "Cat.hp=1", secondWins: 1 }));
});

test("a tournament lets each entrant summon", async () => {
  const { standings } = await tournament(game, { sides: ["Witch", "Wolf"] });
  expect(standings[0]).toMatchObject({ name: "Witch", score: 1 });
});

test("goals judge waves, and tune edits a summon", async () => {
  const goals = parseGoals(
    `format: 1\ngoals: [{ match: Witch vs ${WAVES}, wins: 70%..80% }]\nchange: { Cat.hp: 1..4 }`,
  );
  expect((await check(game, goals)).status).toBe("unmet");
  expect((await tune(game, goals)).edits).toMatchObject([{ from: 3, to: 4 }]);
});
