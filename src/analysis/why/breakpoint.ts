import { WhoWinsError } from "../../core/error.js";
import type { Match } from "../../engine/lineup.js";
import { Outcome } from "../../engine/outcome.js";
import type { Bout } from "../../engine/play/bout.js";
import { Ring } from "../../engine/play/ring.js";
import { sample } from "../../engine/sample.js";
import { addTally, type Tally, weightOf } from "../../engine/tally.js";
import { EFFORT_BETWEEN_PAUSES, type Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import { examineFully } from "../odds/examine.js";
import type { Method } from "../odds/method.js";
import type { Task } from "../runner/task.js";
import { Scale } from "./scale.js";
import type { Unit } from "./units.js";

/** Who is the likelier to win: 1 for the first side, -1 for the second, and 0 for neither. */
export type Favourite = number;

export interface Question {
  readonly match: Match;
  readonly unit: Unit;
  readonly stat: number;
  readonly favourite: Favourite;
  readonly dice: boolean;
  readonly method: Method;
}

export interface Answer {
  readonly to: number | null;
  /** The values that were covered, short of any at which the rules fail. */
  readonly searched: readonly [low: number, high: number];
}

/** Exact chances that are closer than this are equal. */
const TOLERANCE = 2e-9;
/** What a scan of one stat may cost, in the units of `Bout.effort`. */
const SCAN_EFFORT = 400_000_000;
/** A fault costs about this much to explain. */
const FAULT_EFFORT = 100_000;
const FIRST_GLANCE = 128;
const GLANCE_EFFORT = 4_000_000;
/** A lead of this many standard deviations is luck once in a billion times. */
const DECISIVE = 6;

export const FIND_BREAKPOINT: Task<Question, Answer> = {
  name: "breakpoint",
  run: (game, question) => {
    const search = new Search(game, question);
    return question.dice ? search.narrow() : search.scan();
  },
};

export function favouriteIn(tally: Tally): Favourite {
  const lead = (tally.outcomes[Outcome.first] - tally.outcomes[Outcome.second]) / weightOf(tally);
  return Math.abs(lead) < TOLERANCE ? 0 : Math.sign(lead);
}

export function flips(from: Favourite, to: Favourite): boolean {
  return to !== 0 && to !== from;
}

class Search {
  private readonly question: Question;
  private readonly scale: Scale;
  private readonly ring: Ring;
  private readonly bout: Bout;
  /** The upward way comes first, and so wins a tie. */
  private readonly ways: { readonly sign: number; limit: number; covered: number }[];

  constructor(game: Game, question: Question) {
    const { match, unit, stat, method } = question;
    const { ring, bout } = Ring.forMatch(game, match, method.seed);
    this.question = question;
    this.ring = ring;
    this.bout = bout;
    this.scale = new Scale(game.rulebook.stats[stat], Number(unit.member.stats[stat]));
    this.ways = [
      { sign: 1, limit: this.scale.up, covered: 0 },
      { sign: -1, limit: this.scale.down, covered: 0 },
    ];
  }

  /** Tries every value, the nearest first, since without dice more is not always better. */
  *scan(): Work<Answer> {
    const farthest = Math.max(this.scale.up, this.scale.down);
    let spent = 0;
    let pause = EFFORT_BETWEEN_PAUSES;
    for (let distance = 1; distance <= farthest && spent < SCAN_EFFORT; distance++) {
      for (const way of this.ways) {
        if (distance <= way.limit) {
          const favourite = yield* this.favouriteAt(way.sign * distance);
          spent += favourite === null ? FAULT_EFFORT : this.bout.effort + 50;
          way.covered = distance;
          if (flips(this.question.favourite, favourite ?? 0)) {
            return this.answer(way.sign * distance);
          }
        }
      }
      if (spent > pause) {
        pause = spent + EFFORT_BETWEEN_PAUSES;
        yield distance / farthest;
      }
    }
    return this.answer(null);
  }

  /** With dice the odds move smoothly: this doubles its stride until they flip, then halves back. */
  *narrow(): Work<Answer> {
    let nearest: number | null = null;
    for (let stride = 1; this.ways.some(({ covered, limit }) => covered < limit); stride *= 2) {
      for (const way of this.ways) {
        const flipped = yield* this.advance(way, Math.min(stride, way.limit));
        if (flipped !== null) {
          nearest = way.sign * flipped;
          for (const other of this.ways) {
            other.limit = Math.min(other.limit, other.sign > way.sign ? flipped : flipped - 1);
          }
        }
      }
    }
    return this.answer(nearest);
  }

  /** Covers a way up to `far`, or to the first flip or fault before it. Gives where it flips. */
  private *advance(way: Search["ways"][number], far: number): Work<number | null> {
    let flipped: number | null = null;
    for (let distance = far, last = far; way.covered < last; ) {
      const favourite = yield* this.favouriteAt(way.sign * distance);
      if (favourite === null || flips(this.question.favourite, favourite)) {
        flipped = favourite === null ? null : distance;
        last = distance - 1;
        way.limit = last;
      } else {
        way.covered = distance;
      }
      distance = Math.ceil((way.covered + last) / 2);
    }
    return flipped;
  }

  /** Null where the rules fail at that value, or where it has no exact answer and needs one. */
  private *favouriteAt(steps: number): Work<Favourite | null> {
    const { bout, question } = this;
    const { match, unit, stat, method } = question;
    const from = unit.from + (unit.side === 2 ? match.first.members.length : 0);
    for (let copy = 0; copy < unit.copies; copy++) {
      this.ring.setStat(from + copy, stat, this.scale.at(steps));
    }
    try {
      const outcome = bout.play();
      if (!bout.rolled) {
        return Number(outcome === Outcome.first) - Number(outcome === Outcome.second);
      }
      return (yield* this.glance()) ?? favouriteIn((yield* examineFully(bout, method)).tally);
    } catch (error) {
      if (error instanceof WhoWinsError) {
        return null;
      }
      throw error;
    }
  }

  /** Far from the breakpoint a few fights leave no doubt, and a solve would be at its largest. */
  private *glance(): Work<Favourite | null> {
    const { bout } = this;
    const { samples, kind } = this.question.method;
    const tally = yield* sample(bout, 0, FIRST_GLANCE, GLANCE_EFFORT);
    for (;;) {
      const [first, second] = tally.outcomes;
      const played = weightOf(tally);
      if (Math.abs(first - second) > DECISIVE * Math.sqrt(first + second)) {
        return Math.sign(first - second);
      }
      if (kind === "sampled" ? 2 * played > samples : tally.effort > GLANCE_EFFORT / 8) {
        return null;
      }
      addTally(tally, yield* sample(bout, played, 2 * played, Infinity));
    }
  }

  private answer(steps: number | null): Answer {
    const { scale, ways } = this;
    const [up, down] = ways.map(({ sign, covered }) =>
      scale.at(sign * Math.max(covered, sign * (steps ?? 0))),
    );
    return { to: steps === null ? null : scale.at(steps), searched: [down, up] };
  }
}
