import { quote } from "../../core/text.js";
import { listedOn } from "../../rules/game/side.js";
import type { Rulebook, Side } from "../../rules/model.js";
import { partsIn } from "../../rules/parts.js";

/** A notice for each measure that reads `foe`, where one of these second sides is a team. */
export function teamNotices(rulebook: Rulebook, seconds: readonly Side[]): string[] {
  const aboutFoe = rulebook.measures.filter((_, measure) => readsOneFoe(rulebook, measure));
  const team = aboutFoe.length > 0 && seconds.find((side) => listedOn(side).length > 1);
  return team
    ? aboutFoe.map(
        ({ name }) =>
          `In the measure ${quote(name)}, \`foe\` is only the first fighter of ${quote(team.name)}. For the whole side, use a list function, as in \`count(f in everyone where f.side == 2 and not f.standing)\`.`,
      )
    : [];
}

/** Its side and its shared vars are the whole team's, and so do not count. */
function readsOneFoe({ classes, shared }: Rulebook, measure: number): boolean {
  const parts = partsIn(
    classes.map(({ measures }) => measures[measure]),
    true,
  );
  const forTheSide = new Set<unknown>(
    parts.flatMap((part) =>
      part.kind === "side" ||
      (part.kind === "field" && shared.some(({ field }) => field === part.field))
        ? [part.of]
        : [],
    ),
  );
  return parts.some((part) => part.kind === "foe" && !forTheSide.has(part));
}
