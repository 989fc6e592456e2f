import type { Advice } from "../analysis/advise/advise.js";
import type { ChoiceAdvice, SideAdvice, SideScore } from "../analysis/advise/adviser.js";
import type { AdvisedOption, AdvisedPosition } from "../analysis/advise/policy.js";
import type { Play } from "../core/play.js";
import { counted, grouped, listed, printable, quote } from "../core/text.js";
import { showValues, tellSubject } from "./by-hand.js";
import { mean, percent, points } from "./figures.js";

/** Scores that differ by less than this are the same, within what a solve promises. */
const SAME = 2e-6;

const OPPONENTS: Readonly<Partial<Record<Play, string>>> = {
  habit: "plays by habit",
  random: "picks at random",
  best: "plays its best",
};

export const HABIT_IS_BEST = "The habit already does as well as best play.";

export const NO_CHOICES =
  "Neither side meets a choice, so there is nothing to advise. A choice is a choose(...), chooseBoth(...) or useAbility() with more than one option.";

export function tellWorths({ advice }: Advice): string {
  const secret = advice.some(({ choices }) => choices.some(({ kind }) => kind === "secret"))
    ? " A secret pick's worth is against the other's mix, and its cost against the best reply."
    : "";
  return `A worth is the side's score if it picks that and then plays its best. A win counts 1, and a fight that nobody wins a half.${secret} All these figures are exact.`;
}

/** "Best play wins 52.1%; the habit wins 31.0%." */
export function tellAdvice(side: SideAdvice): string {
  const verb = verbFor(side);
  return `Best play ${verb} ${percent(side.best.score)}; the habit ${verb} ${percent(side.habit.score)}.`;
}

/** What follows that: whose figures they are, and what they mean. */
export function tellCircumstances(advice: Advice, side: SideAdvice): string {
  const told = [
    tellOpponent(advice, side),
    tellHoldingBack(side),
    tellWaiting(side),
    tellAllRules(side),
  ];
  return told.filter(Boolean).join(" ");
}

function tellOpponent({ sides, against }: Advice, side: SideAdvice): string {
  const other = sides[2 - side.side];
  const { againstHabit: easier, name } = side;
  if (against === "best" && !easier) {
    return printable(`That is for ${name}. ${other} has no choice to make.`);
  }
  const told = `That is for ${name}, while ${other} ${OPPONENTS[against]}.`;
  if (!easier) {
    return printable(told);
  }
  const [best, habit] = [easier.best, easier.habit].map((it) => percent(it.score));
  return printable(
    `${told} If ${other} keeps to its habit, best play ${verbFor(side)} ${best} and the habit ${habit}.`,
  );
}

/** For a side whose only choice is whether to use its abilities. Otherwise null. */
function tellHoldingBack(side: SideAdvice): string | null {
  const { best, habit, againstHabit: easier, choices, name } = side;
  if (choices.some(({ kind }) => kind !== "ability")) {
    return null;
  }
  const isWon = (by: SideScore, not: SideScore): boolean => by.wins > 1 - SAME && not.wins < SAME;
  if (isWon(best, habit)) {
    return printable(`Holding an ability back would win it for ${name}.`);
  }
  if (best.score > habit.score + SAME) {
    return printable(
      `Holding an ability back would gain ${name} ${points(best.score - habit.score)}.`,
    );
  }
  if (easier && easier.best.score > easier.habit.score + SAME) {
    const gain = isWon(easier.best, easier.habit) ? "win it for" : "help";
    return printable(`Holding an ability back would ${gain} ${name}, but only against the habit.`);
  }
  return printable(`Holding an ability back would gain ${name} nothing.`);
}

export function tellChoice(choice: ChoiceAdvice): string {
  return `${tellSubject(choice)} (line ${choice.line}, ${counted(choice.positions, "position")})`;
}

/** The rule, and what its simplicity costs. */
export function tellRule(side: SideAdvice, { rule }: ChoiceAdvice): string {
  const verb = verbFor(side);
  const short = side.best.score - rule.score;
  const others = side.choices.length > 1 ? ", with the other choices left to habit" : "";
  const beside = short < SAME ? "as best play does" : `${showPoints(short)} short of best play`;
  const worse = rule.score < side.habit.score - SAME ? " The habit does better." : "";
  return printable(
    `${rule.text}. That ${verb} ${percent(rule.score)}, ${beside}${others}.${worse}`,
  );
}

/** Whether the choice needs no rule of thumb. */
export function isHabitBest({ best, habit }: SideAdvice): boolean {
  return habit.score > best.score - SAME;
}

