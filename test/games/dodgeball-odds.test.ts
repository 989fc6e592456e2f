import fc from "fast-check";
import { expect, test } from "vitest";
import { readChances } from "../../src/games/dodgeball/chances.js";
import { dodgeball, dodgeballOdds, WhoWinsError } from "../../src/index.js";
import { readCases } from "../cases.js";

function near(fraction: string) {
  const [above, below = 1] = fraction.split("/").map(Number);
  return expect.closeTo(above / below, 14);
}

test("every known case holds", () => {
  for (const { players, count, odds, endless, ...chances } of readCases("dodgeball-odds")) {
    expect(dodgeballOdds(players, count, chances)).toMatchObject({
      odds: odds.map(near),
      endless: Number(endless),
    });
  }
});

test("the odds are never negative, and sum to 1", () => {
  const size = fc.integer({ min: 1, max: 500 });
  const property = fc.property(size, size, fc.nat(100), fc.nat(100), (players, count, a, b) => {
    const chances = { catch: `${Math.min(a, b)}%`, hit: `${Math.abs(a - b)}%` };
    const { odds, endless } = dodgeballOdds(players, count, chances);
    expect(Math.min(...odds)).toBeGreaterThanOrEqual(0);
    expect(odds.reduce((sum, chance) => sum + chance, endless)).toBeCloseTo(1, 12);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("played games are won as often as the odds say", () => {
  const chances = { catch: 0.6, hit: 0.3 };
  const games = 20_000;
  const wins = [0, 0, 0, 0, 0];
  for (let seed = 0; seed < games; seed++) {
    wins[[...dodgeball(5, 2, { ...chances, seed: String(seed) })].at(-1).next - 1]++;
  }
  dodgeballOdds(5, 2, chances).odds.forEach((chance, seat) => {
    const deviation = Math.sqrt(games * chance * (1 - chance));
    expect(Math.abs(wins[seat] - games * chance)).toBeLessThan(4 * deviation);
  });
});

test("a chance may be a decimal, a percentage or a fraction, and the third follows exactly", () => {
  for (const quarter of [0.25, "0.25", ".25", "0,25", "25%", "25 %", "1/4", " 1 / 4 "]) {
    expect(readChances({ hit: quarter, miss: 0.5 })).toEqual({ catch: 0.25, hit: 0.25, miss: 0.5 });
  }
  expect(readChances({ catch: 0.7, hit: 0.3 }).miss).toBe(0);
  expect(readChances({ hit: 1 })).toEqual({ catch: 0, hit: 1, miss: 0 });
  expect(readChances({ catch: 1 / 3, hit: 1 / 3, miss: 1 / 3 }).hit).toBe(1 / 3);
});

test.each([
  [{ catch: "25", hit: 0 }, 'such as 0.25, 25% or 1/4, not "25"'],
  [{ catch: -0.1, hit: 0 }, "not -0.1"],
  [{ catch: "1/0", hit: 0 }, 'not "1/0"'],
  [{ catch: "1/2/3", hit: 0 }, 'not "1/2/3"'],
  [{ catch: "", hit: 0 }, 'not ""'],
  [{ hit: 0.5 }, "give two"],
  [{ catch: 0.6, hit: 0.6 }, "a catch and a hit add up to 120%"],
  [{ catch: 0.6, hit: 0.6, miss: 0 }, "add up to 1, not 1.2"],
  [{ catch: 0.33, hit: 0.33, miss: 0.33 }, "add up to 1, not 0.99"],
])("the chances %j are refused", (chances, message) => {
  expect(() => dodgeballOdds(3, 1, chances)).toThrow(WhoWinsError);
  expect(() => dodgeballOdds(3, 1, chances)).toThrow(message);
});
