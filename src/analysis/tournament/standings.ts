import { listedOn } from "../../rules/game/side.js";
import type { Rulebook, Side } from "../../rules/model.js";
import type { MeasureMean } from "../assess/measures.js";
import type { GridTotals, WinsAndLosses } from "./grid-totals.js";

interface Results {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** Wins and half the draws, over its fights. */
  readonly score: number;
  /** The 95% half-width of the score. 0 where nothing was sampled. */
  readonly uncertainty: number;
}

export interface Standing extends Results {
  readonly name: string;
  /** Null without classes, and for a team of several. */
  readonly class: string | null;
  /** Only where the rulebook has measures: their means over the matches in which it is listed first. */
  readonly measures?: readonly MeasureMean[];
  /** Only where the rulebook names its `sides`. */
  readonly roles?: readonly [first: RoleStanding, second: RoleStanding];
}

/** How an entrant does in one of the rulebook's `sides`. */
export interface RoleStanding extends Results {
  readonly role: string;
  /** Over its matches in this role. In the second, the entrant is a measure's `foe`. */
  readonly measures: readonly MeasureMean[];
}

export interface ClassStanding {
  readonly name: string;
  readonly entrants: number;
  /** Over its members' fights against other classes. */
  readonly score: number;
  readonly uncertainty: number;
  /** Its score against each class of the list, and null against itself. */
  readonly against: readonly (number | null)[];
}

/** The entrants by class. The last group is of those who have none. */
export interface Groups {
  readonly names: readonly string[];
  readonly groupOf: Int32Array;
}

export function scoreOf(wins: number, losses: number, fights: number): number {
  return (fights + wins - losses) / (2 * fights);
}

export function groupsOf({ classes }: Rulebook, entrants: readonly Side[]): Groups {
  const classOf = entrants
    .map(listedOn)
    .map(([leader, ...others]) =>
      others.every((member) => member.class === leader.class) ? classes[leader.class].name : null,
    );
  const present = new Set(classOf);
  const names = classes.flatMap(({ name }) => (name !== null && present.has(name) ? [name] : []));
  const groupOf = Int32Array.from(classOf, (name) =>
    name === null ? names.length : names.indexOf(name),
  );
  return { names, groupOf };
}

/** In the order of the entrants. */
export function standingsOf(
  { sides, measures }: Rulebook,
  totals: GridTotals,
  entrants: readonly Side[],
  groups: Groups,
): Standing[] {
  const rivals = entrants.length - 1;
  return entrants.map(({ name }, entrant) => {
    const inRole = (role: string, side: 1 | 2): RoleStanding => ({
      role,
      ...resultsOf(totals.recordOn(entrant, side), rivals, totals.sideVariances[side - 1][entrant]),
      measures: totals.measures.meansOf(entrant, side),
    });
    return {
      name,
      class: groups.names[groups.groupOf[entrant]] ?? null,
      ...resultsOf(totals.recordOf(entrant), 2 * rivals, totals.variance[entrant]),
      ...(measures.length > 0 && { measures: totals.measures.meansOf(entrant, 1) }),
      ...(sides && { roles: [inRole(sides[0], 1), inRole(sides[1], 2)] }),
    };
  });
}

function resultsOf({ wins, losses }: WinsAndLosses, fights: number, variance: number): Results {
  return {
    wins,
    losses,
    draws: withoutRounding(fights - wins - losses),
    score: scoreOf(wins, losses, fights),
    uncertainty: Math.sqrt(variance) / fights,
  };
}

/** Empty unless there are two classes to compare. */
export function classStandingsOf(totals: GridTotals, { names, groupOf }: Groups): ClassStanding[] {
  const sizes = names.map((_, group) => groupOf.filter((each) => each === group).length);
  const placeOf = (a: number, b: number): number => a * (names.length + 1) + b;
  const results = (a: number, rivals: readonly number[]): [number, number] => {
    const sum = (term: (b: number) => number): number =>
      rivals.reduce((all, b) => all + term(b), 0);
    const { groupVariance } = totals;
    const fights = sum((b) => 2 * sizes[a] * sizes[b]);
    const wins = sum((b) => totals.recordAgainst(a, b).wins);
    const losses = sum((b) => totals.recordAgainst(a, b).losses);
    const variance = sum((b) => groupVariance[placeOf(a, b)] + groupVariance[placeOf(b, a)]);
    return [scoreOf(wins, losses, fights), Math.sqrt(variance) / fights];
  };
  return (names.length < 2 ? [] : names).map((name, a) => {
    const [score, uncertainty] = results(a, [...names.keys()].toSpliced(a, 1));
    const against = names.map((_, b) => (a === b ? null : results(a, [b])[0]));
    return { name, entrants: sizes[a], score, uncertainty, against };
  });
}

/** The 95% half-width of each class's score against each other. */
export function classErrorsOf(totals: GridTotals, classes: readonly ClassStanding[]): number[][] {
  const variance = (a: number, b: number): number =>
    totals.groupVariance[a * (classes.length + 1) + b];
  return classes.map((own, a) =>
    classes.map((other, b) =>
      a === b
        ? 0
        : Math.sqrt(variance(a, b) + variance(b, a)) / (2 * own.entrants * other.entrants),
    ),
  );
}

/** Turns the rounding left by a subtraction that should give 0 into 0. */
export function withoutRounding(count: number): number {
  return count < 1e-9 ? 0 : count;
}
