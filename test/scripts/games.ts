import { expect } from "vitest";
import { fight, odds } from "../../src/lab.js";
import { gameWith } from "../sheets/games.js";

export { gameWith };

const ROSTER = `name,hp,speed,weapon
Ann,1000,3,2d6+1
Bob,1000,5,4d6kh3
Cy,1000,9,d6!
Di,1000,5,2d20kl1-d4`;

/** One round, in which only the first fighter does anything. */
export function once(script: string, others = "") {
  const rules = `format: 1
stats: { hp: , speed: , weapon: { type: dice } }
health: hp
rounds: 1
exchange: |
  ${script.replaceAll("\n", "\n  ")}
${others}`;
  return gameWith(rules, ROSTER);
}

export function said(script: string, others = "", second = "Bob") {
  return fight(once(script, others), "Ann", second, { seed: "s" })
    .events.flatMap((event) => (event.type === "say" ? event.text : []))
    .join("|");
}

/** Holds the solver and the sampler to the first side's chance. */
export async function expectChance(game, first: string, second: string, expected: number) {
  const exact = await odds(game, first, second, { method: "exact" });
  expect(exact.first).toBeCloseTo(expected, 10);
  const fights = 20_000;
  const sampled = await odds(game, first, second, { method: "sampled", fights, seed: "s" });
  const error = Math.sqrt((expected * (1 - expected)) / fights);
  expect(Math.abs(sampled.first - expected)).toBeLessThanOrEqual(4 * error + 1e-9);
}
