import { enrol } from "../../codec.js";
import type { Pool } from "../../dice/roller.js";
import type { PoolRoll } from "../../plan/plan.js";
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

/** One way that a roll on a pool can turn out. If it changes the pool, that is its answer too. */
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

/** By number of sides: the faces at which a pool's dice are told apart before a choice. */
export type Cuts = Map<number, Set<number>>;

/** Thrown when a cut has been added. Choices already met were made without it, so a solve starts again. */
export class NewCut {}

/**
 * Pools that are rolled only as far as they are read. Counting the hits in 20d10 splits the dice
 * into two bands in 21 ways, where rolling them would take ten million. Rolling the ones again
 * splits nothing: it only makes the faces uneven.
 *
 * A player sees every die, but can use only what is read of it later. So before a choice a pool is
 * split at each face where a seen die has ever had to be, and no finer.
 */
export class Pools {
  private readonly budget: Budget;
  private readonly distributions: Distributions;
  private readonly cuts: Cuts;
  private readonly known: Knowledge[] = [];
  private readonly codes: Map<string, number> = new Map();
  private readonly readings: Map<string, readonly Reading[]> = new Map();
  private readonly explosions: Map<number, Explosions> = new Map();

  constructor(budget: Budget, distributions: Distributions, cuts: Cuts) {
    this.cuts = cuts;
    this.budget = budget;
    this.distributions = distributions;
  }

  unread(count: number, sides: number): number {
    return this.code(sides, [{ faces: evenFaces(1, sides), count }]);
  }

  /** `a` and `b` are the roll's inputs. */
  roll({ kind }: PoolRoll, pool: number, a: number, b: number): readonly Reading[] {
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

  has(pool: number): boolean {
    return pool in this.known;
  }

  cutsOf(pool: number): number[] {
    return [...(this.cuts.get(this.known[pool].sides) ?? [])];
  }

  /** How many dice of a revealed pool show this cut or more. */
  hitsIn(pool: number, cut: number): number {
    const { bands } = this.known[pool];
    return bands.reduce((sum, band) => sum + (lowestOf(band) >= cut ? band.count : 0), 0);
  }

  /** What a player who is about to choose can see. */
  reveal(pool: number): readonly Reading[] {
    const { sides } = this.known[pool];
    const cuts = this.cutsOf(pool);
    const asSeen = (band: Band): Band => {
      const low = Math.max(1, ...cuts.filter((cut) => cut <= lowestOf(band)));
      const high = Math.min(sides + 1, ...cuts.filter((cut) => cut > low)) - 1;
      return { faces: evenFaces(low, high), count: band.count, seen: true };
    };
    return this.remembered(`${pool} seen`, () =>
      this.read(pool, (bands) => {
        const cut = cuts.find((face) => bands.some((band) => straddles(band, face)));
        return cut === undefined ? { answer: this.code(sides, bands.map(asSeen)) } : { cut };
      }).map((reading) => ({ ...reading, pool: reading.answer })),
    );
  }

  /** Whether these rolled dice are what a revealed pool stands for. */
  describes(pool: number, dice: Pool): boolean {
    const { sides, bands } = this.known[pool];
    return (
      sides === dice.sides &&
      bands.reduce((sum, { count }) => sum + count, 0) === dice.count &&
      bands.every((band) => dice.hits(lowestOf(band), highestOf(band)) === band.count)
    );
  }

  /** A revealed pool, highest first, with a range for dice that need not be told apart: `6 3-5 3-5`. */
  show(pool: number): string {
    return this.known[pool].bands
      .toSorted((a, b) => highestOf(b) - highestOf(a))
      .flatMap((band) =>
        Array(band.count).fill([...new Set([lowestOf(band), highestOf(band)])].join("-")),
      )
      .join(" ");
  }

  private requireUnseen(sides: number, bands: readonly Band[], cut: number): void {
    if (bands.some((band) => band.seen && straddles(band, cut))) {
      this.cuts.set(sides, (this.cuts.get(sides) ?? new Set<number>()).add(cut));
      throw new NewCut();
    }
  }

  private reroll(pool: number, low: number, high: number): Reading {
    const { sides, bands } = this.known[pool];
    this.budget.spendSteps(40 * bands.length);
    for (const cut of low <= high ? [low, high + 1] : []) {
      this.requireUnseen(sides, bands, cut);
    }
    const after = bands.map((band) =>
      low <= high && weightOf(band.faces, low, high) > 0
        ? { faces: rerolled(band.faces, low, high, sides), count: band.count }
        : band,
    );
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
        this.requireUnseen(sides, next.bands, reply.cut);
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
    for (const { faces, count, seen } of all.filter((band) => band.count > 0)) {
      const runs = faces.map(({ low, high, weight }) => `${low}-${high}*${weight}`).join("+");
      const key = seen ? `${runs} seen` : runs;
      alike.set(key, { faces, seen, count: count + (alike.get(key)?.count ?? 0) });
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
