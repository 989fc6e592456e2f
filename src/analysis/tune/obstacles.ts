import type { Work } from "../../engine/work.js";
import type { PatchSearch } from "./search.js";

/** An end of a range under `change` at which the closest patch was stopped. */
export interface Bound {
  readonly target: string;
  readonly end: "low" | "high";
  readonly value: number;
}

/** The fewest goals that no patch tried has met together. One alone is out of reach by itself. */
export function conflictIn({ evaluator, problem: { resolvedGoals } }: PatchSearch): string[] {
  const seen = [...evaluator.metTogether];
  let conflict = [...resolvedGoals.keys()];
  const wasMet = (goals: readonly number[]): boolean =>
    seen.some((met) => goals.every((goal) => met[goal] === "1"));
  const alone = conflict.find((goal) => !wasMet([goal]));
  for (const goal of resolvedGoals.keys()) {
    const rest = conflict.filter((each) => each !== goal);
    conflict = wasMet(rest) ? conflict : rest;
  }
  return (alone === undefined ? conflict : [alone]).map((goal) => resolvedGoals[goal].label);
}

/** The tunables that are at an end, where a step back inside makes things worse. */
export function* boundsIn({ evaluator }: PatchSearch): Work<Bound[]> {
  const { patch } = evaluator.best;
  const { smoothGap } = yield* evaluator.evaluateAt(patch);
  const bounds: Bound[] = [];
  for (const [index, tunable] of evaluator.tunables.entries()) {
    const setting = patch[index];
    // No range could allow a count below 0, or a match without its fighter.
    const fewest = tunable.target.kind === "copies" ? 1 : 0;
    const isFewest = tunable.reseats && tunable.valueAt(setting) === fewest;
    if ((setting === 0 && !isFewest) || setting === tunable.settings - 1) {
      const inside = yield* evaluator.attempt(
        [[index, setting === 0 ? 1 : setting - 1]],
        () => false,
      );
      const end = setting === 0 ? "low" : "high";
      if (inside.smoothGap > smoothGap || setting !== tunable.unedited) {
        bounds.push({ target: tunable.name, end, value: tunable.allowed.range[end] });
      }
    }
  }
  return bounds;
}
