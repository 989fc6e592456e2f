import { membersOf } from "../../engine/lineup.js";
import type { Aim } from "../goals/resolve.js";
import type { Knob } from "../goals/tunables.js";
import { reaches } from "../match.js";

/** Goals, and the knobs that bear on them and on no others. */
export interface Puzzle {
  readonly aims: readonly Aim[];
  readonly knobs: readonly Knob[];
}

/** A setting for each of a puzzle's knobs. */
export type Patch = Int32Array;

/** Goals that share no knob are solved apart, which turns a product of spaces into a sum. */
export function puzzlesOf(aims: readonly Aim[], knobs: readonly Knob[]): Puzzle[] {
  let groups: { aims: Aim[]; knobs: Set<Knob> }[] = [];
  for (const aim of aims) {
    const own = knobs.filter((knob) => bearsOn(knob, aim));
    const joined = groups.filter((group) => own.some((knob) => group.knobs.has(knob)));
    groups = groups.filter((group) => !joined.includes(group));
    groups.push({
      aims: [...joined.flatMap((group) => group.aims), aim],
      knobs: new Set([...joined.flatMap((group) => [...group.knobs]), ...own]),
    });
  }
  return groups.map((group) => ({
    aims: aims.filter((aim) => group.aims.includes(aim)),
    knobs: knobs.filter((knob) => group.knobs.has(knob)),
  }));
}

export function homeOf({ knobs }: Puzzle): Patch {
  return Int32Array.from(knobs, ({ home }) => home);
}

function bearsOn({ target }: Knob, { matches }: Aim): boolean {
  return (
    target.kind === "constant" ||
    matches.length === 0 ||
    membersOf(matches[0]).some((member) => reaches(member, target.row, target.stat))
  );
}
