import type { Random } from "../../../core/random.js";
import { grouped, quote } from "../../../core/text.js";
import { mistakeAt, type Picks } from "./bags.js";
import { type Census, copiesOf } from "./census.js";
import type { Build, Space } from "./space.js";

/** An item of one of a space's bags. In a range it is 0. */
export type Item = readonly [bag: number, item: number];

const FRESH_TRIES = 100;
const TRIES_FOR_THE_FIRST = 20_000;
/** How many changes make a known build stand in for a fresh one. */
const WANDERING = 30;
const MOST_CUTS = 200;
/** A changed build is topped up until this many items have not fitted. */
const QUICK_MISSES = 6;

/** Puts legal builds together at random, and changes them a little. */
export class Shopper {
  readonly items: readonly Item[];
  private readonly space: Space;
  private readonly random: Random;
  private readonly known: readonly Build[];

  /** Refuses a space in which it finds no legal build. */
  constructor(space: Space, random: Random, census: Census) {
    this.space = space;
    this.random = random;
    this.items = space.bags.flatMap(({ most }, bag) =>
      most.flatMap((count, item): Item[] => (count > 0 ? [[bag, item]] : [])),
    );
    const first = census.builds[0] ?? (!census.isWhole && this.attempt(TRIES_FOR_THE_FIRST));
    if (!first) {
      throw this.whyNone(census.isWhole);
    }
    this.known = census.builds.length > 0 ? census.builds : [first];
  }

  /** A build that spends what it can of `limit`, and first on its `favourite` if it has one. */
  fresh(limit?: number, favourite?: Item): Build {
    let build = this.attempt(FRESH_TRIES, limit, favourite);
    if (!build) {
      build = this.oneOf(this.known);
      for (let change = 0; change < WANDERING; change++) {
        build = this.changed(build, true) ?? build;
      }
    }
    return build;
  }

  /** A build a few steps from this one, which `spends` what that frees. Null if it is not legal. */
  changed(build: Build, spends: boolean): Build | null {
    const { space, random } = this;
    let next = build;
    for (let steps = this.items.length && 1 + random.below(3); steps > 0; steps--) {
      const item = this.oneOf(this.items);
      next = (random.below(2) ? this.more(next, item) : this.less(next, item[0])) ?? next;
    }
    const cut = this.cutTo(next, space.maxCost);
    const spent = cut && spends ? this.spend(cut, space.maxCost, this.items, QUICK_MISSES) : cut;
    return spent && space.isAllowed(spent) ? spent : null;
  }

  private attempt(
    tries: number,
    limit: number = this.space.maxCost,
    favourite?: Item,
  ): Build | null {
    for (let tried = 0; tried < tries; tried++) {
      // A `where` may ask for less than can be afforded, so later tries stop short.
      const spends = limit < Infinity && tried < tries / 2;
      const picked = this.anyPicks(spends, favourite);
      let build = picked && this.cutTo(picked, limit);
      if (build && spends) {
        build = favourite ? this.spend(build, limit, [favourite], 1) : build;
        // In a full bag, anything else would take the favourite's place.
        const [bag] = favourite ?? [-1];
        const isFull = build[bag]?.length === this.space.bags[bag]?.size.high;
        const others = this.items.filter((item) => !isFull || item[0] !== bag);
        build = this.spend(build, limit, others, Infinity);
      }
      if (build && this.space.isAllowed(build)) {
        return build;
      }
    }
    return null;
  }

  /** Whatever it costs. Its lists are as short as they can be, if it `isToSpend` on them later. */
  private anyPicks(isToSpend: boolean, favourite?: Item): Build | null {
    const { bags } = this.space;
    const build = bags.map(({ kind, most, size }, bag): Picks => {
      if (kind === "range") {
        return [this.random.below(most[0] + 1)];
      }
      const spare = isToSpend ? 0 : this.random.below(Math.max(0, size.high - size.low) + 1);
      let picks: Picks = [];
      while (picks.length < Math.min(size.high, size.low + spare)) {
        const left = [...most.keys()].filter((item) => copiesOf(picks, item) < most[item]);
        const isWanted = favourite?.[0] === bag && left.includes(favourite[1]);
        picks = this.added(picks, isWanted ? favourite[1] : this.oneOf(left));
      }
      return picks;
    });
    return bags.every(({ size }) => size.low <= size.high) ? build : null;
  }

