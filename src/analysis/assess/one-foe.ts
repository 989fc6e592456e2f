import { WhoWinsError } from "../../core/error.js";
import { quote } from "../../core/text.js";
import { listedOn } from "../../rules/game/side.js";
import type { Measure, Rulebook, Side } from "../../rules/model.js";
import { everyPart } from "../../rules/parts.js";

/** Refuses a measure that reads `foe` where one of these second sides is a team. By default, any measure. */
export function checkOneFoe(
  rulebook: Rulebook,
  seconds: readonly Side[],
  measures: readonly Measure[] = rulebook.measures,
): void {
  const team = seconds.find((side) => listedOn(side).length > 1);
  const measure =
    team && measures.find((it) => readsOneFoe(rulebook, rulebook.measures.indexOf(it)));
  if (measure) {
    const message = `In the measure ${quote(measure.name)}, \`foe\` could mean one fighter or all of ${quote(team.name)}. For the whole side, use a list function, as in \`sum(f in everyone where f.side == 2, f.hp)\`. For its first fighter, write \`first(f in everyone where f.side == 2)\`.`;
    throw new WhoWinsError("rulebook", [{ message, position: measure.at }]);
  }
}

/** Its side and its shared vars are the whole team's, and so do not count. */
function readsOneFoe({ classes, shared }: Rulebook, measure: number): boolean {
  const parts = everyPart(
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
