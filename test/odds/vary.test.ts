import { expect, test } from "vitest";
import { builtinGame, vary } from "../../src/lab.js";
import { tellLeads } from "../../src/report/odds/leads.js";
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
  [["B.hp=1,000,2,000"], /commas part the values/],
  [["aim=0,05"], /commas part the values/],
  [["B.hp=1..99999"], /over 10,000 values/],
  [["B.hp=1..200", "A.hp=1..200"], /40,000 matches/],
  [["B.hp=1..2", "b.HP=1..2"], /varied twice/],
])("%s is refused", async (over, message) => {
  await expect(vary(game, "A", "B", over)).rejects.toThrow(message);
});

test("spaces part a list, as PowerShell leaves it, unless they are within one value", async () => {
  const values = async (axis: string) =>
    (await vary(builtinGame("d20"), "Goblin", "Wolf", [axis], { method: "sampled", samples: 1 }))
      .axes[0].values;
  expect(await values("Wolf.hp=15 25")).toEqual([15, 25]);
  expect(await values("Wolf.weapon=d6 4 2d4")).toHaveLength(3);
  expect(await values("Wolf.weapon=2d6 +1")).toHaveLength(1);
});

const headline = async (...args: Parameters<typeof vary>) => tellLeads(await vary(...args));

test("the headline follows the values in order, and tells namesakes apart", async () => {
  const blows = gameOf("turn: foe.hp -= 1", pair(5, 5));
  expect(await headline(blows, "A", "B", ["A.hp=1,90,2,80,3"])).toBe(
    "With A's hp at 1 to 3, B wins. At 80 to 90, A wins.",
  );
  expect(await headline(blows, "A", "A(hp=3)", ["A.hp=2..3"])).toContain("at 2, A(hp=3) wins");
  const parity = gameOf("exchange: if mod(hp, 2) == 0 { hp = 0 } else { foe.hp = 0 }", pair(1, 1));
  expect(await headline(parity, "A", "A", ["A.hp=1..2"])).toBe(
    "With A's hp at 1, A 1 wins. At 2, A 2 wins.",
  );
});

test("a side is no favourite while most fights are undecided", async () => {
  const slow = gameOf("exchange: if d100 == 1 { foe.hp = 0 }", pair(1, 1), 1);
  expect(await headline(slow, "A", "B", ["A.hp=1..2"])).toBe(
    "At each value of A's hp, the likeliest end is that nobody wins.",
  );
});

test("a sampled lead within its error is too close to call", async () => {
  const options = { method: "sampled", samples: 400, seed: "1" } as const;
  expect(await headline(game, "A", "B", ["aim=10%,50%,90%"], options)).toBe(
    "With aim at 0.1, B is the favourite. At 0.5, it is too close to call. At 0.9, A is the favourite.",
  );
});
