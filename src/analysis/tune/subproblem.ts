import { holdersIn } from "../goals/contest.js";
import type { ResolvedGoal } from "../goals/resolve.js";
import type { Tunable } from "../goals/tunables.js";

/** Goals, and the tunables that bear on them and on no others. */
export interface Subproblem {
  readonly resolvedGoals: readonly ResolvedGoal[];
  readonly tunables: readonly Tunable[];
}

/** A setting for each of a subproblem's tunables. */
export type Patch = Int32Array;

/** Goals that share no tunable are solved apart, which turns a product of spaces into a sum. */
export function subproblemsOf(
  resolvedGoals: readonly ResolvedGoal[],
  tunables: readonly Tunable[],
): Subproblem[] {
  const targets = tunables.map(({ target }) => target);
  let groups: { resolvedGoals: ResolvedGoal[]; tunables: Set<Tunable> }[] = [];
  for (const resolved of resolvedGoals) {
    const holders = resolved.points.map(([contest]) => holdersIn(contest, targets));
    const own = tunables.filter((_, index) => holders.some((each) => each[index].length > 0));
    const joined = groups.filter((group) => own.some((tunable) => group.tunables.has(tunable)));
    groups = groups.filter((group) => !joined.includes(group));
    groups.push({
      resolvedGoals: [...joined.flatMap((group) => group.resolvedGoals), resolved],
      tunables: new Set([...joined.flatMap((group) => [...group.tunables]), ...own]),
    });
  }
  return groups.map((group) => ({
    resolvedGoals: resolvedGoals.filter((resolved) => group.resolvedGoals.includes(resolved)),
    tunables: tunables.filter((tunable) => group.tunables.has(tunable)),
  }));
}

export function emptyPatch({ tunables }: Subproblem): Patch {
  return Int32Array.from(tunables, ({ unedited }) => unedited);
}
