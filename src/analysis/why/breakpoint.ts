import { WhoWinsError } from "../../core/error.js";
import type { Match } from "../../engine/lineup.js";
import { Outcome } from "../../engine/outcome.js";
import type { Bout } from "../../engine/play/bout.js";
import { Ring } from "../../engine/play/ring.js";
import { sample } from "../../engine/play/sample.js";
import { addTally, type Tally, weightOf } from "../../engine/tally.js";
import { EFFORT_BETWEEN_PAUSES, type Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import { costOf, examineFully, ROLLING_COST } from "../odds/examine.js";
import type { Method } from "../odds/method.js";
import type { Task } from "../runner/task.js";
import { StatSteps } from "./stat-steps.js";
import type { Unit } from "./units.js";

/** Who is the likelier to win: 1 for the first side, -1 for the second, and 0 for neither. */
export type Favourite = number;

export interface BreakpointJob {
  readonly match: Match;
  readonly unit: Unit;
  readonly stat: number;
  readonly favourite: Favourite;
  readonly dice: boolean;
  /** What the match itself took to assess. */
  readonly cost: number;
  readonly method: Method;
}

export interface SearchResult {
  readonly to: number | null;
  /** The values that were covered, short of any at which the rules fail. */
  readonly searched: readonly [low: number, high: number];
}

/** Exact chances that are closer than this are equal. */
const TOLERANCE = 2e-9;
/** What a scan of one stat may cost, in the units of `Bout.effort`. */
const SCAN_EFFORT = { withDice: 30_000_000, without: 400_000_000 };
/** Beyond its fight, each value costs about this much, and a fault this much to explain. */
const STEP_EFFORT = 50;
const FAULT_EFFORT = 100_000;
const FIRST_GLANCE = 128;
const GLANCE_EFFORT = 4_000_000;
/** A lead of this many standard deviations is luck once in a billion times. */
const DECISIVE = 6;

export const FIND_BREAKPOINT: Task<BreakpointJob, SearchResult> = {
  name: "breakpoint",
  run: (game, job) => new BreakpointSearch(game, job).run(),
};

export function favouriteIn(tally: Tally): Favourite {
  const lead = (tally.outcomes[Outcome.first] - tally.outcomes[Outcome.second]) / weightOf(tally);
  return Math.abs(lead) < TOLERANCE ? 0 : Math.sign(lead);
}

export function flips(from: Favourite, to: Favourite): boolean {
  return to !== 0 && to !== from;
}

class BreakpointSearch {
  private readonly job: BreakpointJob;
  private readonly scale: StatSteps;
  private readonly ring: Ring;
  private readonly bout: Bout;
  private spent: number = 0;
  /** The upward way comes first, and so wins a tie. */
  private readonly ways: { readonly sign: number; limit: number; covered: number }[];

  constructor(game: Game, job: BreakpointJob) {
    const { match, unit, stat, method } = job;
    const { ring, bout } = Ring.forMatch(game, match, method.seed);
    this.job = job;
    this.ring = ring;
    this.bout = bout;
    this.scale = new StatSteps(game.rulebook.stats[stat], Number(unit.member.stats[stat]));
    this.ways = [
      { sign: 1, limit: this.scale.up, covered: 0 },
      { sign: -1, limit: this.scale.down, covered: 0 },
    ];
  }

  *run(): Work<SearchResult> {
    const { dice } = this.job;
    const steps = yield* this.scan(dice ? SCAN_EFFORT.withDice : SCAN_EFFORT.without);
    return this.answer(steps ?? (dice ? yield* this.narrow() : null));
  }

  /** Tries every value, the nearest first, since more of a stat is not always better. */
  private *scan(effort: number): Work<number | null> {
    const farthest = Math.max(this.scale.up, this.scale.down);
    let pause = EFFORT_BETWEEN_PAUSES;
    for (let distance = 1; distance <= farthest && this.spent < effort; distance++) {
      for (const way of this.ways) {
        if (distance <= way.limit) {
          const favourite = yield* this.favouriteAt(way.sign * distance);
          way.covered = distance;
          if (flips(this.job.favourite, favourite ?? 0)) {
            return way.sign * distance;
          }
        }
      }
      if (this.spent > pause) {
        pause = this.spent + EFFORT_BETWEEN_PAUSES;
        yield distance / farthest;
      }
    }
    return null;
  }

  /** With dice the odds mostly move smoothly: this doubles its stride until they flip, then halves back. */
  private *narrow(): Work<number | null> {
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
    return nearest;
  }

  /** Covers a way up to `far`, or to the first flip or fault before it. Gives where it flips. */
  private *advance(way: BreakpointSearch["ways"][number], far: number): Work<number | null> {
    let flipped: number | null = null;
    for (let distance = far, last = far; way.covered < last; ) {
      const favourite = yield* this.favouriteAt(way.sign * distance);
      if (favourite === null || flips(this.job.favourite, favourite)) {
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
    const { bout, job } = this;
    const { match, unit, stat, method } = job;
    const from = unit.from + (unit.side === 2 ? match.first.members.length : 0);
    for (let copy = 0; copy < unit.copies; copy++) {
      this.ring.setStat(from + copy, stat, this.scale.at(steps));
    }
    try {
      const outcome = bout.play();
      this.spent += bout.effort + STEP_EFFORT;
      if (!bout.rolled) {
        return Number(outcome === Outcome.first) - Number(outcome === Outcome.second);
      }
      const glanced = yield* this.glance();
      if (glanced !== null) {
        return glanced;
      }
      const finding = yield* examineFully(bout, method);
      this.spent += costOf(finding);
      return favouriteIn(finding.tally);
    } catch (error) {
      if (error instanceof WhoWinsError) {
        this.spent += FAULT_EFFORT;
        return null;
      }
      throw error;
    }
  }

  /** Far from the breakpoint a few fights leave no doubt, and a solve would be at its largest. */
  private *glance(): Work<Favourite | null> {
    const { bout } = this;
    const tally = yield* sample(bout, 0, FIRST_GLANCE, GLANCE_EFFORT);
    for (;;) {
      const [first, second] = tally.outcomes;
      const played = weightOf(tally);
      const decisive = Math.abs(first - second) > DECISIVE * Math.sqrt(first + second);
      if (decisive || 2 * tally.effort * ROLLING_COST > this.job.cost) {
        this.spent += tally.effort * ROLLING_COST;
        return decisive ? Math.sign(first - second) : null;
      }
      addTally(tally, yield* sample(bout, played, 2 * played, Infinity));
    }
  }

  private answer(steps: number | null): SearchResult {
    const { scale, ways } = this;
    const [up, down] = ways.map(({ sign, covered }) =>
      scale.at(sign * Math.max(covered, sign * (steps ?? 0))),
    );
    return { to: steps === null ? null : scale.at(steps), searched: [down, up] };
  }
}
