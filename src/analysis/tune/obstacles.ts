import type { Work } from "../../engine/work.js";
import type { Search } from "./search.js";

/** An end of a range under `change` that the closest patch presses against. */
export interface Bound {
  readonly target: string;
  readonly end: "low" | "high";
  readonly value: number;
}

/** The fewest goals that no patch tried has met together. One alone is out of reach by itself. */
export function conflictIn({ court, puzzle: { aims } }: Search): string[] {
  const seen = [...court.metTogether];
  let conflict = [...aims.keys()];
  const wasMet = (goals: readonly number[]): boolean =>
    seen.some((met) => goals.every((goal) => met[goal] === "1"));
  const alone = conflict.find((goal) => !wasMet([goal]));
  for (const goal of aims.keys()) {
    const rest = conflict.filter((each) => each !== goal);
    conflict = wasMet(rest) ? conflict : rest;
  }
  return (alone === undefined ? conflict : [alone]).map((goal) => aims[goal].label);
}

/** The knobs that are at an end, where a step back inside makes things worse. */
export function* boundsIn({ court }: Search): Work<Bound[]> {
  const { patch } = court.best;
  const { strain } = yield* court.judgeAt(patch);
  const bounds: Bound[] = [];
  for (const [index, knob] of court.knobs.entries()) {
    const setting = patch[index];
    if (setting === 0 || setting === knob.settings - 1) {
      const inside = yield* court.attempt([[index, setting === 0 ? 1 : setting - 1]], () => false);
      const end = setting === 0 ? "low" : "high";
      if (inside.strain > strain || setting !== knob.home) {
        bounds.push({ target: knob.name, end, value: knob.freedom.range[end] });
      }
    }
  }
  return bounds;
}
