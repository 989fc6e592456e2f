import type { Match } from "../../../engine/lineup.js";
import { everyStepOf } from "../../../engine/plan/steps.js";
import { FighterTable } from "../../../engine/play/fighter-table.js";
import type { Positions } from "./positions.js";

/** Whom a paste would reach: the advised side alone, or the other too, unless it tests `side`. */
export interface Reach {
  readonly side: 1 | 2;
  /** Whether the other side's play depends on the choice's habit, or on this ability's `when`. */
  isShared(ability: string | null): boolean;
  /** False where the rules have a name of their own that hides `side`. */
  readonly canTestSide: boolean;
}

/** `usesHabit` is whether the other side plays by its habit, or learns from it. */
export function reachOf(positions: Positions, usesHabit: boolean): Reach {
  const { game, match, player } = positions;
  const { classes, fields } = game.rulebook;
  const others = (player === 0 ? match.second : match.first).members;
  const sharesHabit = usesHabit && otherSideMeets(positions);
  const names = [...fields, ...positions.stepAt(0).locals];
  return {
    side: positions.side,
    isShared: (ability) =>
      ability === null
        ? sharesHabit
        : others.some((it) => classes[it.class].abilities.some(({ name }) => name === ability)),
    canTestSide: !names.some(({ name }) => name === "side"),
  };
}

/** Only open choices are left in a plan, so this looks at that of the match with both sides' open. */
function otherSideMeets({ game, match, site, player }: Positions): boolean {
  const open: Match = { ...match, plays: ["best", "best"] };
  const { plan } = FighterTable.forMatch(game, open, "").simulator.lineup;
  return everyStepOf(plan).some((step) => {
    const at =
      step.do === "choose" &&
      step.pickers.some(({ side }) => side !== player + 1) &&
      plan.choices[step.site].at;
    return at && at.line === site.at.line && at.column === site.at.column;
  });
}
