import { type FightByHand, fightByHand } from "../../../analysis/fight/by-hand.js";
import { readPick, wordsInPick } from "../../../analysis/fight/picks.js";
import type { Question } from "../../../analysis/fight/question.js";
import { WhoWinsError } from "../../../core/error.js";
import { reviewReport } from "../../../report/fight/by-hand.js";
import { reportRulesOf } from "../../../report/parts/rules.js";
import { shortNames } from "../../../report/parts/sides.js";
import type { Game } from "../../../rules/model.js";
import { Dialogue } from "../../dialogue.js";
import { notice, notices, printJson, printLines, shellWord } from "../../output.js";
import { LiveWatchers } from "../../threads/live-view.js";
import { AnswerPrinter } from "../../views/answer.js";
import { blockLines } from "../../views/blocks.js";
import { questionLines, RunningReplay } from "../../views/by-hand.js";

export interface ByHandFlags {
  readonly play?: string;
  readonly picks?: string;
  readonly seed?: string;
  readonly full?: boolean;
  readonly json?: boolean;
}

const ASK_FOR_WORTHS = "?";
const live = new LiveWatchers();

/** Plays a fight to its end, asking for each pick that `--picks` does not give, and reviews it. */
export async function playByHand(
  game: Game,
  sides: readonly [string, string],
  options: ByHandFlags & { readonly budget?: number },
): Promise<void> {
  const { json, full = false } = options;
  const dialogue = new Dialogue({ json, commas: true });
  const running = new RunningReplay(full);
  let played = live.during(() => fightByHand(game, ...sides, { ...options, ...live }));
  const sayHowToGoOn = (): void => {
    if (openPicks(played).length > 0) {
      notice(`To go on from here: ${replayFlags(played)}`);
    }
  };
  process.once("exit", sayHowToGoOn);
  for (let isFirst = true; played.question; isFirst = false) {
    const { question } = played;
    const news = question.secretOrder === 2 && !isFirst ? [] : running.lines(played);
    await dialogue.say([...news, ...questionLines(question, played)].join("\n"));
    const key = await askForPick(dialogue, played, question);
    played = played.pick(key);
  }
  process.off("exit", sayHowToGoOn);

  const { fight, picks, made } = played;
  await dialogue.say([...running.lines(played)].join("\n"));
  const review = unlessOutOfReach("There is no review", () => played.review());
  if (json) {
    await printJson({ ...fight, picks, review });
  } else if (review) {
    const names = shortNames(played.sides, reportRulesOf(game));
    await printLines([
      "",
      ...blockLines(reviewReport({ review, made, sides: names, aim: played.aim }), full),
    ]);
  }
  new AnswerPrinter(game, options).printNotices({ notices: fight.notices });
  if (!json && replayFlags(played) !== "") {
    notice(`To repeat this run: ${replayFlags(played)}`);
  }
}

async function askForPick(
  dialogue: Dialogue,
  played: FightByHand,
  question: Question,
): Promise<string> {
  const hidden = question.secretOrder === 1;
  for (;;) {
    const key = await dialogue.ask({
      prompt: `Your pick${hidden ? ", unseen" : ""} (or ${ASK_FOR_WORTHS} for worths)? `,
      about: `pick ${played.picks.length + 1}`,
      hidden,
      wordsInAnswer: (words) => wordsInPick(question, words),
      read: (text) => (text === ASK_FOR_WORTHS ? null : keyOf(question, text, hidden)),
    });
    if (key !== null) {
      return key;
    }
    const worths = unlessOutOfReach("There are no worths", () => played.worths());
    if (worths) {
      await dialogue.say([...questionLines(question, played, worths)].join("\n"));
    }
  }
}

function keyOf(question: Question, text: string, hidden: boolean): string {
  try {
    return question.options[readPick(question, text)].key;
  } catch (error) {
    // A mistyped pick would give away what was meant.
    throw hidden ? new WhoWinsError("input", "That is none of the options.") : error;
  }
}

/** The fight goes on, and ends, without what best play would have added. */
function unlessOutOfReach<Result>(lack: string, solve: () => Result): Result | null {
  try {
    return live.during(solve);
  } catch (error) {
    if (!(error instanceof WhoWinsError)) {
      throw error;
    }
    notices([`${lack}. ${error.message}`]);
    return null;
  }
}

/** The picks so far, but for a secret one that still waits for the other player's. */
function openPicks({ picks, question }: FightByHand): string[] {
  return question?.secretOrder === 2 ? picks.slice(0, -1) : picks;
}

function replayFlags(played: FightByHand): string {
  const picks = openPicks(played);
  const needsSeed = played.fight.seed !== null || played.question !== null;
  return [
    ...(needsSeed ? ["--seed", shellWord(played.seed)] : []),
    ...(picks.length > 0 ? ["--picks", picks.join(",")] : []),
  ].join(" ");
}
