import { expect } from "vitest";
import { createGame, parseRoster, parseRulebook } from "../../src/lab.js";
import { TooLarge } from "./graph.js";
import { randomGame } from "./random/game.js";
import { matchOf } from "./referee.js";

export const LONG_ENOUGH = 3_600_000;

/** A game too large for the reference is cut to these rounds, one after another, and never left out. */
const SHORTER_CAPS = [3, 2, 1];

async function compareWithinReach(compare, matchWith, rounds: number | null, limits) {
  const [next] = SHORTER_CAPS.filter((cap) => cap < (rounds ?? Infinity));
  const match = matchWith(rounds);
  try {
    expect(await compare(match, limits), `rounds ${rounds}`).toEqual([]);
    return { met: match.met, rounds };
  } catch (error) {
    if (error instanceof TooLarge && next) {
      return compareWithinReach(compare, matchWith, next, limits);
    }
    throw error;
  }
}

/** Compares some games, and up to as many again while a feature is unmet. */
export async function holdTo(compare, { mixes, plays, features, cap = null, games = 50 }) {
  const count = Number(process.env.WHOWINS_RANDOM_GAMES ?? games);
  const unmet = new Set(features.split(/\s+/));
  let cutShort = 0;
  for (let seed = 0; seed < count || (unmet.size > 0 && seed < 2 * count); seed++) {
    const parts = mixes[seed % mixes.length].split(" ");
    const { rules, roster, sheets, sides, lastDistinctRound, ...rest } = randomGame(
      `game ${seed}`,
      parts,
    );
    const [rounds, play] = [rest.rounds ?? cap, plays[seed % plays.length].split(",")];
    const about = `game ${seed}: ${sides.join(" v ")}, rounds ${rounds}, play ${play}\n${roster}\n${Object.values(sheets).join("\n")}\n${rules}`;
    try {
      const rulebook = parseRulebook(rules);
      const read = parseRoster(roster, rulebook, { sheets });
      const matchWith = (rounds) => matchOf(createGame(rulebook, read, { rounds }), sides, play);
      const limits = { plays: 20_000, lastDistinctRound };
      const compared = await compareWithinReach(compare, matchWith, rounds, limits);
      cutShort += Number(compared.rounds !== rounds);
      for (const feature of compared.met) {
        unmet.delete(feature);
      }
    } catch (error) {
      throw new Error(about, { cause: error });
    }
  }
  expect([...unmet]).toEqual([]);
  expect(cutShort).toBeLessThanOrEqual(count / 10);
}
