// The reference draws one card at a time, and the engine a row at a time, so they cannot share their
// luck. Games with piles are compared by their odds instead.
import { test } from "vitest";
import { fight, odds } from "../../src/lab.js";
import { bestScore } from "./best-play.js";
import { compareFights, compareOdds, differences } from "./compare.js";
import { graphOf } from "./graph.js";
import { holdTo, LONG_ENOUGH } from "./hold-to.js";
import { sum } from "./operators.js";

const SAMPLES = 1_000;
const REPLAYS = 5;
const LISTS = ["deck", "hand", "discard", "market"];
const MOVES = "draw drawSeveral roll move moveAll refill size";

const KEEPING = [
  "piles",
  "piles teams",
  "piles gauge",
  "piles waves",
  "piles events",
  "piles choices",
  "piles choices teams front",
];

/** Each mean is within five standard errors. A side's share of wins has a variance of at most a quarter. */
async function compareSamples({ game, sides, play }) {
  const exact = await odds(game, ...sides, { method: "exact", play });
  const sampled = await odds(game, ...sides, {
    method: "sampled",
    samples: SAMPLES,
    seed: "a",
    play,
  });
  const near = (found, mean, variance, name) =>
    differences(found, mean, 5 * Math.sqrt(Math.max(0, variance) / SAMPLES) + 5 / SAMPLES, name);
  return [
    ...["first", "second", "draw"].flatMap((key) =>
      near(sampled[key], exact[key], exact[key] * (1 - exact[key]), key),
    ),
    ...exact.measures.flatMap(({ name, mean, distribution }, at) => {
      const variance = sum(distribution.map((it) => it.chance * (it.value - mean) ** 2));
      return near(sampled.measures[at].mean, mean, variance, name);
    }),
  ];
}

test(
  "the solver finds the reference's odds with piles, and samples agree",
  { timeout: LONG_ENOUGH },
  () =>
    holdTo(
      async (match, limits) => [
        ...(await compareOdds(match, limits)),
        ...(await compareSamples(match)),
      ],
      {
        mixes: [...KEEPING, "piles losses", "piles losses summons", "piles losses waves events"],
        plays: ["habit,habit", "habit,habit", "random,habit"],
        features: `${MOVES} rollSeveral orNone`,
        cap: 2,
        games: 20,
      },
    ),
);

async function compareBestScores(match, limits) {
  const { score } = await odds(match.game, ...match.sides, { method: "exact", play: match.play });
  return differences(score, bestScore(graphOf(match, limits), 1e-10, null), 1e-9, "score");
}

test("best play with open piles scores what expectiminimax does", { timeout: LONG_ENOUGH }, () =>
  holdTo(compareBestScores, {
    mixes: ["piles openPiles choices", "piles openPiles choices losses teams front"],
    plays: ["best,best", "best,habit", "random,best"],
    features: "draw move choose orNone",
    cap: 2,
    games: 10,
  }),
);

/** The copies of each card that some fighters hold between them. */
function census(states) {
  const cards = states
    .flatMap((state) => LISTS.flatMap((list) => state[list]?.split(", ") ?? []))
    .filter((item) => item !== "none")
    .map((item) => item.split(" x"))
    .flatMap(([name, count = 1]) => Array(Number(count)).fill(name));
  return cards.sort().join();
}

function compareCensus({ game, sides, play, met }) {
  return Array.from({ length: REPLAYS }).flatMap((_, seed) => {
    const { fighters, events } = fight(game, ...sides, { seed: `${seed}`, play });
    const told = fighters.map(({ start }) => ({ ...start }));
    for (const { type, how, from, to } of events) {
      for (const place of type === "cards" && how !== "roll" ? [from, to] : []) {
        told[place.fighter][place.stat] = place.holds;
        met.add(how);
      }
    }
    const atStart = census(fighters.map(({ start }) => start));
    const found = [fighters.map(({ state }) => state), told].map(census);
    return differences(found, [atStart, atStart], 0, "cards");
  });
}

test("no card is made or lost, in the fight or in its log", { timeout: LONG_ENOUGH }, () =>
  holdTo(compareCensus, {
    mixes: KEEPING,
    plays: ["habit,habit", "random,random"],
    features: "draw move refill",
    cap: 8,
    games: 14,
  }),
);

const WITHOUT_PILES = {
  mixes: [
    "front teams faces",
    "front teams choices",
    "front teams events",
    "front teams waves",
    "front summons faces",
  ],
  plays: ["habit,habit", "habit,random"],
  features: "front faces orNone exchange",
  cap: 3,
  games: 10,
};

test("who is in front, and dice with their own numbers", { timeout: LONG_ENOUGH }, async () => {
  await holdTo(compareFights, WITHOUT_PILES);
  await holdTo(compareOdds, WITHOUT_PILES);
});
