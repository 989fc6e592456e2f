import { expect, test } from "vitest";
import { fight } from "../../src/lab.js";
import { expectRefusal, turn } from "../rulebook/load.js";
import { expectChance, once } from "./games.js";

type Ways = [chance: number, faces: number[]][];

/** Every way that these dice can fall, found by listing them. */
function pool(count: number, sides: number): Ways {
  const faces = Array.from({ length: sides }, (_, face) => face + 1);
  return count === 0
    ? [[1, []]]
    : pool(count - 1, sides).flatMap(([chance, rest]) =>
        faces.map((face): Ways[number] => [chance / sides, [...rest, face]]),
      );
}

function then(ways: Ways, next: (faces: number[]) => Ways): Ways {
  const merged = new Map<string, Ways[number]>();
  for (const [before, faces] of ways) {
    for (const [chance, after] of next(faces)) {
      const sorted = after.toSorted((a, b) => b - a);
      const sum = (merged.get(`${sorted}`)?.[0] ?? 0) + before * chance;
      merged.set(`${sorted}`, [sum, sorted]);
    }
  }
  return [...merged.values()];
}

function reroll(ways: Ways, sides: number, low: number, high: number): Ways {
  return then(ways, (faces) => {
    const kept = faces.filter((face) => face < low || face > high);
    return then(pool(faces.length - kept.length, sides), (fresh) => [[1, [...kept, ...fresh]]]);
  });
}

function explode(ways: Ways, sides: number, low: number, left = 20): Ways {
  return then(ways, (faces) => {
    const more = left > 0 ? hits(faces, low) : 0;
    return more === 0
      ? [[1, faces]]
      : then(chains(more, sides, low, left), (added) => [[1, [...faces, ...added]]]);
  });
}

const CHAINS = new Map<string, Ways>();

function chains(count: number, sides: number, low: number, left: number): Ways {
  const key = `${count} ${sides} ${low} ${left}`;
  if (!CHAINS.has(key)) {
    const all = explode(
      then(pool(count, sides), (faces) => [[1, faces]]),
      sides,
      low,
      left - 1,
    );
    CHAINS.set(
      key,
      all.filter(([chance]) => chance > 1e-15),
    );
  }
  return CHAINS.get(key);
}

function hits(faces: number[], low: number, high = Infinity) {
  return faces.filter((face) => face >= low && face <= high).length;
}

function chanceOf(ways: Ways, holds: (faces: number[]) => boolean) {
  return ways.reduce((sum, [chance, faces]) => sum + (holds(faces) ? chance : 0), 0);
}

function atLeast(wanted: number, trials: number, chance: number): number {
  let row = [1];
  for (let trial = 0; trial < trials; trial++) {
    row = [...row, 0].map((miss, at) => miss * (1 - chance) + (row[at - 1] ?? 0) * chance);
  }
  return row.slice(wanted).reduce((sum, share) => sum + share, 0);
}

/** The hits of `count` d10 that explode on 10 and hit on 8, by the distribution of one die's. */
function tenAgain(wanted: number, count: number): number {
  const one = Array.from({ length: wanted }, (_, n) => (n === 0 ? 0.7 : 0.27 * 0.1 ** (n - 1)));
  let all = one.map((_, n) => Number(n === 0));
  for (let die = 0; die < count; die++) {
    all = all.map((_, n) => one.slice(0, n + 1).reduce((sum, it, k) => sum + it * all[n - k], 0));
  }
  return 1 - all.reduce((sum, share) => sum + share, 0);
}

