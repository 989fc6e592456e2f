// What practice leaves behind. All of it is plain data, so that any thread can play by it.

import type { ChoiceSite } from "../../plan/plan.js";

/** A fixed way of playing for each side. One that has no network plays by habit. */
export type Policy = readonly [first: Network | null, second: Network | null];

/** A side, as an index into a policy. */
export type SideIndex = 0 | 1;

/**
 * One side's way of scoring options. Its parts go by name, and not by their place in a plan, so
 * that a match with other stats or other fighters can start from it.
 */
export interface Network {
  /** By the name of a sense. One that has no scale never varied, and is not read. */
  readonly scales: ReadonlyMap<string, Scale>;
  /** The name of each vector of weights, in the order of `weights`. */
  readonly vectors: readonly string[];
  readonly weights: Float64Array;
  /**
   * Against a side that learns too, it mixes the picks that could be read: by solving a table of
   * payoffs for each, or by the chances that practice gave them.
   */
  readonly mixes: "never" | "by table" | "by chances";
  /** Only tables of payoffs use it. */
  readonly experience?: PairSums;
  /** A way of playing from which it starts, in place of the habit. */
  readonly prior?: Network;
  /** The choices that it makes, by `nameOfSite`, leaving the rest to the habit. Null for all. */
  readonly only: readonly string[] | null;
}

/** By position, and then for each pair of secret picks: the weighted sum of what it came to, and of the weights. */
export type PairSums = Map<number, Float64Array>;

/**
 * How a value is cut into inputs. Input `k` of an amount rises from 0 to `gain` as the value goes
 * from `k * step` to the next step, so that what is learnt of one value holds for those near it.
 * A label has one input for each value.
 */
export interface Scale {
  readonly first: number;
  readonly count: number;
  readonly step: number;
  /** An amount is rounded to one of so many parts of a step. */
  readonly parts: number;
  readonly gain: number;
  /** The usual value, at which the inputs count as 0. */
  readonly rest: number;
}

export const BY_HABIT_ALONE: Policy = [null, null];

/** The same for every line-up of a rulebook. */
export function nameOfSite({ at, type }: Pick<ChoiceSite, "at" | "type">): string {
  return `${at.line}:${at.column} ${type}`;
}

export function withSide(policy: Policy, side: SideIndex, network: Network | null): Policy {
  return side === 0 ? [network, policy[1]] : [policy[0], network];
}

export interface Learnt {
  /** How the sides play. One that did no better than its habit has no network here. */
  readonly policy: Policy;
  /** What practice came to, better than the habit or not: the start for an edited match. */
  readonly practised: Policy;
  /** How many fights were practised, and in the units of `Simulator.effort`, what all of it took. */
  readonly fights: number;
  readonly effort: number;
}
