import type { Random } from "../../core/random.js";
import type { Runner } from "../runner/runner.js";
import { meritOf } from "./judge.js";
import { type Inputs, leastSquares, predict } from "./least-squares.js";
import {
  bestFirst,
  type Candidate,
  type Contest,
  candidateOf,
  compare,
  type Rated,
  rank,
  type Standing,
} from "./race.js";
import type { Shopper } from "./space/shopper.js";
import { type Build, keyOf, type Space } from "./space/space.js";

const GENERATIONS = 12;
const FEWEST_IN_GENERATION = 8;
/** The search would rather try this many builds roughly than fewer closely. */
const TRIES = { sampled: 700, solved: 250 };
const FIGHTS = { least: 64, most: 4_000 };
const PARENTS = 16;
/** How far a child may climb the model from its parent. At 0 it is changed blindly. */
const CLIMBS: readonly number[] = [0, 0, 8, 32, 96];
/** It counts for little, but shows the way where every score is the same. */
const MARGIN_WEIGHT = 0.02;
const RIDGE = 0.05;

/**
 * Looks for good builds where there are too many to try, and gives all that it tried, best first.
 * Each generation fits a linear model, of how the better builds so far do by what they take. Children
 * of the leaders climb that model, which costs no fights, or are changed blindly, which finds what
 * works only in combination.
 */
export async function search(
  runner: Runner,
  contest: Contest,
  { shopper, random, allowance, starts }: SearchOptions,
): Promise<Rated[]> {
  const { space, judge, against, enough } = contest;
  const fights = fightsFor(contest, allowance);
  const size = Math.max(
    FEWEST_IN_GENERATION,
    allowance / judge.costAt(fights, against.length) / GENERATIONS,
  );
  const seen = new Set<string>();
  let tried: Rated[] = [];
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const estimate = modelOf(space, tried.slice(0, Math.max(4 * size, tried.length / 2)));
    const child = (): Build | null => {
      const share = random.fraction();
      const parent = tried[Math.floor(share * share * Math.min(PARENTS, tried.length))];
      const spends = (): boolean => random.below(enough === null ? 8 : 1) > 0;
      let [best, standing] = [parent.build, estimate(parent.build)];
      const steps = CLIMBS[random.below(CLIMBS.length)];
      for (let step = 0; step < steps; step++) {
        const next = shopper.changed(best, spends());
        const expected = next && !seen.has(keyOf(next)) && estimate(next);
        if (next && expected && compare(expected, standing, enough) < 0) {
          [best, standing] = [next, expected];
        }
      }
      return best === parent.build ? shopper.changed(best, spends()) : best;
    };
    const fresh = (): Build =>
      shopper.fresh(undefined, shopper.items[random.below(2 * shopper.items.length)]);
    const born: Candidate[] = [];
    for (let attempt = 0; born.length < size && attempt < 10 * size; attempt++) {
      const build = generation === 0 ? (starts[attempt] ?? fresh()) : child();
      if (build && !seen.has(keyOf(build))) {
        seen.add(keyOf(build));
        born.push(candidateOf(space, build));
      }
    }
    const part = runner.part(generation / GENERATIONS, (generation + 1) / GENERATIONS);
    tried = bestFirst([...tried, ...(await rank(part, contest, born, fights))], enough);
    contest.post(tried);
  }
  return tried;
}

interface SearchOptions {
  readonly shopper: Shopper;
  readonly random: Random;
  readonly allowance: number;
  /** Builds that are known to be good. */
  readonly starts: readonly Build[];
}

/** How closely each build is looked at: exactly if enough can be, and otherwise by a few fights. */
function fightsFor({ judge, against }: Contest, allowance: number): number {
  if (allowance / judge.costAt(Infinity, against.length) >= TRIES.solved) {
    return Infinity;
  }
  const affordable = allowance / TRIES.sampled / (judge.costAt(1_000, against.length) / 1_000);
  return Math.round(Math.min(FIGHTS.most, Math.max(FIGHTS.least, affordable)));
}

/** What a build may be expected to do, going by these. */
function modelOf(space: Space, rated: readonly Rated[]): (build: Build) => Standing {
  const { bags } = space;
  // Input 0 is always 1, and each bag's items follow.
  const firsts = [1];
  for (const { most } of bags) {
    firsts.push(firsts[firsts.length - 1] + most.length);
  }
  const inputsOf = (build: Build): Inputs => [
    [0, 1],
    ...build.flatMap(
      (picks, bag): Inputs =>
        bags[bag].kind === "range"
          ? [[firsts[bag], (10 * picks[0]) / Math.max(10, bags[bag].most[0])]]
          : picks.map((item) => [firsts[bag] + item, 1]),
    ),
  ];
  const weights = leastSquares(
    rated.map((it) => ({
      inputs: inputsOf(it.build),
      output: meritOf(it) + MARGIN_WEIGHT * it.margin,
      weight: 1,
    })),
    Array.from({ length: firsts[bags.length] }, (_, input) => (input === 0 ? 0 : RIDGE)),
  );
  return (build) => ({
    merit: predict(inputsOf(build), weights),
    cost: space.costOf(build),
    margin: 0,
  });
}
