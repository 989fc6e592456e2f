import { hasBestPlay } from "../../core/play.js";
import { abilitiesOf, type Match } from "../../engine/lineup.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import type { Work } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import { examineFully, type Finding } from "../assess/examine.js";
import { unlessFaulty } from "../assess/faults.js";
import { measuredFiguresOf } from "../assess/measures.js";
import type { Method } from "../assess/method.js";
import type { Task } from "../runner/task.js";
import type { Baseline } from "./baseline.js";
import { type Comparison, compareFights, compareFigures } from "./comparison.js";
import type { Named } from "./only.js";
import { type Unit, unitsOf, withUnit } from "./units.js";

/** One fighter's ability. */
export interface KnownAbility extends Named {
  readonly unit: Unit;
  readonly ability: string;
}

interface AbilityJob extends KnownAbility {
  /** Whether the match has shown that it changes nothing. */
  readonly isIdle: boolean;
  readonly match: Match;
  readonly baseline: Baseline;
  readonly method: Method;
}

/** Compares the match without the ability. Null where the rules then fail. */
export const STUDY_ABILITY: Task<AbilityJob, Comparison | null> = {
  name: "ability",
  run: (game, job) => unlessFaulty(compareWithout(game, job)),
};

export function abilitiesIn(game: Game, match: Match): KnownAbility[] {
  return unitsOf(match).flatMap((unit) =>
    abilitiesKnown(game, unit).map((ability) => ({
      unit,
      ability,
      names: [`${unit.member.name}.${ability}`],
    })),
  );
}

/** `finding` is of the match itself. */
export function isIdle(game: Game, match: Match, finding: Finding, known: KnownAbility): boolean {
  const all = abilitiesOf(game.rulebook);
  const isUsed = finding.tally.fired.some(
    (at) => all[at].class === known.unit.member.class && all[at].name === known.ability,
  );
  // An exact answer has met every way that the fight can go. Under best play, a mere threat counts.
  return finding.method === "exact" && !hasBestPlay(match.plays) && !isUsed;
}

function abilitiesKnown({ rulebook }: Game, { member }: Unit): string[] {
  const names = rulebook.classes[member.class].abilities.map(({ name }) => name);
  const moves = member.stats[rulebook.stats.findIndex(({ type }) => type === "abilities")];
  return [...new Set(names)].filter((name) => !Array.isArray(moves) || moves.includes(name));
}

function* compareWithout(game: Game, job: AbilityJob): Work<Comparison> {
  const { match, unit, ability, baseline, method } = job;
  if (job.isIdle) {
    return compareFigures(baseline.figures, baseline.figures);
  }
  const [unedited, edited] = [match, withUnit(game, match, unit, { without: ability })].map(
    (each) => FighterTable.forMatch(game, each, method.seed).simulator,
  );
  if (baseline.sample) {
    return yield* compareFights(baseline, baseline.sample, { unedited, edited }, method, false);
  }
  const figures = measuredFiguresOf(game.rulebook, yield* examineFully(edited, method));
  return compareFigures(baseline.figures, figures);
}
