import fc from "fast-check";
import { expect, test } from "vitest";
import { resultLines } from "../../src/games/battle-sim/battle.js";
import { scoreBattle, scoreFighter, WhoWinsError } from "../../src/index.js";
import { readCases } from "../cases.js";

function typed(answers: string) {
  const [kind, a, b, c, level, maxLevel, gearMultiplier] = answers.split(" ").map(Number);
  const gear = { level, maxLevel, gearMultiplier };
  return [
    { class: "Warrior", strength: a, armor: b, stamina: c, ...gear } as const,
    { class: "Mage", intellect: a, mana: b, focus: c, ...gear } as const,
    { class: "Rogue", agility: a, stealth: b, luck: c, ...gear } as const,
  ][kind - 1];
}

const WARRIOR = typed("1 80 60 55 34 50 0.9");
const WEAKLING = typed("1 1 1 1 0 1 0.5");

test("the example's scores are exact, and round half up only for display", () => {
  expect(scoreFighter(WARRIOR)).toEqual({
    class: "Warrior",
    combat: 68.75,
    gear: 61.2,
    total: 129.95,
    shown: { combat: "68.8", gear: "61.2", total: "130.0" },
  });
});

test.each(["exact", "java"] as const)("every known case holds in %s arithmetic", (arithmetic) => {
  for (const known of readCases("battle-sim")) {
    const words = known.answers.split(" ");
    const [first, second] = [words.slice(0, 7), words.slice(7)].map((own) => typed(own.join(" ")));
    const result = scoreBattle(first, second, { arithmetic });
    const [one, two] = result.fighters.map(({ shown }) => shown);
    expect(
      [one.combat, one.gear, two.combat, two.gear, one.total, two.total, ...resultLines(result)],
      known.answers,
    ).toEqual(known[arithmetic]);
  }
});

test("a true tie is a draw, although doubles find a winner", () => {
  const pair = [typed("1 50 50 50 6 6 0.75"), typed("1 50 50 50 5 6 0.9")] as const;
  expect(scoreBattle(...pair).winner).toBe(null);
  expect(scoreBattle(...pair, { arithmetic: "java" }).winner).toBe(2);
});

test("totals that print alike are compared unrounded", () => {
  const hair = { ...WARRIOR, gearMultiplier: "0.900000000000000000000001" };
  expect(scoreBattle(WARRIOR, hair).winner).toBe(2);
});

test("class advantage settles ties in a ring, and nothing else", () => {
  const even = (kind) => typed(`${kind} 50 50 50 1 1 1`);
  const winners = [1, 2, 3].map((first) =>
    [1, 2, 3].map((second) => scoreBattle(even(first), even(second), { advantage: true }).winner),
  );
  expect(winners).toEqual([
    [null, 1, 2],
    [2, null, 1],
    [1, 2, null],
  ]);
  expect(scoreBattle(even(1), even(2)).winner).toBe(null);
  expect(scoreBattle(even(1), typed("2 51 50 50 1 1 1"), { advantage: true }).winner).toBe(2);
});

test.each([
  ["1 80 80 80 1 1 1", "Legendary"],
  ["1 80 80 80 1 1 0.9999", "Elite"],
  ["1 50 50 50 1 1 1", "Elite"],
  ["1 50 50 50 1 1 0.9999", "Seasoned"],
  ["1 50 50 50 1 1 0.5", "Seasoned"],
  ["1 50 50 50 9999 10000 0.5", "Rookie"],
])("the rank goes by the winner's unrounded total: %s is %s", (answers, rank) => {
  expect(scoreBattle(WEAKLING, typed(answers), { rank: true }).rank).toBe(rank);
});

test("a Rogue can neglect any one stat", () => {
  for (const stats of ["90 80 10", "10 90 80", "80 10 90"]) {
    expect(scoreFighter(typed(`3 ${stats} 1 1 1`)).combat).toBe((90 + 6 * 80 + 10) / 8);
  }
});

test("a winner lands a critical hit one time in four, and a draw has no hit, rank or seed", () => {
  const hits = Array.from({ length: 4000 }, (_, seed) =>
    scoreBattle(WARRIOR, WEAKLING, { crit: true, seed: String(seed) }),
  ).filter(({ criticalHit }) => criticalHit);
  // Four standard deviations.
  expect(Math.abs(hits.length - 1000)).toBeLessThan(110);
  const draw = scoreBattle(WARRIOR, WARRIOR, { crit: true, rank: true, seed: hits[0].seed });
  expect(draw).toMatchObject({ winner: null, rank: null, criticalHit: false, seed: null });
});

test("scores stay within 100, and swapping the fighters swaps the winner", () => {
  const stat = fc.integer({ min: 1, max: 100 });
  const fighter = fc
    .tuple(
      fc.integer({ min: 1, max: 3 }),
      stat,
      stat,
      stat,
      fc.nat(9),
      fc.double({ min: 0.5, max: 1, noNaN: true }),
    )
    .map(([kind, a, b, c, level, gear]) => typed(`${kind} ${a} ${b} ${c} ${level} 9 ${gear}`));
  const property = fc.property(fighter, fighter, (first, second) => {
    const { fighters, winner } = scoreBattle(first, second, { advantage: true });
    expect(Math.max(fighters[0].combat, fighters[0].gear)).toBeLessThanOrEqual(100);
    expect(scoreBattle(second, first, { advantage: true }).winner).toBe(winner && 3 - winner);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [{ strength: 101 }, "Strength must be a whole number from 1 to 100, not 101."],
  [{ armor: 1.5 }, "not 1.5"],
  [{ stamina: undefined }, "Stamina must be"],
  [{ class: "constructor" }, 'not "constructor"'],
  [{ level: 51 }, "Level must be from 0 to the max level, 50, not 51."],
  [{ level: 0, maxLevel: 0 }, "Max level must be"],
  [{ gearMultiplier: 0.49 }, "Gear multiplier must be a number from 0.5 to 1.0, not 0.49."],
  [{ gearMultiplier: "1.00000000000000000001" }, "Gear multiplier must be"],
  [{ gearMultiplier: Number.NaN }, "Gear multiplier must be"],
])("the library refuses %j", (fault, message) => {
  const attempt = () => scoreFighter({ ...WARRIOR, ...fault });
  expect(attempt).toThrow(WhoWinsError);
  expect(attempt).toThrow(message);
});

test("the library refuses a missing fighter and unknown options", () => {
  expect(() => scoreBattle(WARRIOR, null)).toThrow(WhoWinsError);
  expect(() => scoreFighter(WARRIOR, { arithmetic: "c" })).toThrow(WhoWinsError);
  expect(() => scoreBattle(WARRIOR, WEAKLING, { crit: true, seed: 7 })).toThrow(WhoWinsError);
});
