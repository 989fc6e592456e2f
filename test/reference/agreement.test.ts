// Holds the player, the sampler and the solver to the plain reference, on seeded random games.
import { expect, test } from "vitest";
import { createGame, parseRoster, parseRulebook } from "../../src/lab.js";
import { compareBestPlay, compareFights, compareOdds } from "./compare.js";
import { TooLarge } from "./graph.js";
import { randomGame } from "./random/game.js";
import { matchOf } from "./referee.js";

const GAMES = Number(process.env.WHOWINS_RANDOM_GAMES ?? 80);
const LONG_ENOUGH = 3_600_000;

const MIXES = [
  "sheets",
  "teams rounds",
  "small sheets",
  "small teams endings",
  "events",
  "events teams endings",
  "gauge events",
  "gauge teams small",
  "summons events",
  "summons gauge",
  "waves events rounds",
  "waves summons teams",
  "waves gauge events sheets",
  "choices secrets",
  "choices sheets teams",
  "choices events summons",
];

const CHOICE_MIXES = [
  "choices",
  "choices rounds",
  "choices secrets",
  "choices sheets small",
  "choices teams",
  "choices events endings",
  "choices secrets events",
  "choices gauge",
  "choices summons",
  "choices waves",
];

const CHOICES = "choose chooseYes chooseBoth useAbility";

/** Steps of the order of play, built-in events, and kinds of formula and statement. */
const FEATURES = `bringWaves exchange endRoundEarly
  start roundStart roundEnd turnStart turnEnd turnWhileOut falls nextWave
  queue endFight summon range reroll average listed rowCount byWord ${CHOICES}`;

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

/** Compares `GAMES` games, and up to as many again while a feature is unmet. */
async function holdTo(compare, { mixes, plays, features, cap = null }) {
  const unmet = new Set(features.split(/\s+/));
  let cutShort = 0;
  for (let seed = 0; seed < GAMES || (unmet.size > 0 && seed < 2 * GAMES); seed++) {
    const parts = mixes[seed % mixes.length].split(" ");
    const { rules, roster, sheets, sides, lastDistinctRound, ...rest } = randomGame(
      `game ${seed}`,
      parts,
    );
    const [rounds, play] = [rest.rounds ?? cap, plays[seed % plays.length].split(",")];
    const about = `game ${seed}: ${sides.join(" v ")}, rounds ${rounds}, play ${play}\n${roster}\n${sheets.gear ?? ""}\n${rules}`;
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
  expect(cutShort).toBeLessThanOrEqual(GAMES / 10);
}

const UNTHINKING = {
  mixes: MIXES,
  plays: ["habit,habit", "habit,habit", "random,random", "habit,habit", "habit,random"],
  features: FEATURES,
};

test(
  "the player and the sampler play the reference's fights, roll for roll",
  () => holdTo(compareFights, { ...UNTHINKING, cap: 8 }),
  LONG_ENOUGH,
);

test("the solver finds the reference's odds", () => holdTo(compareOdds, UNTHINKING), LONG_ENOUGH);

test(
  "best play scores what expectiminimax does, no reply does better, and samples of it agree",
  () =>
    holdTo(compareBestPlay, {
      mixes: CHOICE_MIXES,
      plays: ["best,best", "best,habit", "random,best"],
      features: CHOICES,
    }),
  LONG_ENOUGH,
);
