import { Random } from "../../core/random.js";
import type { Runner } from "../runner/runner.js";
import {
  type Candidate,
  type Contest,
  candidateOf,
  FIRST_FIGHTS,
  type Rated,
  race,
  rank,
} from "./race.js";
import { search } from "./search.js";
import { type Census, takeCensus } from "./space/census.js";
import { Shopper } from "./space/shopper.js";
import type { Build, Space } from "./space/space.js";

export const MOST_SHOWN = 10;
/** A search takes the work of this many sampled fights, within these limits in the units of `costOf`. */
const SEARCH = { fights: 1_000_000, least: 3e8, most: 3e9 };
/** What it may take to try every build, for each opponent. */
const TRYING_ALL = 1.5e9;
/** A search would try as many as this anyway. */
const FEW = 100;
const SEMIFINALISTS = 40;

/** Finds a space's best builds, against one lot of opponents after another. */
export class Scout {
  readonly census: Census;
  readonly shopper: Shopper;
  /** Whether it has tried every build each time. */
  isComplete: boolean = true;
  private readonly random: Random;
  private readonly budget: number;
  private everyBuild?: readonly Candidate[];

  private constructor(space: Space, census: Census, seed: string, budget: number) {
    this.census = census;
    this.budget = budget;
    this.random = new Random(`builds ${seed}`);
    this.shopper = new Shopper(space, this.random, census);
  }

  static async start(runner: Runner, space: Space, seed: string, budget: number): Promise<Scout> {
    return new Scout(space, await runner.run(takeCensus(space)), seed, budget);
  }

  /** The best few, best first, with final ratings. `starts` are builds that did well before. */
  async findBest(
    runner: Runner,
    contest: Contest,
    starts: readonly Build[] = [],
  ): Promise<Rated[]> {
    const finalists = await this.shortlist(runner.part(0, 0.9), contest, starts, 1);
    return rank(runner.part(0.9, 1), contest, finalists, "final");
  }

  /** A few that do well, unrated, for this `share` of the usual work. */
  async shortlist(
    runner: Runner,
    contest: Contest,
    starts: readonly Build[],
    share: number,
  ): Promise<Candidate[]> {
    const { space, judge, against } = contest;
    const { census, shopper, random, budget } = this;
    const firstHeat = census.builds.length * judge.costAt(FIRST_FIGHTS, against.length);
    const forAll = budget * TRYING_ALL * against.length;
    if (census.isWhole && (census.builds.length <= FEW || firstHeat <= forAll / 2)) {
      this.everyBuild ??= census.builds.map((build) => candidateOf(space, build));
      return race(runner, contest, this.everyBuild, {
        wanted: MOST_SHOWN,
        allowance: share * forAll,
      });
    }
    this.isComplete = false;
    const usual = Math.min(SEARCH.most, Math.max(SEARCH.least, SEARCH.fights * judge.fightCost));
    const allowance = share * budget * usual;
    const options = { shopper, random, starts, allowance: 0.7 * allowance };
    const limit = judge.spent + allowance;
    const tried = await search(runner.part(0, 0.8), contest, options);
    const limits = { wanted: MOST_SHOWN, allowance: limit - judge.spent };
    return race(runner.part(0.8, 1), contest, tried.slice(0, SEMIFINALISTS), limits);
  }
}
