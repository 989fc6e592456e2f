import type { Advice } from "../../analysis/advise/advise.js";
import type { SideAdvice, SideScore } from "../../analysis/advise/choice/advice.js";
import { type Block, blocks, prose, type Said } from "../parts/blocks.js";
import type { ReportRules } from "../parts/rules.js";
import { introduce, its, shortNames, tellManner, withVerb } from "../parts/sides.js";
import { unitsOf } from "../parts/units.js";
import { choiceBlocks } from "./choice.js";
import { Ladder, SAME } from "./ladder.js";

export function adviceReport(result: Advice, rules: ReportRules): Block[] {
  const { advice, sides } = result;
  if (advice.length === 0) {
    return blocks(
      prose("headline", "Neither side meets a choice, so there is nothing to advise."),
      prose(
        "text",
        "A choice is a `choose(...)`, `chooseBoth(...)` or `useAbility()` with more than one option.",
      ),
    );
  }
  const names = shortNames(sides, rules);
  return blocks(
    advice.map((written, index) => {
      const side = { ...written, name: names[written.side - 1] };
      const ladder = new Ladder(side, result);
      return [
        prose("headline", tellScores(ladder)),
        prose(
          "text",
          ...(index === 0 ? introduce(sides, rules) : []),
          ladder.hasAim &&
            `${withVerb(side.name, "plays")} to ${ladder.units.wants[side.side - 1]} \`${ladder.units.name}\`.`,
          tellOpponent(ladder, names[2 - side.side], result),
          tellHoldingBack(ladder),
          tellWaiting(ladder),
        ),
        ladder.blocks(),
        side.choices.map((choice) => choiceBlocks(ladder, choice)),
      ];
    }),
    prose("aside", ...tellMethod(result)),
  );
}

function tellMethod({ advice, aim, play, against }: Advice): Said[] {
  const choices = advice.flatMap((it) => it.choices).filter((it) => it.matters && it.losses.length);
  const what =
    aim === null ? "the side's score if it" : `the mean of \`${unitsOf(aim).name}\` if the side`;
  const [is, then] = play === "best" ? ["is", "its best"] : ["estimates", "as it has learnt"];
  const bound =
    against === "learned" && advice.length > 1
      ? "and a better player on either side could move any figure, most of all that of a choice alone"
      : "which is a floor for what good players get";
  return [
    choices.length > 0 && `A worth ${is} ${what} picks that and then plays ${then}.`,
    aim === null && "A win counts 1, and a fight that nobody wins a half.",
    play === "best" &&
      choices.some(({ kind }) => kind === "secret") &&
      "A secret pick's worth is against the other's mix, and its cost against the best reply.",
    play === "best"
      ? "All these figures are exact."
      : `This advice is from learned play, ${bound}. The figures with an error are sampled, and the worths and costs are rough estimates.`,
  ];
}

/** "Hero wins 10.4% with best play, and 9.1% by habit." */
function tellScores(ladder: Ladder): string {
  const { side, play, hasAim, isExact } = ladder;
  const { name, best, habit } = side;
  if (best.score === 0 && isExact && !hasAim) {
    return `${name} cannot win, even with best play.`;
  }
  const subject = hasAim ? `For ${name}, ${ladder.subject}` : ladder.subject;
  return ladder.beats(best, habit)
    ? `${subject} ${showBoth(ladder, side)}.`
    : `${subject} ${ladder.tell(habit)} by habit, and ${play} play does no better${isExact ? "" : " beyond the error"}.`;
}

function showBoth(ladder: Ladder, { best, habit }: Pick<SideAdvice, "best" | "habit">): string {
  const [better, usual] = [best, habit].map((it) => ladder.tell(it));
  return better === usual
    ? `${better} with ${ladder.play} play, and ${ladder.beats(best, habit) ? "almost " : ""}as much by habit`
    : `${better} with ${ladder.play} play, and ${usual} by habit`;
}

function tellOpponent(ladder: Ladder, other: string, { against, advice }: Advice): string {
  const { againstHabit: easier } = ladder.side;
  if (against === "best" ? !easier : against === "learned" && advice.length === 1) {
    return `${withVerb(other, "has")} no choice to make.`;
  }
  const told = `That is while ${tellManner(other, against)}`;
  const otherwise = easier && showBoth(ladder, easier);
  return otherwise && otherwise !== showBoth(ladder, ladder.side)
    ? `${told}. If ${withVerb(other, "keeps")} to ${its(other)} habit, ${ladder.subject} ${otherwise}.`
    : `${told}${easier ? ", or by habit" : ""}.`;
}

/** For a side whose only choice is whether to use its abilities, under best play. Otherwise null. */
function tellHoldingBack(ladder: Ladder): string | null {
  const { best, habit, againstHabit: easier, choices, name } = ladder.side;
  if (!ladder.isExact || choices.some(({ kind }) => kind !== "ability")) {
    return null;
  }
  const isWon = (by: SideScore, not: SideScore): boolean => by.wins > 1 - SAME && not.wins < SAME;
  if (isWon(best, habit)) {
    return `Holding an ability back would win it for ${name}.`;
  }
  if (ladder.beats(best, habit)) {
    return `Holding an ability back would gain ${name} ${ladder.units.gap(ladder.gain(best, habit))}.`;
  }
  if (easier && ladder.beats(easier.best, easier.habit)) {
    const gain = isWon(easier.best, easier.habit) ? "win it for" : "help";
    return `Holding an ability back would ${gain} ${name}, but only against the habit.`;
  }
  return `Holding an ability back would gain ${name} nothing.`;
}

/** For a habit that loses in all, though it loses at no one position. */
function tellWaiting({ isExact, isHabitBest, hasAim, side }: Ladder): Said {
  const isFlawless = isExact && !hasAim && side.choices.every(({ losses }) => losses.length === 0);
  const told = "it waits for ever where it could get on and win";
  return isFlawless && !isHabitBest && `No one pick of the habit's is a mistake, but ${told}.`;
}
