import { WhoWinsError } from "../../core/error.js";
import { quote } from "../../core/text.js";
import { listedOn } from "../../rules/game/side.js";
import type { Measure, Rulebook, Side } from "../../rules/model.js";
import { everyPart } from "../../rules/parts.js";
import type { Formula } from "../../rules/program.js";

/** Refuses an aim or a measure that reads `foe` where one of these second sides is a team. By default, any measure. */
export function checkOneFoe(
  rulebook: Rulebook,
  seconds: readonly Side[],
  measures: readonly Measure[] = rulebook.measures,
): void {
  const team = seconds.find((side) => listedOn(side).length > 1);
  if (!team) {
    return;
  }
  const { aim, classes } = rulebook;
  const readings = measures.map((measure) => ({
    what: `the measure ${quote(measure.name)}`,
    at: measure.at,
    formulas: classes.map((it) => it.measures[rulebook.measures.indexOf(measure)]),
  }));
  if (aim) {
    const parts = classes.flatMap((it) => (it.aim ? [it.aim, ...it.aim.measures] : []));
    readings.push({ what: "the aim", at: aim.at, formulas: parts.map(({ value }) => value) });
  }
  const unclear = readings.find(({ formulas }) => readsOneFoe(rulebook, formulas));
  if (unclear) {
    const message = `In ${unclear.what}, \`foe\` could mean one fighter or all of ${quote(team.name)}. For the whole side, use a list function, as in \`sum(f in everyone where f.side == 2, f.hp)\`. For its first fighter, write \`first(f in everyone where f.side == 2)\`.`;
    throw new WhoWinsError("rulebook", [{ message, position: unclear.at }]);
  }
}

/** Its side and its shared vars are the whole team's, and so do not count. */
function readsOneFoe({ shared }: Rulebook, formulas: readonly Formula[]): boolean {
  const parts = everyPart(formulas, true);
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
