// Each comparison gives the ways in which the engine and the reference differ on a match.
import { fight, odds } from "../../src/lab.js";
import { bestScore } from "./best-play.js";
import { foundPlay, useFastForm } from "./engine.js";
import { endOf, figuresOf } from "./figures.js";
import { fixPlay, graphOf, TooLarge } from "./graph.js";
import { endsOf } from "./odds.js";
import { sum } from "./operators.js";
import { matchOf } from "./referee.js";
import { playFight } from "./sample.js";

const SAMPLES = 20;
const BEST_SAMPLES = 500;
const SEED = "luck";
const KEYED_BY_WHAT_HAPPENS = /(distribution|endings)$/;

/** Only what `expected` lists is compared, except that nothing else may have a chance of happening. */
export function differences(found, expected, tolerance = 0, path = ""): string[] {
  if (expected === null || typeof expected !== "object") {
    const isNear = typeof found === typeof expected && Math.abs(found - expected) <= tolerance;
    return isNear || found === expected ? [] : [`${path} is ${found}, not ${expected}`];
  }
  const isOpen = KEYED_BY_WHAT_HAPPENS.test(path);
  const missing = isOpen ? 0 : undefined;
  const at = (object, key) => (object?.[key] === undefined ? missing : object[key]);
  return Object.keys({ ...expected, ...(isOpen ? found : {}) }).flatMap((key) =>
    differences(at(found, key), at(expected, key), tolerance, `${path}.${key}`),
  );
}

/** The engine's odds, with its lists keyed as the reference's are. */
function keyed(result) {
  const chances = (list, key) => Object.fromEntries(list.map((it) => [it[key], it.chance]));
  const measure = ({ name, mean, distribution }) => [
    name,
    { mean, distribution: chances(distribution, "value") },
  ];
  return {
    ...result,
    measures: Object.fromEntries((result.measures ?? []).map(measure)),
    endings: chances(result.endings ?? [], "name"),
  };
}

/**
 * To share its luck with the engine, the reference must make the same rolls. Where it changes nothing,
 * the rules leave open whether those who are out roll for a place. So the engine must agree with the
 * reference that leaves them out, which fails if that ever matters, or with the one that has them roll.
 */
function withEitherRolls(compare) {
  return async (match, limits) => {
    const met = new Set();
    const found = await compare({ ...match, met, fallenRoll: false }, limits).catch((error) => {
      if (error instanceof TooLarge || !met.has("leftOut")) {
        throw error;
      }
      return [error.message];
    });
    if (found.length > 0 && met.has("leftOut")) {
      return compare(match, limits);
    }
    for (const feature of met) {
      match.met.add(feature);
    }
    return found;
  };
}

export const compareFights = withEitherRolls(compareRollForRoll);
export const compareBestPlay = withEitherRolls(compareBestPicks);

async function compareRollForRoll(match) {
  const { game, sides, play } = match;
  const replays = Array.from({ length: SAMPLES }, (_, sample) =>
    fight(game, ...sides, { seed: `${SEED}@${sample}`, play }),
  );
  const told = replays.map(({ winner, rounds, events }) => ({
    winner,
    rounds,
    said: events.flatMap(({ type, text }) => (type === "say" ? [text] : [])).join("; "),
  }));
  useFastForm(match);
  const sampled = await odds(game, ...sides, {
    method: "sampled",
    samples: SAMPLES,
    seed: SEED,
    play,
  });
  const names = sampled.fighters.map(({ name }) => name);
  const played = told.map((_, sample) => playFight(match, { seed: SEED, sample, names }));
  const fights = played.map(({ fight, said }) => ({
    winner: { first: 1, second: 2 }[fight.outcome] ?? null,
    rounds: fight.round,
    said: said.join("; "),
  }));
  const ends = played.map((referee) => ({ ...endOf(referee), chance: 1 / SAMPLES }));
  return [
    ...differences(told, fights, 0, "fight"),
    ...differences(keyed(sampled), figuresOf(match, ends), 1e-10, "sampled"),
  ];
}

export async function compareOdds(match, limits) {
  const { game, sides, play } = match;
  const expected = (each) => figuresOf(each, endsOf(graphOf(each, limits)));
  const listed = expected(match);
  const solved = await odds(game, ...sides, { method: "exact", play });
  const swapped = expected(matchOf(game, sides.toReversed(), play.toReversed()));
  return [
    ...differences(keyed(solved), listed, 1e-8, "exact"),
    ...differences(keyed(solved.swapped), swapped, 1e-8, "swapped"),
  ];
}

/** Fights that never end take too long to play. */
function sampledDifferences(found, { score, endless, meanRounds }) {
  if (endless > 1e-9 || meanRounds > 50) {
    return [];
  }
  const scores = Array.from({ length: BEST_SAMPLES }, (_, sample) => found.scoreIn(sample));
  const error = Math.sqrt(Math.max(0, score * (1 - score)) / BEST_SAMPLES);
  return differences(sum(scores) / BEST_SAMPLES, score, 5 * error + 2 / BEST_SAMPLES, "sampled");
}

async function compareBestPicks(match, limits) {
  const { game, sides, play } = match;
  const nodes = graphOf(match, limits);
  const tolerance = nodes.some(({ choices }) => choices?.length > 1) ? 1e-6 : 1e-9;
  const scoreWith = (fixedSide) => bestScore(nodes, tolerance / 10, fixedSide);
  const score = scoreWith(null);
  const solved = await odds(game, ...sides, { method: "exact", play });
  const found = foundPlay(match);
  fixPlay(nodes, found.mixesAfter);
  return [
    ...differences(solved.score, score, tolerance, "score"),
    ...differences([1, 2].map(scoreWith), [score, score], tolerance, "reply"),
    ...differences(keyed(solved), figuresOf(match, endsOf(nodes)), 100 * tolerance, "played"),
    ...sampledDifferences(found, solved),
  ];
}
