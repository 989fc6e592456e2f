import type { Advice } from "../analysis/advise/advise.js";
import type { ChoiceAdvice, SideAdvice, SideScore } from "../analysis/advise/adviser.js";
import type { AdvisedOption, AdvisedPosition } from "../analysis/advise/policy.js";
import type { Play } from "../core/play.js";
import { counted, grouped, listed, quote } from "../core/text.js";
import { showValues, tellSubject } from "./fight/by-hand.js";
import { type Block, blocks, charts, prose, section, table } from "./parts/blocks.js";
import { mean, percent, percentInWords, points, SLIGHT } from "./parts/figures.js";
import type { ReportRules } from "./parts/rules.js";
import { introduce, shortNames } from "./parts/sides.js";

/** Scores that differ by less than this are the same, within what a solve promises. */
const SAME = 2e-6;
/** Of a long list of options, only those that are picked, and the best of the rest, are shown. */
const MOST_OPTIONS = 6;

const OPPONENTS: Readonly<Partial<Record<Play, string>>> = {
  habit: "plays by habit",
  random: "picks at random",
  best: "plays its best",
};

export function adviceReport({ advice, sides, against }: Advice, rules: ReportRules): Block[] {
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
  const hasSecrets = advice.some(({ choices }) => choices.some(({ kind }) => kind === "secret"));
  return blocks(
    advice.map((written, index) => {
      const side = { ...written, name: names[written.side - 1] };
      return [
        prose("headline", tellScores(side)),
        prose(
          "text",
          ...(index === 0 ? introduce(sides, rules) : []),
          ...tellOpponent(side, names[2 - side.side], against),
          tellHoldingBack(side),
          tellWaiting(side),
          tellAllRules(side),
        ),
        side.choices.map((choice) => choiceBlocks(side, choice)),
      ];
    }),
    prose(
      "aside",
      "A worth is the side's score if it picks that and then plays its best.",
      "A win counts 1, and a fight that nobody wins a half.",
      hasSecrets &&
        "A secret pick's worth is against the other's mix, and its cost against the best reply.",
      "All these figures are exact.",
    ),
  );
}

function choiceBlocks(side: SideAdvice, choice: ChoiceAdvice): Block[] {
  const { matters, mixes, losses, policy, line, positions } = choice;
  const place = { heading: "At", text: true, cell: showPosition };
  const visits = { heading: "Comes up", cell: showVisits };
  return section(
    `${tellSubject(choice)} (line ${line}, ${counted(positions, "position")})`,
    prose(
      "text",
      ...tellOptions(choice),
      matters && isHabitBest(side) && "The habit already does as well as best play.",
    ),
    matters && [
      !isHabitBest(side) && ruleBlocks(side, choice),
      policy && charts([{ kind: "policy", policy }], null),
      table(`The mixes of ${side.name}`, mixes, [
        { ...place, heading: "Best play mixes at" },
        visits,
        { heading: "Mix", text: true, cell: showMix },
      ]),
      prose("text", tellPredictable(losses)),
      table(
        `Where the habit of ${side.name} loses most`,
        losses,
        [
          { ...place, heading: "The habit loses most at" },
          visits,
          { heading: "Costs", cell: ({ cost }) => ({ text: points(cost), tone: "strong" }) },
        ],
        { detail: tellWorths },
      ),
    ],
  );
}

/** "Hero wins 10.4% with best play, and 9.1% by habit." */
function tellScores(side: SideAdvice): string {
  const { name, best, habit } = side;
  if (best.score === 0) {
    return `${name} cannot win, even with best play.`;
  }
  const verb = verbFor(side);
  return isHabitBest(side)
    ? `${name} ${verb} ${percentInWords(habit.score)} by habit, and best play does no better.`
    : `${name} ${verb} ${showBoth(side)}.`;
}

