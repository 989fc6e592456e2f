import { expect } from "vitest";
import { fight, odds } from "../../src/lab.js";

export { gameOf, pair } from "../lab.js";

/** What is said in one fight, each line after its speaker's name. */
export function heard(game, first = "A", second = "B") {
  const { events, fighters } = fight(game, first, second, { seed: "s" });
  return events
    .flatMap((it) => (it.type === "say" ? `${fighters[it.fighter].name} ${it.text}` : []))
    .join(", ");
}

/** Holds the solver, and the sampler within its error, to these chances. */
export async function expectOdds(game, expected, first = "A", second = "B") {
  const exact = await odds(game, first, second, { method: "exact" });
  const samples = 4_000;
  const sampled = await odds(game, first, second, { method: "sampled", samples, seed: "s" });
  for (const [figure, value] of Object.entries<number>(expected)) {
    const spread = figure === "meanRounds" ? value : Math.sqrt(value * (1 - value));
    expect(exact[figure], figure).toBeCloseTo(value, 9);
    expect(Math.abs(sampled[figure] - value), figure).toBeLessThanOrEqual(
      (4 * spread) / Math.sqrt(samples) + 1e-9,
    );
  }
  return exact;
}
