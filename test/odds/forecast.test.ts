import { expect, test } from "vitest";
import { parseMatch } from "../../src/analysis/match.js";
import { FighterTable } from "../../src/engine/play/fighter-table.js";
import { solve } from "../../src/engine/solve/solve.js";
import { builtinGame, odds } from "../../src/lab.js";
import { caseText, gameFrom } from "../best/games.js";
import { gameOf } from "../lab.js";

/** The solution, and the largest share of its budget that the solver said it had used. */
function solved([name, first, second], budget: number, forecast: boolean) {
  const game = builtinGame(name);
  const match = parseMatch(game, first, second);
  const { simulator } = FighterTable.forMatch(game, match, "a");
  const work = solve(simulator, { budget, forecast, rounds: "mean", swapped: false });
  let used = 0;
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) {
      return { ...step.value, used };
    }
    used = Math.max(used, step.value);
  }
}

test.each([
  ["party", "Warden, Acolyte, Pyromancer", "Cutthroat x3 then Cave Spider x2 then Barrow Wight"],
  ["d20", "Knight(hp=3000)", "Ogre(hp=4000)"],
])("a match far beyond the budget is given up at once: %s", (...match) => {
  const { reason, used } = solved(match, 1 / 4, true);
  expect(reason).toMatch(/the fight has more than/);
  expect(used).toBeLessThan(0.05);
});

test("a first turn that can go very many ways is given up for its states, before it is worked out", async () => {
  const names = Array.from({ length: 120 }, (_, card) => `Card${card}`);
  const game = gameFrom(
    caseText("climb", "whowins.yaml"),
    `name,hp,deck,bite\nClimber,18,${names.join(";")},\nLurker,34,,d8`,
    { cards: ["name,cost,damage", ...names.map((name) => `${name},1,3`)].join("\n") },
  );
  const { reason } = await odds(game, "Climber", "Lurker", { samples: 10, seed: "a" });
  expect(reason).toMatch(/more than 2,000,000 states/);
});

test.each([
  ["d20", "Knight(hp=60)", "Barbarian(hp=60)"],
  ["d20", "Knight, Priest", "Goblin"],
  ["party", "Warden", "Cutthroat then Cutthroat"],
])("a match that only just fits is still solved: %s, %s", (...match) => {
  const whole = solved(match, 1, false);
  const tight = solved(match, 1.2 * whole.used, true);
  expect(tight.states).toBe(whole.states);
});

test("a fight that branches widely only as it opens is still solved", async () => {
  const rules = `events: { start: "if side == 1 { hp = 200 * (d150 - 1) + d200 }" }
turn: foe.hp -= 9000`;
  // The second side strikes twice before it falls, so the first needs over 18,000 of up to 30,000.
  const { method, first } = await odds(gameOf(rules, "name,hp\nA,1\nB,27000"), "A", "B");
  expect([method, first]).toEqual(["exact", expect.closeTo(0.4, 9)]);
});