function showBoth({ best, habit }: Pick<SideAdvice, "best" | "habit">): string {
  const [better, usual] = [best, habit].map(({ score }) => percentInWords(score));
  return better === usual
    ? `${better} with best play, and ${best.score > habit.score + SAME ? "almost " : ""}as much by habit`
    : `${better} with best play, and ${usual} by habit`;
}

function tellOpponent(side: SideAdvice, other: string, against: Play): string[] {
  const { againstHabit: easier, name } = side;
  if (against === "best" && !easier) {
    return [`${other} has no choice to make.`];
  }
  const told = `That is while ${other} ${OPPONENTS[against]}`;
  if (!easier) {
    return [`${told}.`];
  }
  return showBoth(easier) === showBoth(side)
    ? [`${told}, or keeps to its habit.`]
    : [`${told}.`, `If ${other} keeps to its habit, ${name} ${verbFor(side)} ${showBoth(easier)}.`];
}

/** For a side whose only choice is whether to use its abilities. Otherwise null. */
function tellHoldingBack(side: SideAdvice): string | null {
  const { best, habit, againstHabit: easier, choices, name } = side;
  if (choices.some(({ kind }) => kind !== "ability")) {
    return null;
  }
  const isWon = (by: SideScore, not: SideScore): boolean => by.wins > 1 - SAME && not.wins < SAME;
  if (isWon(best, habit)) {
    return `Holding an ability back would win it for ${name}.`;
  }
  if (best.score > habit.score + SAME) {
    return `Holding an ability back would gain ${name} ${points(best.score - habit.score)}.`;
  }
  if (easier && easier.best.score > easier.habit.score + SAME) {
    const gain = isWon(easier.best, easier.habit) ? "win it for" : "help";
    return `Holding an ability back would ${gain} ${name}, but only against the habit.`;
  }
  return `Holding an ability back would gain ${name} nothing.`;
}

/** For a habit that loses in all, though it loses at no one position. Otherwise null. */
function tellWaiting({ best, habit, choices }: SideAdvice): string | null {
  return best.score > habit.score + SAME && choices.every(({ losses }) => losses.length === 0)
    ? "No one pick of the habit's is a mistake, but it waits for ever where it could get on and win."
    : null;
}

function tellAllRules(side: SideAdvice): string | null {
  const { length } = side.choices;
  return length > 1 && !isHabitBest(side)
    ? `With ${length === 2 ? "both" : `all ${grouped(length)}`} rules of thumb, ${side.name} ${verbFor(side)} ${percentInWords(side.rules.score)}.`
    : null;
}

/** What shows that a choice is not a real one. */
function tellOptions({ matters, neverBest, alwaysBest, kind }: ChoiceAdvice): (string | false)[] {
  if (!matters) {
    return ["It makes no difference what is picked, so this is not a real choice."];
  }
  const subject = (names: readonly string[]): string =>
    `${listed(names.map(quote), "and")} ${names.length > 1 ? "are" : "is"}`;
  const where = kind === "yesOrNo" ? "" : " where offered";
  return [
    alwaysBest.length > 0 &&
      `${subject(alwaysBest)} always best${where}, so that is no real choice.`,
    neverBest.length > 0 && kind !== "yesOrNo" && `${subject(neverBest)} never worth picking.`,
  ];
}

