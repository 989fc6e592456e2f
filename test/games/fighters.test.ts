import fc from "fast-check";
import { expect, test } from "vitest";
import { readFighter } from "../../src/games/arena/read-fighter.js";
import {
  Archer,
  CLERIC_ABILITY_COST,
  Cleric,
  ROBOT_ABILITY_COST,
  Robot,
  WhoWinsError,
} from "../../src/index.js";
import { readCases } from "../cases.js";

test("the getters return what was given, and the costs are the header's", () => {
  const sage = new Cleric("Sage", 100, 2, 3, 4);
  expect([sage.getName(), sage.getMaximumHP(), sage.getCurrentHP()]).toEqual(["Sage", 100, 100]);
  expect([sage.getStrength(), sage.getSpeed(), sage.getMagic()]).toEqual([2, 3, 4]);
  expect(sage.isSimplified()).toBe(false);
  expect([ROBOT_ABILITY_COST, CLERIC_ABILITY_COST]).toEqual([5, 25]);
});

test.each([
  [7, 9],
  [9, 8],
  [50, 1],
])("the header's example: 10 damage at speed %i takes %i", (speed, taken) => {
  const robot = new Robot("Tron", 100, 1, speed, 1);
  robot.takeDamage(10);
  expect(robot.getCurrentHP()).toBe(100 - taken);
});

test("the header's example: Shockwave Punch adds 20, 6, 1 and 0, and then fails", () => {
  const robot = new Robot("Tron", 100, 20, 1, 10);
  const punches = Array.from({ length: 5 }, () => [robot.useAbility(), robot.getDamage() - 20]);
  expect(punches).toEqual([
    [true, 20],
    [true, 6],
    [true, 1],
    [true, 0],
    [false, 0],
  ]);
});

test("the bonus serves one attack, and is not lost to rounding", () => {
  const robot = new Robot("Tron", 100, 81, 1, 15);
  for (let uses = 0; uses < 3; uses++) {
    robot.useAbility();
  }
  expect([robot.getDamage(), robot.getDamage()]).toEqual([81 + 16, 81]);
});

test("every known sequence of calls holds", () => {
  for (const { fighter: stats, steps } of readCases("arena-calls")) {
    const fighter = readFighter(`Known ${stats.join(" ")}`);
    for (const { call, arg, returns, hp, speed } of steps) {
      const found = [fighter[call](arg), fighter.getCurrentHP(), fighter.getSpeed()];
      expect(found, `${stats} ${call}`).toEqual([returns, hp, speed]);
    }
  }
});

test("HP never passes its maximum, a blow always costs some, and reset undoes everything", () => {
  const stat = fc.integer({ min: 1, max: 300 });
  const calls = fc.array(
    fc.oneof(fc.nat(99), fc.constantFrom("regenerate", "useAbility", "getDamage")),
    { size: "medium" },
  );
  const kinds = fc.constantFrom(Robot, Archer, Cleric);
  const property = fc.property(
    kinds,
    fc.tuple(stat, stat, stat, stat),
    calls,
    (Kind, stats, all) => {
      const fighter = new Kind("Any", ...stats);
      for (const call of all) {
        const most = typeof call === "number" ? fighter.getCurrentHP() - 1 : stats[0];
        typeof call === "number" ? fighter.takeDamage(call) : fighter[call]();
        expect(fighter.getCurrentHP()).toBeLessThanOrEqual(most);
      }
      fighter.reset();
      expect(fighter).toEqual(new Kind("Any", ...stats));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a line may have a name of several words, and a class by letter or word in any case", () => {
  expect(readFighter("  Old  Tom 2 cleric 1,200 +3 4\t5 ")).toEqual(
    new Cleric("Old Tom 2", 1200, 3, 4, 5),
  );
  expect(readFighter("A a 1 2 3 4")).toEqual(new Archer("A", 1, 2, 3, 4));
});

test.each([
  () => new Robot("", 1, 1, 1, 1),
  () => new Robot("Tron", 0, 1, 1, 1),
  () => new Archer("Xephos", 1, 1.5, 1, 1),
  () => new Cleric("Sage", 1, 1, "1", 1),
  () => new Cleric("Sage", 1, 1, 1, 2 ** 31),
  () => new Robot("Tron", 1, 1, 1, 1).takeDamage(Number.NaN),
])("a bad value is refused: %s", (attempt) => {
  expect(attempt).toThrow(WhoWinsError);
});
