import { expect } from "vitest";
import { fight, odds } from "../../src/lab.js";

/** What is said in a fight, each line after its round and its speaker. A summon goes by its row. */
export function saidIn(game, first: string, second: string) {
  const { events, fighters, summons = [] } = fight(game, first, second, { seed: "a" });
  const cast = [...fighters, ...summons.map(({ name }) => ({ name: name.replace(/ \d+$/, "") }))];
  let round = 0;
  return events.flatMap((event) => {
    round = event.type === "round" ? event.round : round;
    return event.type === "say" ? `${round} ${cast[event.fighter].name}: ${event.text}` : [];
  });
}

/** The exact odds, which sampling must agree with. */
export async function exactly(game, first: string, second: string) {
  const exact = await odds(game, first, second, { method: "exact" });
  const sampled = await odds(game, first, second, { method: "sampled", samples: 4000, seed: "a" });
  const chances = (it) => [it.first, it.second, it.draw, it.cap, ...it.waves.flat()];
  expect(chances(sampled)).toEqual(chances(exact).map((chance) => expect.closeTo(chance, 1.2)));
  expect(sampled.margin).toEqual(exact.margin === null ? null : expect.closeTo(exact.margin, 1));
  return exact;
}
