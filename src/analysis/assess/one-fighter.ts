import { type Position, WhoWinsError } from "../../core/error.js";
import { quote } from "../../core/text.js";
import type { Match } from "../../engine/lineup.js";
import { listedOn } from "../../rules/game/side.js";
import type { Measure, Rulebook, Side } from "../../rules/model.js";
import { everyPart } from "../../rules/parts.js";
import type { Formula } from "../../rules/program.js";

interface Reading {
  readonly what: string;
  readonly at: Position;
  readonly formulas: readonly Formula[];
}

/**
 * Refuses a formula that reads one fighter where a whole team may be meant: `foe` in the aim or in one
 * of the measures, by default any, and `me` in the aim, for which all of the team would play.
 */
export function checkOneFighter(
  rulebook: Rulebook,
  matches: readonly Pick<Match, "first" | "second">[],
  measures: readonly Measure[] = rulebook.measures,
): void {
  const { aim, classes } = rulebook;
  const ofMeasures = measures.map((measure) => ({
    what: `the measure ${quote(measure.name)}`,
    at: measure.at,
    formulas: classes.map((it) => it.measures[rulebook.measures.indexOf(measure)]),
  }));
  const parts = classes.flatMap((it) => (it.aim ? [it.aim, ...it.aim.measures] : []));
  const ofAim = aim
    ? [{ what: "the aim", at: aim.at, formulas: parts.map(({ value }) => value) }]
    : [];
  refuse(
    rulebook,
    "foe",
    matches.map(({ second }) => second),
    [...ofMeasures, ...ofAim],
  );
  refuse(
    rulebook,
    "me",
    matches.map(({ first }) => first),
    ofAim,
  );
}

function refuse(
  rulebook: Rulebook,
  who: "me" | "foe",
  sides: readonly Side[],
  readings: readonly Reading[],
): void {
  const team = sides.find((side) => listedOn(side).length > 1);
  const unclear = team && readings.find(({ formulas }) => readsOne(rulebook, who, formulas));
  if (unclear) {
    const [name, side] = who === "me" ? ["a stat on its own", 1] : ["`foe`", 2];
    const members = `f in everyone where f.side == ${side}`;
    const message = `In ${unclear.what}, ${name} could mean one fighter or all of ${quote(team.name)}. For the whole side, use a list function, as in \`sum(${members}, f.hp)\`. For its first fighter, write \`first(${members})\`.`;
    throw new WhoWinsError("rulebook", [{ message, position: unclear.at }]);
  }
}

/** Its side and its shared vars are the whole team's, and so do not count. */
function readsOne({ shared }: Rulebook, who: "me" | "foe", formulas: readonly Formula[]): boolean {
  // Inside a derived value, `me` is whoever it is read of.
  const parts = everyPart(formulas, who === "foe");
  const forTheSide = new Set<unknown>(
    parts.flatMap((part) =>
      part.kind === "side" ||
      (part.kind === "field" && shared.some(({ field }) => field === part.field))
        ? [part.of]
        : [],
    ),
  );
  return parts.some((part) => part.kind === who && !forTheSide.has(part));
}
