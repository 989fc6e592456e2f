// Holds the player, the sampler and the solver to the plain reference, on seeded random games.
import { test } from "vitest";
import { compareBestPlay, compareFights, compareOdds } from "./compare.js";
import { holdTo, LONG_ENOUGH } from "./hold-to.js";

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
