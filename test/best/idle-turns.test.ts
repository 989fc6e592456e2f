import { expect, test } from "vitest";
import { createGame, odds, parseRoster, parseRulebook } from "../../src/lab.js";
import { compareBestPlay } from "../reference/compare.js";
import { matchOf } from "../reference/referee.js";
import { caseText } from "./games.js";

/** Pig with a die of three sides, in which each player's turn does nothing while the other has a pot. */
function pig(goal: number, rounds: number | null, more = "") {
  const rules = caseText("pig", "whowins.yaml").replace("d6", "d3");
  const rulebook = parseRulebook(`${rules}\n${more}`);
  const roster = parseRoster(`name,hp\nAnn,${goal}\nBob,${goal}`, rulebook);
  return createGame(rulebook, roster, { rounds });
}

test.each([
  ["no cap", null, ""],
  ["a cap that falls on a turn that does nothing", 4, ""],
  ["an order that is rolled", null, "initiative: d2"],
  ["an event after each round", 4, 'events: { roundEnd: "if pot == 3 { pot = 2 }" }'],
])("turns that do nothing leave best play as the reference has it: %s", async (_, rounds, more) => {
  const match = matchOf(pig(7, rounds, more), ["Ann", "Bob"], ["best", "best"]);
  expect(await compareBestPlay(match, { plays: 20_000, lastDistinctRound: 1 })).toEqual([]);
});

test("a turn that does nothing has next to no states of its own", async () => {
  // Either player may be rolling, for any two scores, with any pot below what is still needed.
  const goal = 30;
  const positions = 2 * goal * ((goal * (goal + 1)) / 2);
  const { states } = await odds(pig(goal, null), "Ann", "Bob", { play: "best" });
  expect(states).toBeLessThan(1.1 * positions);
});
