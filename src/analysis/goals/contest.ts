import type { Plays } from "../../core/play.js";
import { type Match, membersOf } from "../../engine/lineup.js";
import { withEdits } from "../../rules/game/edits.js";
import { mayRead } from "../../rules/game/sheet-cells.js";
import { soloSide } from "../../rules/game/side.js";
import { summonsFor } from "../../rules/game/summons.js";
import { type MatchTarget, overrides, type TargetEdit } from "../../rules/game/target.js";
import type { Game, Member } from "../../rules/model.js";
import { reaches } from "../match.js";
import { editedTrial } from "../odds/edited-trial.js";

/** What must be played to judge a goal: one match, or a tournament of the whole roster. Goals share them. */
export interface Contest {
  readonly game: Game;
  readonly plays: Plays;
  /** Null for a tournament. */
  readonly match: Match | null;
  /** One point of the goal's `vary`. It is set last, and so wins over any other edit. */
  readonly varied: readonly TargetEdit[];
}

/** A contest with its edits made. A tournament's members are its entrants, and then those that they may summon. */
export interface EditedContest {
  readonly game: Game;
  readonly match: Match | null;
  readonly members: readonly Member[];
}

export function editedContest(contest: Contest, edits: readonly TargetEdit[] = []): EditedContest {
  const all = [...edits, ...contest.varied];
  const game = withEdits(contest.game, all);
  if (contest.match) {
    const match = editedTrial(game, contest.match, all);
    return { game, match, members: membersOf(match) };
  }
  const entrants = game.fighters.map((_, row) => soloSide(game, row).members[0]);
  return { game, match: null, members: [...entrants, ...summonsFor(game, entrants)] };
}

/** For each target, the indexes of the contest's members whose fights an edit of it can change. */
export function holdersIn(contest: Contest, targets: readonly MatchTarget[]): number[][] {
  // A sheet's row counts as held if another of the edits can put it in a list.
  const listing = targets.flatMap((target) =>
    target.kind === "stat" && target.item !== undefined ? { target, to: 1 } : [],
  );
  const edited = editedContest(contest, listing);
  return targets.map((target) =>
    contest.varied.some((it) => overrides(it.target, target)) ? [] : holdersOf(edited, target),
  );
}

export function holdersOf({ game, match, members }: EditedContest, target: MatchTarget): number[] {
  const holds = (member: Member): boolean => {
    switch (target.kind) {
      case "constant":
        return true;
      case "stat":
        return reaches(member, target.row, target.stat);
      case "cell":
        return mayRead(game.rulebook, member, target);
      case "copies":
        return match !== null && member.row === target.row && member.summonedAs === undefined;
    }
  };
  return [...members.keys()].filter((at) => holds(members[at]));
}