test.each([
  ["hits(reroll(pool(20, 6), 1, 1), 4) >= 12", atLeast(12, 20, 7 / 12)],
  ["hits(reroll(pool(40, 6), 1, 3), 4) >= 31", atLeast(31, 40, 3 / 4)],
  ["hits(explode(pool(30, 10), 10), 8) >= 11", tenAgain(11, 30)],
  ["hits(explode(pool(1, 2), 2), 1) == 21", 2 ** -20],
  ["hits(explode(pool(2, 6), speed - 2), 1) == 42", 1],
  ["hits(explode(pool(2, 6), 7), 1) == 2 and hits(reroll(pool(0, 6), 1, 6), 1) == 0", 1],
  ["hits(reroll(pool(1, 6), speed, 2), 3) == 1", 4 / 6],
  [
    "nth(reroll(pool(4, 6), 2, 3), 2) >= 5",
    chanceOf(reroll(pool(4, 6), 6, 2, 3), (f) => f[1] >= 5),
  ],
  [
    "nth(reroll(reroll(pool(3, 6), 1, 2), 5, 6), 3) == 3",
    chanceOf(reroll(reroll(pool(3, 6), 6, 1, 2), 6, 5, 6), (f) => f[2] === 3),
  ],
  [
    "nth(explode(reroll(pool(2, 4), 1, 1), 4), 3) >= 2",
    chanceOf(explode(reroll(pool(2, 4), 4, 1, 1), 4, 4), (f) => f[2] >= 2),
  ],
  [
    "hits(reroll(explode(pool(1, 4), 4), 1, 2), 3) == 2",
    chanceOf(reroll(explode(pool(1, 4), 4, 4), 4, 1, 2), (f) => hits(f, 3) === 2),
  ],
])("the chance that %s", async (holds, expected) => {
  await expectChance(once(`if ${holds} { foe.hp = 0 }`), "Ann", "Bob", expected);
});

test("what was seen of a pool still holds once it is rolled again", async () => {
  const script = `let dice = pool(4, 6)
if hits(dice, 6) >= 1 {
  dice = reroll(dice, 1, 3)
  if hits(dice, 5) >= 3 and nth(dice, 4) >= 2 { foe.hp = 0 }
}`;
  const lucky = pool(4, 6).filter(([, faces]) => faces.includes(6));
  const expected = chanceOf(reroll(lucky, 6, 1, 3), (f) => hits(f, 5) >= 3 && f[3] >= 2);
  await expectChance(once(script), "Ann", "Bob", expected);
});

test("the old pool keeps its faces, and shares them with the new one", async () => {
  const script = `let before = pool(3, 6)
let after = reroll(before, 1, 2)
if hits(after, 4) == hits(before, 4) + 1 { foe.hp = 0 }`;
  // One die in six is low at first and high after.
  await expectChance(once(script), "Ann", "Bob", 3 * (1 / 6) * (5 / 6) ** 2);
});

test("the replay shows the dice that were rolled again, and those that were added", () => {
  const game = once("foe.hp -= hits(explode(reroll(pool(40, 6), 1, 2), 6), 4)");
  const { events, fighters } = fight(game, "Ann", "Bob", { seed: "s" });
  const [first, again, more] = events.filter(({ type }) => type === "roll");
  expect([again.dice, more.dice]).toEqual(["again for each 1 to 2", "one more for each 6"]);
  expect(again.faces).toHaveLength(hits(first.faces, 1, 2));
  const all = [...first.faces, ...again.faces, ...more.faces];
  expect(more.faces).toHaveLength(hits(all, 6));
  expect(fighters[1].state.hp).toBe(1000 - hits(all, 4));
});

test("a pool may explode past the limit on a roll, but not again", () => {
  const large = "explode(pool(1000, 6), 4)";
  const { fighters } = fight(once(`foe.hp -= hits(${large}, 1)`), "Ann", "Bob", { seed: "s" });
  expect(fighters[1].state.hp).toBeLessThan(-800);
  const twice = once(`foe.hp -= hits(explode(${large}, 4), 1)`);
  expect(() => fight(twice, "Ann", "Bob")).toThrow("dice to explode can be up to 1,000");
});

test.each([
  [turn("let p = pool(3, 6)\n§reroll(p, 1, 1)"), "`p = reroll(p, 1, 1)`"],
  [turn("§explode(pool(3, 6), 6)"), "`let dice = explode(pool(3, 6), 6)`"],
  [turn("let p = §reroll(pool(3, 6), 1)"), "`reroll(dice, 1, 1)`"],
  [turn("let p = §reroll(pool(3, 6), 2, 1)"), "`reroll(dice, 1, 2)`"],
  [turn("let p = reroll(§3d6, 1, 1)"), "`pool(3, 6)`"],
  [turn("let p = explode(pool(3, 6), §1)"), "Every die would explode"],
  [turn('let p = pool(3, 6)\nsay "{hits(§explode(p, 6), 4)}"'), "may not roll"],
])("a mistake with a pool is refused: %#", expectRefusal);
