import { membersOf } from "../../engine/lineup.js";
import type { Rulebook } from "../../rules/model.js";
import type { ResolvedGoal } from "../goals/resolve.js";
import type { Tunable } from "../goals/tunables.js";
import { bearsOn } from "../match.js";

/** Goals, and the tunables that bear on them and on no others. */
export interface Subproblem {
  readonly resolvedGoals: readonly ResolvedGoal[];
  readonly tunables: readonly Tunable[];
}

/** A setting for each of a subproblem's tunables. */
export type Patch = Int32Array;

/** Goals that share no tunable are solved apart, which turns a product of spaces into a sum. */
export function subproblemsOf(
  rulebook: Rulebook,
  resolvedGoals: readonly ResolvedGoal[],
  tunables: readonly Tunable[],
): Subproblem[] {
  let groups: { resolvedGoals: ResolvedGoal[]; tunables: Set<Tunable> }[] = [];
  for (const resolved of resolvedGoals) {
    const own = tunables.filter((tunable) => bearsOnGoal(rulebook, tunable, resolved));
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

function bearsOnGoal(rulebook: Rulebook, { target }: Tunable, { matches }: ResolvedGoal): boolean {
  return (
    matches.length === 0 ||
    membersOf(matches[0]).some((member) => bearsOn(rulebook, target, member))
  );
}
