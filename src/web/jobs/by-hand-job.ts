import { FightByHand } from "../../analysis/fight/by-hand.js";
import { HandMatch } from "../../analysis/fight/hand-match.js";
import { optionStoredAs, storedPick } from "../../analysis/fight/picks.js";
import type { OptionWorth, Question } from "../../analysis/fight/question.js";
import { type Attempt, attempt } from "../../core/attempt.js";
import type { Fight } from "../../engine/play/replay.js";
import type { ReviewedFight, WorthKind } from "../../report/fight/by-hand.js";
import { reportRulesOf } from "../../report/parts/rules.js";
import { shortNames } from "../../report/parts/sides.js";
import { gameOf, sidesIn } from "../../rules/folder/folder.js";
import type { MatchInput } from "./lab-jobs.js";
import type { Reporter } from "./reporter.js";

interface ByHandInput extends MatchInput {
  readonly picks: readonly string[];
  readonly withWorths: boolean;
}

export interface PlayedSoFar extends WorthKind {
  readonly fight: Fight;
  readonly question: Question | null;
  readonly changing: readonly string[];
  /** The picks that were given, as far as they fit the game as it is now. */
  readonly picks: readonly string[];
  readonly worths?: Attempt<readonly OptionWorth[]>;
  readonly review?: Attempt<ReviewedFight | null>;
}

/** The last match, which is kept from pick to pick and from fight to fight, to be solved only once. */
let latest: { readonly key: string; readonly match: HandMatch } | undefined;

export function playByHand(
  input: ByHandInput,
  { onDraft, ...watchers }: Reporter<PlayedSoFar>,
): PlayedSoFar {
  const match = matchOf(input);
  match.watchers = watchers;
  const played = new FightByHand(match, input.seed, (asked, index) =>
    optionStoredAs(asked, input.picks[index]),
  );
  const { fight, question, changing, made, aim, estimated } = played;
  const picks = made.map((it) => storedPick(it.question, it.option));
  const soFar = { fight, question, changing, picks, aim, estimated };
  if (question && !input.withWorths) {
    return soFar;
  }
  // Solving may be slow, and the fight need not wait for it.
  onDraft(soFar, "");
  const reviewed = (): ReviewedFight | null => {
    const review = played.review();
    return (
      review && { review, made, aim, sides: shortNames(played.sides, reportRulesOf(match.game)) }
    );
  };
  return question
    ? { ...soFar, worths: attempt(() => played.worths()) }
    : { ...soFar, review: attempt(reviewed) };
}

function matchOf({ folder, sides, play, budget }: MatchInput): HandMatch {
  const key = JSON.stringify([folder, sides, play, budget]);
  if (latest?.key !== key) {
    const game = gameOf(folder);
    const match = new HandMatch(game, ...sidesIn(game, sides), play, { budget });
    latest = { key, match };
  }
  return latest.match;
}
