import type { Advice } from "../../analysis/advise/advise.js";
import type { SideAdvice, SideScore } from "../../analysis/advise/choice/advice.js";
import type { Play } from "../../core/play.js";
import { type Block, blocks, prose } from "../parts/blocks.js";
import type { ReportRules } from "../parts/rules.js";
import { introduce, shortNames } from "../parts/sides.js";
import { choiceBlocks } from "./choice.js";
import { Ladder, SAME } from "./ladder.js";

const OPPONENTS: Readonly<Partial<Record<Play, string>>> = {
  habit: "plays by habit",
  random: "picks at random",
  best: "plays its best",
  learned: "practises against each way of playing",
};

export function adviceReport(result: Advice, rules: ReportRules): Block[] {
  const { advice, sides, aim } = result;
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
          aim !== null &&
            `The figures are of the aim, \`${aim}\`, which ${side.name} plays to ${side.side === 1 ? "raise" : "lower"}.`,
          ...tellOpponent(ladder, names[2 - side.side], result),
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

function tellMethod({ advice, aim, play }: Advice): (string | false)[] {
  const what = aim === null ? "the side's score" : "the mean of the aim";
  const scores = aim === null && "A win counts 1, and a fight that nobody wins a half.";
  if (play === "learned") {
    return [
      `A worth estimates ${what} if it picks that and then plays as it has learnt.`,
      scores,
      "This advice is from learned play, which is a floor for what good players get. The figures with an error are sampled, and the worths and costs are estimates.",
    ];
  }
  return [
    `A worth is ${what} if ${aim === null ? "it" : "the side"} picks that and then plays its best.`,
    scores,
    advice.some(({ choices }) => choices.some(({ kind }) => kind === "secret")) &&
      "A secret pick's worth is against the other's mix, and its cost against the best reply.",
    "All these figures are exact.",
  ];
}

/** "Hero wins 10.4% with best play, and 9.1% by habit." */
function tellScores(ladder: Ladder): string {
  const { side, verb, play, hasAim, isExact } = ladder;
  const { name, best, habit } = side;
  if (best.score === 0 && isExact && !hasAim) {
    return `${name} cannot win, even with best play.`;
  }
  return ladder.beats(best, habit)
    ? `${name} ${verb} ${showBoth(ladder, side)}.`
    : `${name} ${verb} ${ladder.tell(habit)} by habit, and ${play} play does no better${isExact ? "" : " beyond the error"}.`;
}

function showBoth(ladder: Ladder, { best, habit }: Pick<SideAdvice, "best" | "habit">): string {
  const [better, usual] = [best, habit].map((it) => ladder.tell(it));
  return better === usual
    ? `${better} with ${ladder.play} play, and ${ladder.beats(best, habit) ? "almost " : ""}as much by habit`
    : `${better} with ${ladder.play} play, and ${usual} by habit`;
}

function tellOpponent(ladder: Ladder, other: string, { against, advice }: Advice): string[] {
  const { againstHabit: easier, name } = ladder.side;
  if (against === "best" ? !easier : against === "learned" && advice.length === 1) {
    return [`${other} has no choice to make.`];
  }
  const told = `That is while ${other} ${OPPONENTS[against]}`;
  if (!easier) {
    return [`${told}.`];
  }
  return showBoth(ladder, easier) === showBoth(ladder, ladder.side)
    ? [`${told}, or keeps to its habit.`]
    : [
        `${told}.`,
        `If ${other} keeps to its habit, ${name} ${ladder.verb} ${showBoth(ladder, easier)}.`,
      ];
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

/** For a habit that loses in all, though it loses at no one position. Otherwise null. */
function tellWaiting({ isExact, isHabitBest, hasAim, side }: Ladder): string | null {
  return isExact &&
    !isHabitBest &&
    !hasAim &&
    side.choices.every(({ losses }) => losses.length === 0)
    ? "No one pick of the habit's is a mistake, but it waits for ever where it could get on and win."
    : null;
}
