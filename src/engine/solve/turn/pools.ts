import { enrol } from "../../codec.js";
import type { Budget } from "../support/budget.js";
import type { Distributions } from "./distributions.js";

/** `count` dice of which all that is known is that each shows from `low` to `high`. */
interface Band {
  readonly low: number;
  readonly high: number;
  readonly count: number;
}

/** What is known of a pool: its bands, highest first. */
type Knowledge = readonly Band[];

/** One way that looking at a pool can turn out. */
export interface Reading {
  readonly chance: number;
  readonly pool: number;
  readonly answer: number;
}

interface Case {
  readonly chance: number;
  readonly bands: Knowledge;
}

/**
 * Pools that are rolled only as far as they are read. Counting the hits in 20d10 splits the dice
 * into two bands in 21 ways, where rolling them would take ten million.
 */
export class Pools {
  private readonly budget: Budget;
  private readonly distributions: Distributions;
  private readonly known: Knowledge[] = [];
  private readonly codes: Map<string, number> = new Map();
  private readonly readings: Map<string, Reading[]> = new Map();

  constructor(budget: Budget, distributions: Distributions) {
    this.budget = budget;
    this.distributions = distributions;
  }

  unread(count: number, sides: number): number {
    return this.code(count > 0 ? [{ low: 1, high: sides, count }] : []);
  }

  hits(pool: number, from: number, to: number): readonly Reading[] {
    const [low, high] = [Math.ceil(from), Math.floor(to)];
    return this.read(pool, `hits ${low} ${high}`, (bands) => {
      const cut = [low, high + 1].find((face) =>
        bands.some((band) => band.low < face && face <= band.high),
      );
      const inRange = bands.filter((band) => band.low >= low && band.high <= high);
      return cut === undefined
        ? { answer: inRange.reduce((sum, band) => sum + band.count, 0) }
        : { cut };
    });
  }

  nth(pool: number, rank: number): readonly Reading[] {
    return this.read(pool, `nth ${rank}`, (bands) => {
      let above = 0;
      const band = bands.find(({ count }) => {
        above += count;
        return above >= rank;
      });
      if (!band || rank < 1) {
        return { answer: 0 };
      }
      return band.low === band.high ? { answer: band.low } : { cut: middleOf(band) };
    });
  }

  /** Every die known, as it must be before two names can share the pool. */
  settle(pool: number): readonly Reading[] {
    return this.read(pool, "all", (bands) => {
      const open = bands.find((band) => band.low < band.high);
      return open ? { cut: middleOf(open) } : { answer: 0 };
    });
  }

  /** Splits bands wherever `ask` says, until it can answer. */
  private read(
    pool: number,
    question: string,
    ask: (bands: Knowledge) => { answer: number } | { cut: number },
  ): Reading[] {
    const key = `${pool} ${question}`;
    let readings = this.readings.get(key);
    if (!readings) {
      readings = [];
      const open: Case[] = [{ chance: 1, bands: this.known[pool] }];
      for (let next = open.pop(); next; next = open.pop()) {
        this.budget.spendSteps(40 + 4 * next.bands.length);
        const reply = ask(next.bands);
        if ("cut" in reply) {
          open.push(...this.split(next, reply.cut));
        } else {
          readings.push({ chance: next.chance, pool: this.code(next.bands), answer: reply.answer });
        }
      }
      this.readings.set(key, readings);
    }
    return readings;
  }

  /** Each way to divide a band's dice into those below the face `cut` and the rest. */
  private split({ chance, bands }: Case, cut: number): Case[] {
    const index = bands.findIndex((band) => band.low < cut && cut <= band.high);
    const { low, high, count } = bands[index];
    const { chances } = this.distributions.binomial(count, high - cut + 1, high - low + 1);
    return Array.from(chances, (share, above) => {
      const halves = [
        { low: cut, high, count: above },
        { low, high: cut - 1, count: count - above },
      ];
      return {
        chance: chance * share,
        bands: bands.toSpliced(index, 1, ...halves.filter((half) => half.count > 0)),
      };
    });
  }

  private code(bands: Knowledge): number {
    const key = bands.map(({ low, high, count }) => `${low}-${high}:${count}`).join();
    return enrol(this.codes, this.known, key, bands);
  }
}

function middleOf({ low, high }: Band): number {
  return (low + high + 1) >> 1;
}