export function tellUnreadable({ unreadable }: ChoiceAdvice): string | null {
  const names = listed(
    unreadable.map((name) => `\`${name}\``),
    "and",
  );
  return unreadable.length > 0
    ? `The habit cannot read ${names} here. Pass ${unreadable.length > 1 ? "them" : "it"} to the action, and a better rule may be found.`
    : null;
}

/** Where the rule's `paste` goes. Null where the habit already does just that. */
export function tellWhereToPaste({ rule: { ability, paste }, line }: ChoiceAdvice): string | null {
  if (ability === null) {
    return `In place of the choice on line ${line}:`;
  }
  return paste === "true" ? null : printable(`Make the \`when\` of ${ability} also require:`);
}

function tellAllRules(side: SideAdvice): string | null {
  return side.choices.length > 1
    ? `With all ${grouped(side.choices.length)} rules of thumb, the habit ${verbFor(side)} ${percent(side.rules.score)}.`
    : null;
}

/** What shows that a choice is not a real one. */
export function tellOptions({ matters, neverBest, alwaysBest, kind }: ChoiceAdvice): string[] {
  const subject = (names: readonly string[]): string =>
    `${listed(names.map(quote), "and")} ${names.length > 1 ? "are" : "is"}`;
  if (!matters) {
    return ["It makes no difference what is picked, so this is not a real choice."];
  }
  const where = kind === "yesOrNo" ? "" : " where offered";
  return [
    ...(alwaysBest.length > 0
      ? [`${subject(alwaysBest)} always best${where}, so that is no real choice.`]
      : []),
    ...(neverBest.length > 0 && kind !== "yesOrNo"
      ? [`${subject(neverBest)} never worth picking.`]
      : []),
  ];
}

/** For a habit that loses in all, though it loses at no one position. Otherwise null. */
function tellWaiting({ best, habit, choices }: SideAdvice): string | null {
  return best.score > habit.score + SAME && choices.every(({ losses }) => losses.length === 0)
    ? "No one pick of the habit's is a mistake, but it waits for ever where it could get on and win."
    : null;
}

export function showPosition({ values }: AdvisedPosition): string {
  return showValues(values) || "every time";
}

/** "0.62 times a fight". A position may come round again, so this is no chance. */
export function showVisits({ visits }: AdvisedPosition): string {
  return visits < 0.001
    ? `once in ${mean(Number((1 / visits).toPrecision(2)))} fights`
    : `${Number(visits.toPrecision(2))} times a fight`;
}

export function showPoints(difference: number): string {
  return difference < 0.0005 ? "under 0.1 points" : points(difference);
}

/** Its worth, and whether best play and the habit take it: "no 52.8% (best)". */
export function showOption({ name, worth, best, habit }: AdvisedOption): string {
  const told = (who: string, share: number): string[] =>
    share < SAME ? [] : [share > 1 - SAME ? who : `${who} ${percent(share)}`];
  const pickers = [...told("best", best), ...told("habit", habit)].join(", ");
  return printable(`${name} ${percent(worth)}${pickers ? ` (${pickers})` : ""}`);
}

/** "shoot 33.3%, block 66.7%". */
export function showMix({ options }: AdvisedPosition): string {
  const picked = options.filter(({ best }) => best >= SAME);
  return printable(picked.map(({ name, best }) => `${name} ${percent(best)}`).join(", "));
}

/** The whole policy, with a row for each option of each position. */
export function* policyRows({ advice }: Advice): Generator<(string | number | null)[]> {
  const policies = advice.flatMap(({ choices }) => choices.flatMap(({ policy }) => policy ?? []));
  const names = [...new Set(policies.flatMap(({ values }) => values.map(({ name }) => name)))];
  yield ["side", "choice", "line", "position", ...names, "visits", "option", "worth", "best"];
  for (const { name: side, choices } of advice) {
    for (const { subject, line, policy } of choices) {
      const columns = names.map((name) => policy?.values.find((it) => it.name === name)?.at);
      for (const [position, visits] of policy?.visits.entries() ?? []) {
        const values = columns.map((column) => {
          const value = column?.[position] ?? null;
          return typeof value === "boolean" ? (value ? "yes" : "no") : value;
        });
        for (const { name, worth, best } of policy?.options ?? []) {
          if (worth[position] !== null) {
            const figures = [visits, name, worth[position], best[position]];
            yield [side, subject, line, position + 1, ...values, ...figures];
          }
        }
      }
    }
  }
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
