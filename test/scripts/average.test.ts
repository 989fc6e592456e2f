import { expect, test } from "vitest";
import { fight } from "../../src/lab.js";
import { expectRefusal, turn } from "../rulebook/load.js";
import { said as saidWithGear } from "../sheets/games.js";
import { expectChance, once } from "./games.js";

test.each([
  ["weapon", "Bob", 8],
  ["foe.weapon", "Bob", 15869 / 1296],
  ["foe.weapon", "Cy", 4.2],
  ["foe.weapon", "Di", 7.175 - 2.5],
  ["2d20kh1", "Bob", 13.825],
  ["d2!", "Bob", 3 * (1 - 2 ** -21)],
  // Each of 1, 2, 3, 4 is reached by both dice with chance (1, 3/4, 2/4, 1/4)², and so on by sixteenths.
  ["2d4!kl1", "Bob", 30 / 16 / (1 - 1 / 16)],
  ["(speed)d(speed + 1) * 2 - d4 / 2", "Bob", 13.75],
  ["-d6 * d4 + between(speed, 8)", "Bob", -3.25],
])("the average of %s against %s", async (dice, foe, expected) => {
  const game = once(`if abs(average(${dice}) - ${expected}) < 1e-11 { foe.hp = 0 }`);
  const { winner, seed } = fight(game, "Ann", foe);
  expect({ winner, seed }).toEqual({ winner: 1, seed: null });
  await expectChance(game, "Ann", foe, 1);
});

test("an average can rank the rows of a sheet", () => {
  const script = 'say "{highest(w in pack, average(w.damage))} {average(weapon.damage)}"';
  expect(saidWithGear(script)).toBe("Javelin 3");
});

test.each([
  [turn("hp -= §average(speed, hp)"), "`(a + b) / 2`"],
  [turn("hp -= §average(e in foes)"), "/ count(foes)"],
  [turn("let roll = d6\nhp -= §average(roll)"), "not rolled yet"],
  [turn("hp -= average(max(§d6, 3))"), "cannot work out the mean"],
  [turn("hp -= average(d6 / §d4)"), "cannot work out the mean"],
  [turn("hp -= average((§d4)d6)"), "cannot work out the mean"],
  [turn("hp -= average(§random(foes).weapon)"), "cannot work out the mean"],
  [turn("hp -= average(§(speed)d6kh1)"), "write out how many"],
  [turn("hp -= average(§flying)"), "needs a number"],
])("a mistake with an average is refused: %#", expectRefusal);
