import type { Random } from "../../core/random.js";
import type { Game, Side } from "../../rules/model.js";
import type { Method } from "../assess/method.js";
import { Judge, type Meeting } from "../build/judge.js";
import { takeCensus } from "../build/space/census.js";
import { type Item, Shopper } from "../build/space/shopper.js";
import { Space } from "../build/space/space.js";
import type { Runner } from "../runner/runner.js";
import { sum } from "./worths.js";

/** Two builds, and the first's score in both orders. */
export interface Played {
  readonly sides: readonly [Side, Side];
  readonly score: number;
}

export interface Trading {
  readonly rules: Space["rules"];
  readonly meeting: Meeting;
  readonly method: Method;
  readonly random: Random;
}

/** The least share of `maxCost` that a poorer build is given. */
const POOREST = 0.7;
const RIVALS = 8;
/** A few legal builds are enough to fall back on. */
const KNOWN_BUILDS = 200;

/** A game at one set of prices, in which random builds spend what they can and play each other. */
export class Market {
  readonly judge: Judge;
  private readonly space: Space;
  private readonly shopper: Shopper;
  private readonly random: Random;

  private constructor(space: Space, shopper: Shopper, { meeting, method, random }: Trading) {
    this.space = space;
    this.shopper = shopper;
    this.random = random;
    this.judge = new Judge(space.game, meeting, method);
  }

  static async open(runner: Runner, game: Game, trading: Trading): Promise<Market> {
    const space = new Space(game, trading.rules);
    space.checkRoom("itself");
    const census = await runner.run(takeCensus(space, KNOWN_BUILDS));
    const market = new Market(space, new Shopper(space, trading.random, census), trading);
    const against = [{ side: market.anySide(), share: 1 }];
    await market.judge.calibrate(runner, [{ side: market.anySide(), against }]);
    return market;
  }

  /** If `isUneven`, one of each pair has less to spend, which shows what the money itself is worth. */
  async play(runner: Runner, count: number, isUneven: boolean): Promise<Played[]> {
    const pairs = Array.from({ length: count }, (): [Side, Side] => {
      const share = isUneven ? POOREST + (1 - POOREST) * this.random.fraction() : 1;
      return [this.anySide(share), this.anySide()];
    });
    const pairings = pairs.map(([side, other]) => ({ side, against: [{ side: other, share: 1 }] }));
    const ratings = await this.judge.rate(runner, pairings, "final");
    return pairs.map((sides, at) => ({ sides, score: ratings[at].score }));
  }

  /**
   * For each of these that a build can take: what builds that take all they can of it score, against
   * random ones that spend no more. It is null where no such rival was found.
   */
  async hoardersOf(runner: Runner, names: readonly string[]): Promise<Map<string, number | null>> {
    const { space, shopper } = this;
    const nameOf = ([bag, item]: Item): string => space.bags[bag].names[item];
    const items = shopper.items.filter(
      (item) => names.includes(nameOf(item)) && space.bags[item[0]].kind !== "remove",
    );
    const pairings = items.flatMap((item) =>
      Array.from({ length: RIVALS }).flatMap(() => {
        const hoard = shopper.fresh(space.maxCost, item);
        const cost = space.costOf(hoard);
        const rival = shopper.fresh(cost);
        const against = [{ side: space.sideOf(rival), share: 1 }];
        const isFair = !space.isTooDear(space.costOf(rival), cost);
        return isFair ? { item, side: space.sideOf(hoard), against } : [];
      }),
    );
    const ratings = await this.judge.rate(runner, pairings, "final");
    const meanOf = (item: Item): number | null => {
      const scores = ratings.filter((_, at) => pairings[at].item === item).map((it) => it.score);
      return scores.length > 0 ? sum(scores) / scores.length : null;
    };
    return new Map(items.map((item) => [nameOf(item), meanOf(item)]));
  }

  private anySide(share: number = 1): Side {
    return this.space.sideOf(this.shopper.fresh(share * this.space.maxCost));
  }
}
