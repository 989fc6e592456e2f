import { expect, test } from "vitest";
import { odds, WhoWinsError } from "../../src/lab.js";
import { gameOf } from "../lab.js";
import { randomGame } from "./random-game.js";

const SAMPLES = 4_000;

test("the solver and the sampler agree on random rulebooks", async () => {
  let compared = 0;
  for (let seed = 0; seed < 40; seed++) {
    const { rules, roster, first, second, rounds } = randomGame(`game ${seed}`);
    // A cap keeps the sampler out of the fights that never end.
    const game = gameOf(rules, roster, rounds ?? 40);
    const solved = await odds(game, first, second, { samples: 1 }).catch((error) => {
      expect(error).toBeInstanceOf(WhoWinsError);
      return null;
    });
    if (solved?.method === "exact") {
      compared++;
      const how = { method: "sampled", samples: SAMPLES, seed: "agree" } as const;
      const sampled = await odds(game, first, second, how);
      for (const outcome of ["first", "second", "draw", "cap"]) {
        const chance = solved[outcome];
        const deviation = Math.sqrt(Math.abs(chance * (1 - chance)) / SAMPLES);
        const gap = Math.abs(sampled[outcome] - chance);
        expect(gap, `${outcome} in\n${rules}`).toBeLessThanOrEqual(5 * deviation + 2 / SAMPLES);
      }
    }
  }
  expect(compared).toBeGreaterThan(32);
});
