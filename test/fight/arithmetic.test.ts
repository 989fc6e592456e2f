import { expect, test } from "vitest";
import { parseMatch } from "../../src/analysis/match.js";
import { FighterTable } from "../../src/engine/play/fighter-table.js";
import { fight, odds, WhoWinsError } from "../../src/lab.js";
import { gameOf, rosterOf } from "../lab.js";
import { Failure, Overflow, ROUNDS, randomArithmetic } from "./random-arithmetic.js";

// The operand is a stat, since a formula of plain numbers is worked out before the fight.
test.each([
  ["round(x * 1.5)", 3, 5],
  ["round(x * 1.5)", -3, -5],
  ["floor(x * 70%)", 90, 63],
  ["trunc(x * 70%)", 90, 62],
  ["ceil(x * 7%)", 100, 7],
  ["floor(x / 4)", -1, -1],
  ["mod(x, 3)", -1, 2],
  ["mod(4, x)", -3, -2],
  ["sqrt(x) + abs(1 - x)", 9, 11],
  ["2 ^ x", 5, 32],
  ["roundNumber + round(x)", 7, 8],
])("%s is, for %d, %d", async (formula, x, expected) => {
  const rules = (die) => `stats:\n  hp:\n  x:\nexchange: hp += ${formula} + ${die}`;
  for (const die of ["0", "0 * d2"]) {
    const game = gameOf(rules(die), `name,hp,x\nA,100,${x}\nB,1,1`, 1);
    expect(fight(game, "A", "B").fighters[0].state.hp).toBe(100 + expected);
    expect((await odds(game, "A", "B")).fighters[0].health).toBe(100 + expected);
  }
});

const isFault = (error) => error instanceof WhoWinsError && error.code === "fault";

async function orFailure(play, isFailure) {
  try {
    return await play();
  } catch (error) {
    if (isFailure(error) || error instanceof Overflow) {
      return error instanceof Overflow ? null : "fails";
    }
    throw error;
  }
}

test("the replay, the quick duel and the solver do random arithmetic as the manual says", async () => {
  const scripts = 300;
  let finished = 0;
  for (let seed = 0; seed < scripts; seed++) {
    const { turn, rules, fighters, play } = randomArithmetic(`script ${seed}`);
    const expected = await orFailure(play, (error) => error instanceof Failure);
    if (expected === null) {
      continue;
    }
    finished += Number(expected !== "fails");
    const game = (script) => gameOf(rules(script), rosterOf(fighters), ROUNDS);
    const healths = (result) => result.fighters.map(({ health }) => health);
    const ways = {
      replay: () => fight(game(turn), "A", "B").fighters.map(({ state }) => state.hp),
      duel: () => {
        const played = game(turn);
        const { simulator } = FighterTable.forMatch(played, parseMatch(played, "A", "B"), "");
        simulator.expectEffort(Infinity);
        simulator.play();
        return [simulator.state.health(0) + 0, simulator.state.health(1) + 0];
      },
    };
    const about = `${rules(turn)}\n${rosterOf(fighters)}`;
    for (const [name, way] of Object.entries(ways)) {
      expect(await orFailure(way, isFault), `${name} of\n${about}`).toEqual(expected);
    }
    // With roles, the odds leave out the other order, which may fail where this one does not.
    const solvable = () =>
      gameOf(`sides: [a, b]\n${rules(`let coin = d2; ${turn}`)}`, rosterOf(fighters), ROUNDS);
    const solve = async () => healths(await odds(solvable(), "A", "B", { method: "exact" }));
    const left = expected === "fails" ? expected : expected.map((hp) => Math.max(0, hp));
    expect(await orFailure(solve, isFault), `odds of\n${about}`).toEqual(left);
  }
  expect(finished).toBeGreaterThan(scripts / 2);
});
