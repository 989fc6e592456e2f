import { describe, expect, test } from "vitest";
import { odds } from "../../src/lab.js";
import { readCases } from "../cases.js";
import { gameOf, rosterOf } from "../lab.js";

describe("the worked cases", () => {
  test.each(readCases("odds"))("$rules: $first v $second", async (known) => {
    const rounds = known.rounds === "none" ? null : known.rounds;
    const game = gameOf(known.rules, rosterOf(known.roster), rounds);
    const result = await odds(game, known.first, known.second);
    expect(result.method).toBe("exact");
    expect(result.uncertainty).toBeLessThanOrEqual(1e-9);
    for (const [figure, value] of Object.entries(known.odds)) {
      expect(result[figure], figure).toEqual(value === null ? null : expect.closeTo(value, 9));
    }
  });
});

// J. A. Osborne, "Markov Chains for the RISK Board Game Revisited" (2003), table 3.
test.each([
  [1, 1, 0.417],
  [2, 1, 0.754],
  [3, 2, 0.656],
  [5, 5, 0.506],
  [10, 10, 0.568],
])("%i armies beat %i with the published chance", async (attack, defence, published) => {
  const game = gameOf("conquest", `name,armies\nA,${attack}\nB,${defence}`);
  expect((await odds(game, "A", "B")).first).toBeCloseTo(published, 3);
});
