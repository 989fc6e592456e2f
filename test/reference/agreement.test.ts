// Holds the player, the sampler and the solver to the plain reference, on seeded random games.
import { expect, test } from "vitest";
import { fight, odds } from "../../src/lab.js";
import { gameOf } from "../lab.js";
import { playFight } from "./fight.js";
import { LAST_DISTINCT_ROUND, randomGame } from "./random-game.js";
import { solveFight, TooLarge } from "./solver.js";

const GAMES = Number(process.env.WHOWINS_RANDOM_GAMES ?? 100);
const OUTCOMES = ["first", "second", "draw", "cap"];
const SAMPLES = 25;

function* randomGames(count: number, cap: number | null) {
  for (let seed = 0; seed < count; seed++) {
    const { rules, roster, sheets, first, second, rounds } = randomGame(
      `game ${seed}`,
      seed % 3 === 2,
    );
    const about = `game ${seed}: ${first} v ${second}, rounds ${rounds ?? cap}\n${roster}\n${sheets.gear ?? ""}\n${rules}`;
    yield { game: gameOf(rules, roster, rounds ?? cap, sheets), sides: [first, second], about };
  }
}

function endOf(game, { outcome, round, fighters }) {
  const healths = fighters.map(({ now }) => now[game.rulebook.health]);
  return { outcome, round, healths, standing: fighters.map(({ standing }) => standing) };
}

function mean(items, value) {
  return expect.closeTo(items.reduce((sum, item) => sum + value(item), 0) / items.length, 10);
}

test("the player and the sampler play the reference's fights, roll for roll", async () => {
  for (const { game, sides, about } of randomGames(GAMES, 12)) {
    const replays = Array.from({ length: SAMPLES }, (_, sample) =>
      fight(game, ...sides, { seed: `luck@${sample}` }),
    );
    const names = replays[0].fighters.map(({ name }) => name);
    const ends = replays.map(({ winner, ending, rounds, fighters }) => ({
      outcome: OUTCOMES[winner - 1] ?? ending,
      round: rounds,
      healths: fighters.map(({ state }) => state.hp),
      standing: fighters.map(({ standing }) => standing),
    }));
    const references = [true, false].map((fallenRoll) =>
      ends.map((_, sample) =>
        endOf(game, playFight(game, sides, { seed: "luck", sample, names, fallenRoll })),
      ),
    );
    expect(references, about).toContainEqual(ends);

    const how = { method: "sampled", samples: SAMPLES, seed: "luck" } as const;
    expect(await odds(game, ...sides, how), about).toMatchObject({
      ...Object.fromEntries(OUTCOMES.map((name) => [name, mean(ends, (e) => e.outcome === name)])),
      meanRounds: mean(ends, ({ round }) => round),
      fighters: names.map((_, fighter) => ({
        standing: mean(ends, ({ standing }) => standing[fighter]),
        health: mean(ends, ({ healths }) => Math.max(0, healths[fighter])),
      })),
    });
  }
}, 3_600_000);

function solvedPlainly(game, sides) {
  try {
    const limits = { plays: 8_000, mostRounds: 300, lastDistinctRound: LAST_DISTINCT_ROUND };
    return solveFight(game, sides, limits);
  } catch (error) {
    if (error instanceof TooLarge) {
      return null;
    }
    throw error;
  }
}

test("the solver finds the reference's odds, in both orders", async () => {
  let compared = 0;
  for (const { game, sides, about } of randomGames(GAMES, null)) {
    const listed = solvedPlainly(game, sides);
    const swapped = listed && solvedPlainly(game, sides.toReversed());
    if (!swapped) {
      continue;
    }
    compared++;
    const solved = await odds(game, ...sides, { method: "exact" });
    for (const [found, plain] of [
      [solved, listed],
      [solved.swapped, swapped],
    ]) {
      // What is still going after the reference's last round may yet end, or may be endless.
      for (const outcome of OUTCOMES) {
        expect(found[outcome], about).toBeGreaterThan(plain[outcome] - 1e-9);
        expect(found[outcome], about).toBeLessThan(plain[outcome] + plain.going + 1e-9);
      }
      if (plain.going < 1e-13) {
        expect(found, about).toMatchObject({
          meanRounds: expect.closeTo(plain.rounds, 7),
          fighters: plain.health.map((health, fighter) => ({
            health: expect.closeTo(health, 8),
            standing: expect.closeTo(plain.standing[fighter], 8),
          })),
        });
      }
    }
  }
  expect(compared).toBeGreaterThan(GAMES / 4);
}, 3_600_000);