  private cutTo(build: Build, limit: number): Build | null {
    const { space } = this;
    let [cut, cost] = [build, space.costOf(build)];
    for (let cuts = 0; space.isTooDear(cost, limit); cuts++) {
      if (cuts === MOST_CUTS) {
        return null;
      }
      const next = this.less(cut, this.random.below(space.bags.length));
      const nextCost = next ? space.costOf(next) : Infinity;
      [cut, cost] = next && nextCost <= cost ? [next, nextCost] : [cut, cost];
    }
    return cut;
  }

  /** Buys from these items until none fits, or `misses` have not. An allowed build stays allowed. */
  private spend(build: Build, limit: number, items: readonly Item[], misses: number): Build {
    const { space } = this;
    const left = limit < Infinity ? [...items] : [];
    let [bought, cost, isAllowed] = [build, space.costOf(build), space.isAllowed(build)];
    while (left.length > 0 && items.length - left.length < misses) {
      const at = this.random.below(left.length);
      const next = this.more(bought, left[at], cost / limit);
      const nextCost = next ? space.costOf(next) : NaN;
      const fits = next && nextCost > cost && !space.isTooDear(nextCost, limit);
      const isNextAllowed = fits && space.isAllowed(next);
      if (fits && (isNextAllowed || !isAllowed)) {
        [bought, cost, isAllowed] = [next, nextCost, Boolean(isNextAllowed)];
      } else {
        left.splice(at, 1);
      }
    }
    return bought;
  }

  /** With one more of the item, in place of another if the bag is full. Null if there can be no more. */
  private more(build: Build, [bag, item]: Item, spent: number = 0): Build | null {
    const { kind, most, size } = this.space.bags[bag];
    const picks = build[bag];
    if (kind === "range") {
      const room = most[0] - picks[0];
      return room > 0 ? build.with(bag, [picks[0] + this.stride(room * (1 - spent))]) : null;
    }
    const kept = picks.length < size.high ? picks : this.withoutOne(picks);
    const hasRoom = kept.length < size.high && copiesOf(kept, item) < most[item];
    return hasRoom ? build.with(bag, this.added(kept, item)) : null;
  }

  /** With one less in the bag, or one exchanged if it can hold no less. */
  private less(build: Build, bag: number): Build | null {
    const { kind, most, size } = this.space.bags[bag];
    const picks = build[bag];
    if (kind === "range") {
      return picks[0] > 0 ? build.with(bag, [picks[0] - this.stride(picks[0])]) : null;
    }
    const fewer = build.with(bag, this.withoutOne(picks));
    return fewer[bag].length >= size.low
      ? fewer
      : this.more(fewer, [bag, this.random.below(most.length)]);
  }

  /** A number of steps along a range that has this many left: mostly few. */
  private stride(room: number): number {
    const share = this.random.fraction();
    return 1 + Math.floor((Math.max(0, room) * share * share * share) / 4);
  }

  private added(picks: Picks, item: number): Picks {
    const at = this.space.rules.team?.ordered
      ? this.random.below(picks.length + 1)
      : picks.findLastIndex((pick) => pick <= item) + 1;
    return picks.toSpliced(at, 0, item);
  }

  private withoutOne(picks: Picks): Picks {
    return picks.toSpliced(this.random.below(Math.max(1, picks.length)), 1);
  }

  private oneOf<Thing>(things: readonly Thing[]): Thing {
    return things[this.random.below(things.length)];
  }

  /** Blames the sizes, the cost or the condition, whichever is the first that no build meets. */
  private whyNone(isSure: boolean): Error {
    const { rules, bags, maxCost } = this.space;
    const none = isSure
      ? `${quote(rules.name)} has no legal build`
      : `No legal build of ${quote(rules.name)} was found`;
    const short = bags.find(({ size }) => size.low > size.high);
    if (short) {
      return mistakeAt(
        rules.team?.at ?? rules.open.find(({ stat }) => stat === short.stat)?.at ?? rules.at,
        `${none}: this asks for at least ${short.size.low}, and there are only ${short.size.high} to pick. Ask for fewer, or allow more \`copies\`.`,
      );
    }
    const isAffordable = Array.from({ length: FRESH_TRIES }).some(() =>
      this.cutTo(this.anyPicks(true) as Build, maxCost),
    );
    return rules.maxCost && !isAffordable
      ? mistakeAt(
          rules.maxCost.at,
          `${none}: each costs more than ${grouped(maxCost)}. Raise \`maxCost\`, or allow a smaller build.`,
        )
      : mistakeAt(
          rules.where?.at ?? rules.at,
          `${none}: none${rules.maxCost ? " within its `maxCost`" : ""} meets this. Loosen it, or open more to pick from.`,
        );
  }
}
