import { WhoWinsError } from "../../core/error.js";
import { hasBestPlay } from "../../core/play.js";
import { abilitiesOf, type Match } from "../../engine/lineup.js";
import type { Game } from "../../rules/model.js";
import { assess } from "../odds/assess.js";
import type { Finding } from "../odds/examine.js";
import { type MeasuredFigures, measuredFiguresOf } from "../odds/measures.js";
import { type Method, methodUnder } from "../odds/method.js";
import type { Runner } from "../runner/runner.js";
import { type Unit, unitsOf, withUnit } from "./units.js";

/** The match with each fighter's each ability switched off in turn. `finding` is of the match itself. */
export async function* withoutEachAbility(
  runner: Runner,
  game: Game,
  match: Match,
  finding: Finding,
  method: Method,
): AsyncGenerator<{ unit: Unit; ability: string; figures: MeasuredFigures }> {
  const owned = unitsOf(match).flatMap((unit) =>
    abilitiesKnown(game, unit).map((ability) => ({ unit, ability })),
  );
  for (const [index, { unit, ability }] of owned.entries()) {
    const part = runner.part(index / owned.length, (index + 1) / owned.length);
    const variant = withUnit(game, match, unit, { without: ability });
    const figures =
      !hasBestPlay(match.plays) && isNeverUsed(game, finding, unit, ability)
        ? measuredFiguresOf(game.rulebook, finding)
        : await figuresUnlessFaulty(part, game, variant, method);
    if (figures) {
      yield { unit, ability, figures };
    }
  }
}

function abilitiesKnown({ rulebook }: Game, { member }: Unit): string[] {
  const names = rulebook.classes[member.class].abilities.map(({ name }) => name);
  const moves = member.stats[rulebook.stats.findIndex(({ type }) => type === "abilities")];
  return [...new Set(names)].filter((name) => !Array.isArray(moves) || moves.includes(name));
}

/**
 * An exact answer has met every way that the fight can go, so such an ability changes nothing.
 * Under best play it may, as a threat.
 */
function isNeverUsed(game: Game, finding: Finding, { member }: Unit, ability: string): boolean {
  const all = abilitiesOf(game.rulebook);
  return (
    finding.method === "exact" &&
    !finding.tally.fired.some((at) => all[at].class === member.class && all[at].name === ability)
  );
}

/** Null for a variant under which the rules fail, which is no fault in the match as it is. */
async function figuresUnlessFaulty(
  runner: Runner,
  game: Game,
  variant: Match,
  method: Method,
): Promise<MeasuredFigures | null> {
  try {
    const [finding] = await assess(runner, game, [variant], methodUnder(variant.plays, method));
    return measuredFiguresOf(game.rulebook, finding);
  } catch (error) {
    if (error instanceof WhoWinsError && error.code === "fault") {
      return null;
    }
    throw error;
  }
}
