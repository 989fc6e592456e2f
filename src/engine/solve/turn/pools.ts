import { enrol } from "../../codec.js";
import type { PoolDraw } from "../../plan/plan.js";
import type { Budget } from "../support/budget.js";
import {
  type Band,
  evenFaces,
  facesWithin,
  highestOf,
  lowestOf,
  rerolled,
  weightOf,
} from "./bands.js";
import type { Distributions } from "./distributions.js";
import { Explosions } from "./explosions.js";

/** What is known of a pool. No band is empty, and no two have the same faces. */
interface Knowledge {
  readonly sides: number;
  readonly bands: readonly Band[];
}

/** One way that a draw on a pool can turn out. If it changes the pool, that is its answer too. */
export interface Reading {
  readonly chance: number;
  readonly pool: number;
  readonly answer: number;
}

interface Case {
  readonly chance: number;
  readonly bands: readonly Band[];
}

/** Gives the answer, or else a face at which some band must first be cut in two. */
type Question = (bands: readonly Band[]) => { answer: number } | { cut: number };

/**
 * Pools that are rolled only as far as they are read. Counting the hits in 20d10 splits the dice
 * into two bands in 21 ways, where rolling them would take ten million. Rolling the ones again
 * splits nothing: it only makes the faces uneven.
 */
export class Pools {
  private readonly budget: Budget;
  private readonly distributions: Distributions;
  private readonly known: Knowledge[] = [];
  private readonly codes: Map<string, number> = new Map();
  private readonly readings: Map<string, readonly Reading[]> = new Map();
  private readonly explosions: Map<number, Explosions> = new Map();

  constructor(budget: Budget, distributions: Distributions) {
    this.budget = budget;
    this.distributions = distributions;
  }

  unread(count: number, sides: number): number {
    return this.code(sides, [{ faces: evenFaces(1, sides), count }]);
  }

  /** `a` and `b` are the draw's inputs. */
  draw({ kind }: PoolDraw, pool: number, a: number, b: number): readonly Reading[] {
    return this.remembered(`${pool} ${kind} ${a} ${b}`, () => {
      const [low, high] = [Math.ceil(a), Math.floor(b)];
      switch (kind) {
        case "nth":
          return this.read(pool, nth(a));
        case "hits":
          return this.read(pool, hits(low, high));
        case "reroll":
          return [this.reroll(pool, low, high)];
        case "explode":
          return this.explode(pool, Math.max(1, low));
      }
    });
  }

  /** Every die known, as it must be before two names can share the pool. */
  settle(pool: number): readonly Reading[] {
    return this.remembered(`${pool} all`, () =>
      this.read(pool, (bands) => {
        const open = bands.find((band) => lowestOf(band) < highestOf(band));
        return open ? { cut: middleOf(lowestOf(open), highestOf(open)) } : { answer: 0 };
      }),
    );
  }

  private reroll(pool: number, low: number, high: number): Reading {
    const { sides, bands } = this.known[pool];
    this.budget.spendSteps(40 * bands.length);
    const after = bands.map(({ faces, count }) => ({
      faces: low <= high ? rerolled(faces, low, high, sides) : faces,
      count,
    }));
    const code = this.code(sides, after);
    return { chance: 1, pool: code, answer: code };
  }

  /** Of each die, new or old, this settles only whether it is `from` or more. */
  private explode(pool: number, from: number): Reading[] {
    const { sides } = this.known[pool];
    const [lowFaces, highFaces] = [evenFaces(1, from - 1), evenFaces(from, sides)];
    const share = weightOf(highFaces) / sides;
    const explosions = this.explosions.get(share) ?? new Explosions(this.budget, share);
    this.explosions.set(share, explosions);
    const chances = new Map<number, number>();
    for (const before of this.read(pool, hits(from, sides))) {
      const { bands } = this.known[before.pool];
      for (const { chance, high, low } of explosions.of(before.answer)) {
        this.budget.spendSteps(40 + 4 * bands.length);
        const added = [
          { faces: highFaces, count: high },
          { faces: lowFaces, count: low },
        ];
        const code = this.code(sides, [...bands, ...added]);
        chances.set(code, (chances.get(code) ?? 0) + before.chance * chance);
      }
    }
    return Array.from(chances, ([code, chance]) => ({ chance, pool: code, answer: code }));
  }

  private remembered(key: string, make: () => readonly Reading[]): readonly Reading[] {
    const readings = this.readings.get(key) ?? make();
    this.readings.set(key, readings);
    return readings;
  }

  /** Splits bands wherever `ask` says, until it can answer. */
  private read(pool: number, ask: Question): Reading[] {
    const { sides, bands } = this.known[pool];
    const readings: Reading[] = [];
    const open: Case[] = [{ chance: 1, bands }];
    for (let next = open.pop(); next; next = open.pop()) {
      this.budget.spendSteps(40 + 4 * next.bands.length);
      const reply = ask(next.bands);
      if ("cut" in reply) {
        open.push(...this.split(next, reply.cut));
      } else {
        const { chance } = next;
        readings.push({ chance, pool: this.code(sides, next.bands), answer: reply.answer });
      }
    }
    return readings;
  }

  /** Each way to divide a band's dice into those below the face `cut` and the rest. */
  private split({ chance, bands }: Case, cut: number): Case[] {
    const index = bands.findIndex((band) => straddles(band, cut));
    const { faces, count } = bands[index];
    const [upper, lower] = [facesWithin(faces, cut, Infinity), facesWithin(faces, 1, cut - 1)];
    const { chances } = this.distributions.binomial(count, weightOf(faces, cut), weightOf(faces));
    return Array.from(chances, (share, above) => {
      const halves = [
        { faces: upper, count: above },
        { faces: lower, count: count - above },
      ];
      return {
        chance: chance * share,
        bands: bands.toSpliced(index, 1, ...halves.filter((half) => half.count > 0)),
      };
    });
  }

  private code(sides: number, all: readonly Band[]): number {
    const alike = new Map<string, Band>();
    for (const { faces, count } of all.filter((band) => band.count > 0)) {
      const key = faces.map(({ low, high, weight }) => `${low}-${high}*${weight}`).join("+");
      alike.set(key, { faces, count: count + (alike.get(key)?.count ?? 0) });
    }
    const keys = Array.from(alike, ([key, { count }]) => `${key}:${count}`);
    const knowledge = { sides, bands: [...alike.values()] };
    return enrol(this.codes, this.known, `${sides} ${keys.sort()}`, knowledge);
  }
}

function hits(low: number, high: number): Question {
  return (bands) => {
    const cut = [low, high + 1].find((face) => bands.some((band) => straddles(band, face)));
    const inRange = bands.filter((band) => lowestOf(band) >= low && highestOf(band) <= high);
    return cut === undefined
      ? { answer: inRange.reduce((sum, band) => sum + band.count, 0) }
      : { cut };
  };
}

/** The die lies between what it would be if all showed their least, and if all showed their most. */
function nth(rank: number): Question {
  return (bands) => {
    const [least, most] = [lowestOf, highestOf].map((faceOf) => {
      let above = 0;
      const band = bands
        .toSorted((a, b) => faceOf(b) - faceOf(a))
        .find(({ count }) => {
          above += count;
          return above >= rank;
        });
      return band && rank >= 1 ? faceOf(band) : 0;
    });
    return least === most ? { answer: least } : { cut: middleOf(least, most) };
  };
}

function straddles(band: Band, cut: number): boolean {
  return lowestOf(band) < cut && cut <= highestOf(band);
}

function middleOf(low: number, high: number): number {
  return (low + high + 1) >> 1;
}
