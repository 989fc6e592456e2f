import { expect, test } from "vitest";
import { vary } from "../../src/lab.js";
import { gameOf, pair } from "../lab.js";

// A must land a blow for each of the other side's hit points, and loses at the first miss.
const game = gameOf(
  "constants: { aim: 50% }\nexchange: |\n  if chance(aim) { foe.hp -= 1 } else { hp = 0 }",
  pair(1, 1),
);
const chances = async (...over: string[]) =>
  (await vary(game, "A", "B", over)).points.map(({ first }) => first);

test("over a stat, a constant, a count and a list", async () => {
  expect(await chances("B.hp=1..3")).toEqual([0.5, 0.25, 0.125]);
  expect(await chances("aim=0..1:0.25")).toEqual([0, 0.25, 0.5, 0.75, 1]);
  expect(await chances("B=1..3")).toEqual([0.5, 0.25, 0.125]);
  expect(await chances("B.hp=3,1")).toEqual([0.125, 0.5]);
});

test("two make a grid, whose second runs faster", async () => {
  expect(await chances("aim=25%,50%", "B.hp=1..2")).toEqual([0.25, 0.0625, 0.5, 0.25]);
});

test.each([
  [["B.hp"], /Write it as in/],
  [["B.hpp=1..3"], /Did you mean "hp"/],
  [["B.hp=1..3:0"], /step must be above 0/],
  [["B.hp=1..99999"], /over 10,000 values/],
  [["B.hp=1..200", "A.hp=1..200"], /40,000 matches/],
  [["B.hp=1..2", "b.HP=1..2"], /varied twice/],
])("%s is refused", async (over, message) => {
  await expect(vary(game, "A", "B", over)).rejects.toThrow(message);
});
