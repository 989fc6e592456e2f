import { expect, test } from "vitest";
import { wilson } from "../../src/analysis/assess/intervals.js";
import { builtinGame, check, odds, parseGoals } from "../../src/lab.js";
import { gameOf, pair } from "../lab.js";

const d20 = builtinGame("d20");

// R. G. Newcombe, "Two-sided confidence intervals for the single proportion" (1998), table II.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
])("Wilson's interval for %i of %i", (successes, trials, low, high) => {
  expect(wilson(successes, trials)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test("a large fight is sampled, and says why", async () => {
  const result = await odds(
    d20,
    "Knight, Priest, Rogue, Barbarian",
    "Ogre, Wolf, Captain, Goblin",
    {
      samples: 500,
    },
  );
  expect(result).toMatchObject({ method: "sampled", samples: 500 });
  expect(result.reason).toMatch(/orders/);
  expect(result.intervals?.first[0]).toBeLessThan(result.first);
});

test("fractions that multiply the states are named", async () => {
  const rules = `stats: { hp: { type: number } }
turn: foe.hp = foe.hp * between(90, 99) / 100 - 0.1`;
  const result = await odds(gameOf(rules, pair(50, 50)), "A", "B", { samples: 100 });
  expect(result.reason).toMatch(/Fractions in "hp"/);
});

test("a precision is reached, with about the samples that it takes", async () => {
  const game = gameOf("exchange: |\n  if d2 == 1 { hp = 0 } else { foe.hp = 0 }", pair(1, 1));
  const result = await odds(game, "A", "B", { method: "sampled", precision: 0.005 });
  expect(result.uncertainty).toBeLessThanOrEqual(0.005);
  expect(result.samples).toBeLessThan(1.05 * (1.96 / 2 / 0.005) ** 2);
});

test("near certainty, the error still covers each interval", async () => {
  const game = gameOf("turn: if chance(99.9%) { foe.hp -= 10 }", pair(10, 10));
  const result = await odds(game, "A", "B", { method: "sampled", precision: 0.001, seed: "1" });
  expect(result.uncertainty).toBeLessThanOrEqual(0.001);
  for (const [outcome, ends] of Object.entries(result.intervals)) {
    const reach = Math.max(...ends.map((end) => Math.abs(end - result[outcome])));
    expect(result.uncertainty).toBeGreaterThanOrEqual(reach);
  }
});

test("a goal has the error of its own figure", async () => {
  const game = gameOf("initiative: d20\nturn: foe.hp -= d6", pair(20, 20));
  const goals = parseGoals("format: 1\ngoals: [draws: ..0.3%, { match: A vs B, draws: ..0.3% }]");
  expect((await check(game, goals, { method: "sampled" })).status).toBe("met");
});

test("fights that grow without end are stopped early, and decide no goal that they could change", async () => {
  // A walk from 1 that steps up two times in three comes down to 0 with the chance 1/2.
  const game = gameOf("exchange: foe.hp += if(d3 > 1, 1, -1)", pair(1, 1));
  const result = await odds(game, "A", "B", { seed: "1", samples: 10_000 });
  expect(result.reason).toBe('"hp" grows without end in some fights');
  expect(result.stoppedAfter).toBeLessThanOrEqual(1_000);
  expect(Math.abs(result.first - 0.5)).toBeLessThan(result.uncertainty);
  expect(result.first + result.unresolved).toBeCloseTo(1, 12);
  const goals = parseGoals(
    "format: 1\ngoals: [{ match: A vs B, wins: 40%.. }, { match: A vs B, wins: ..60% }]",
  );
  const checked = await check(game, goals, { samples: 1_000 });
  expect(checked.goals.map(({ status }) => status)).toEqual(["met", "undecided"]);
});

test("long fights that do end are followed to their end, beside those that grow", async () => {
  const rules = `vars: { fate: 0 }
exchange: |
  if fate == 0 { fate = d3 }
  foe.hp += if(fate == 1, d2, if(fate == 2, -1, -3000))`;
  const result = await odds(gameOf(rules, pair(1, 3_000)), "A", "B", { seed: "1", samples: 300 });
  expect(Math.abs(result.first - 2 / 3)).toBeLessThan(result.uncertainty);
});

test("a seed repeats a run, and another does not", async () => {
  const run = (seed: string) =>
    odds(d20, "Knight", "Ogre", { method: "sampled", samples: 2_000, seed });
  expect(await run("a")).toEqual(await run("a"));
  expect((await run("a")).meanRounds).not.toBe((await run("b")).meanRounds);
});

test.each(["exact", "sampled"] as const)("a signal stops %s work", async (method) => {
  const stopper = new AbortController();
  const work = odds(d20, "Knight(hp=900)", "Ogre(hp=900)", {
    method,
    samples: 1e9,
    signal: stopper.signal,
    onProgress: () => stopper.abort(new Error("enough")),
  });
  await expect(work).rejects.toThrow("enough");
});

test("even one enormous turn gives way to a signal", async () => {
  const game = gameOf("exchange: |\n  repeat 900 { foe.hp -= d100 }\n  hp = 0", pair(1, 45_000));
  const stopper = new AbortController();
  const work = odds(game, "A", "B", {
    method: "exact",
    signal: stopper.signal,
    onProgress: () => stopper.abort(new Error("enough")),
  });
  await expect(work).rejects.toThrow("enough");
});

test.each([
  [{ method: "quick" }, /"auto", "exact" or "sampled", not "quick"/],
  [{ samples: 0.5 }, /whole number from 1/],
  [{ precision: 2 }, /precision is from/],
  [{ samples: 5, precision: 0.1 }, /not both/],
])("%o is refused", async (options, message) => {
  await expect(odds(d20, "Knight", "Ogre", options)).rejects.toThrow(message);
});