/** The rule of thumb, what its simplicity costs, and where to paste it. */
function ruleBlocks(side: SideAdvice, { rule, line, unreadable }: ChoiceAdvice): Block[] {
  const { text, score, paste, ability, keepsHabit, isForOneSide } = rule;
  const short = side.best.score - score;
  const others = side.choices.length > 1 ? ", with the other choices left to habit" : "";
  const beside = short < SAME ? "as best play does" : `${points(short)} short of best play`;
  const where =
    ability === null
      ? `In place of the choice on line ${line}`
      : `Make the \`when\` of ${ability} also require`;
  const [, always] = /: (always|never)$/.exec(text) ?? [];
  const names = unreadable.map((name) => `\`${name}\``);
  return blocks(
    keepsHabit
      ? prose("text", "No rule of thumb was found that does better than the habit.")
      : prose(
          "text",
          `Rule of thumb: ${always ? `Always say ${always === "always" ? "yes" : "no"}` : text}.`,
          `That ${verbFor(side)} ${percentInWords(score)}, ${beside}${others}.`,
          paste === null && "It cannot be pasted for one side alone.",
        ),
    !keepsHabit &&
      paste !== null && [
        prose("text", `${where}:`),
        { kind: "code", text: paste },
        isForOneSide && prose("text", "It tests `side`, so that the other side plays as before."),
      ],
    names.length > 0 &&
      prose(
        "text",
        `The habit cannot read ${listed(names, "and")} here.`,
        `Pass ${names.length > 1 ? "them" : "it"} to the action, and a better rule may be found.`,
      ),
  );
}

/** For secret picks that cost more than their worths show. Otherwise null. */
function tellPredictable(losses: readonly AdvisedPosition[]): string | null {
  if (losses.every(({ predictable }) => predictable < SLIGHT)) {
    return null;
  }
  return losses.every(({ cost, predictable }) => cost - predictable < SLIGHT)
    ? "The cost is in being predictable. The habit's pick is worth as much as any, until the other side expects it."
    : "Part of the cost is in being predictable. The habit's pick has its worth only until the other side expects it.";
}

function tellWorths({ options, cost, predictable }: AdvisedPosition): string {
  const shown = options
    .toSorted((a, b) => b.worth - a.worth)
    .filter(({ best, habit }, rank) => rank < MOST_OPTIONS || best > 0 || habit === 1);
  const left = options.length - shown.length;
  const worths = `Worth: ${shown.map(showOption).join(", ")}${left > 0 ? `, and ${left} more` : ""}`;
  const isPart = Math.min(predictable, cost - predictable) >= SLIGHT;
  return isPart ? `${worths}. Being predictable costs ${points(predictable)}.` : worths;
}

/** Its worth, and whether best play and the habit take it: "no 52.8% (best)". */
function showOption({ name, worth, best, habit }: AdvisedOption): string {
  const told = (who: string, share: number): string[] =>
    share < SAME ? [] : [share > 1 - SAME ? who : `${who} ${percent(share)}`];
  const pickers = [...told("best", best), ...told("habit", habit)].join(", ");
  return `${showName(name)} ${percent(worth)}${pickers ? ` (${pickers})` : ""}`;
}

/** "shoot 33.3%, block 66.7%". */
function showMix({ options }: AdvisedPosition): string {
  const picked = options.filter(({ best }) => best >= SAME);
  return picked.map(({ name, best }) => `${showName(name)} ${percent(best)}`).join(", ");
}

/** An option that is a number would run into the figure after it. */
function showName(name: string): string {
  return /\d$/.test(name) ? quote(name) : name;
}

function showPosition({ values }: AdvisedPosition): string {
  return showValues(values) || "every time";
}

/** "once in 12 fights", "2.5 times a fight". A position may come round again, so this is no chance. */
function showVisits({ visits }: AdvisedPosition): string {
  const rough = Number(visits.toPrecision(2));
  if (rough < 0.55) {
    return `once in ${mean(Math.round(Number((1 / visits).toPrecision(2))))} fights`;
  }
  const times = mean(rough);
  return `${{ 1: "once", 2: "twice" }[times] ?? `${times} times`} a fight`;
}

/** Whether the side needs no rule of thumb. */
function isHabitBest({ best, habit }: SideAdvice): boolean {
  return habit.score > best.score - SAME;
}

/** "wins" only where that is all there is to a score. */
function verbFor({ best, habit, rules, againstHabit, choices }: SideAdvice): string {
  const scores = [
    best,
    habit,
    rules,
    ...Object.values(againstHabit ?? {}),
    ...choices.map(({ rule }) => rule),
  ];
  return scores.every(({ score, wins }) => percent(score) === percent(wins)) ? "wins" : "scores";
}
