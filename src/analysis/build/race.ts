import { EXACT_ERROR } from "../../core/lead.js";
import type { Side } from "../../rules/model.js";
import type { Runner } from "../runner/runner.js";
import { type Depth, type Judge, meritOf, type Opponent, type Rating } from "./judge.js";
import type { Build, Space } from "./space/space.js";

export interface Candidate {
  readonly build: Build;
  readonly side: Side;
  readonly cost: number;
}

export interface Rated extends Candidate, Rating {}

/** What decides a build's rank. */
export interface Standing {
  readonly merit: number;
  readonly cost: number;
  readonly margin: number;
}

/** A hunt for the best builds against some opponents. */
export interface Contest {
  readonly space: Space;
  readonly judge: Judge;
  readonly against: readonly Opponent[];
  /** If set, the cheapest build with at least this merit is the best. */
  readonly enough: number | null;
  /** Is told the leaders, now and then. */
  readonly post: (leaders: readonly Rated[]) => void;
}

export const FIRST_FIGHTS = 32;
const GROWTH = 4;
/** A sampled match never gets more fights than this in a race. */
const MOST_FIGHTS = 8_192;
/** A build leaves the race only if it is behind by this many of its 95% errors, and the leaders'. */
const CAUTION = 1.5;

export function candidateOf(space: Space, build: Build): Candidate {
  return { build, side: space.sideOf(build), cost: space.costOf(build) };
}

export function standingOf(rated: Rated, errors: number = 0): Standing {
  const { cost, margin, uncertainty } = rated;
  return { merit: meritOf(rated) + errors * uncertainty, cost, margin };
}

export function isEnough(merit: number, enough: number | null): boolean {
  return enough !== null && merit >= enough - EXACT_ERROR;
}

/** Below 0 where the first is the better. Of two that do as well, that has the wider margin. */
export function compare(a: Standing, b: Standing, enough: number | null): number {
  const [isA, isB] = [a, b].map(({ merit }) => isEnough(merit, enough));
  const lead = Math.abs(b.merit - a.merit) > 1e-12 ? b.merit - a.merit : 0;
  return (
    Number(isB) - Number(isA) ||
    (isA ? a.cost - b.cost : 0) ||
    lead ||
    b.margin - a.margin ||
    a.cost - b.cost
  );
}

export function bestFirst(rated: readonly Rated[], enough: number | null): Rated[] {
  return rated.toSorted((a, b) => compare(standingOf(a), standingOf(b), enough));
}

/** The candidates, best first. */
export async function rank(
  runner: Runner,
  { judge, against, enough }: Contest,
  candidates: readonly Candidate[],
  depth: Depth,
): Promise<Rated[]> {
  const pairings = candidates.map(({ side }) => ({ side, against }));
  const ratings = await judge.rate(runner, pairings, depth);
  return bestFirst(
    candidates.map((candidate, at) => ({ ...candidate, ...ratings[at] })),
    enough,
  );
}

/**
 * The `wanted` best, by successive halving. All get a few fights, and those still in the running get
 * four times as many, until they are solved or few enough. A build drops out when it is clearly behind
 * the leaders, or when the next heat would take more than half of what is left of the `allowance`.
 */
export async function race(
  runner: Runner,
  contest: Contest,
  candidates: readonly Candidate[],
  { wanted, allowance }: { wanted: number; allowance: number },
): Promise<Candidate[]> {
  const { judge, against, enough } = contest;
  const limit = judge.spent + allowance;
  let field = candidates;
  for (let fights = FIRST_FIGHTS, done = 0; field.length > wanted; done = (1 + done) / 2) {
    const ranked = await rank(runner.part(done, (1 + done) / 2), contest, field, fights);
    contest.post(ranked);
    const order = (a: Standing, b: Standing): number => compare(a, b, enough);
    const bar = ranked.map((it) => standingOf(it, -CAUTION)).sort(order)[wanted - 1];
    const running = ranked.filter((it) => order(standingOf(it, CAUTION), bar) <= 0);
    const affordableAt = (depth: number): number =>
      (limit - judge.spent) / judge.costAt(depth, against.length);
    const isLast = fights >= MOST_FIGHTS;
    const isKnown = fights === Infinity || running.every(({ uncertainty }) => uncertainty === 0);
    // A solve saves every later heat, so it is worth more than the next one.
    const isSolveDue =
      judge.solves(fights * GROWTH * GROWTH) && affordableAt(Infinity) >= running.length;
    fights = isLast || isSolveDue ? Infinity : fights * GROWTH;
    const room = isKnown ? 0 : affordableAt(fights) / (judge.solves(fights) ? 1 : 2);
    field = running.slice(0, Math.max(wanted, Math.floor(room)));
  }
  return [...field];
}
