import type { ChoiceOption, OptionWorth, Question } from "../analysis/fight/question.js";
import type { Review, ReviewedPick } from "../analysis/fight/review.js";
import type { FighterState } from "../core/events.js";
import { counted, grouped, printable } from "../core/text.js";
import { percent, points, signedPoints } from "./figures.js";
import { showValue } from "./sentences.js";

const SMALLEST_MIX = 1e-6;

export const WORTH_MEANING =
  "A worth is your score if you pick that and then play your best: a win counts 1, and a fight that nobody wins a half.";

/** "Test your luck?", or "Pick from moves". */
export function tellSubject({ kind, subject }: Pick<Question, "kind" | "subject">): string {
  if (kind === "yesOrNo") {
    return printable(/[.!?…]$/.test(subject) ? subject : `${subject}?`);
  }
  const list = subject.replace(/^\S+ in /, "").replace(/ where .*/, "");
  const manner = kind === "secret" ? " in secret" : "";
  return kind === "ability" ? "Use an ability?" : printable(`Pick${manner} from ${list}`);
}

/** "might 3, kind blade". */
export function showValues(values: FighterState): string {
  const shown = Object.entries(values).map(([name, value]) => `${name} ${showValue(value)}`);
  return printable(shown.join(", "));
}

/** Whether best play takes an option, once that is known, and whether the habit does. */
export function notesOn(
  { habit }: ChoiceOption,
  { mix }: Pick<OptionWorth, "mix"> = { mix: 0 },
): string {
  const best = mix > 1 - SMALLEST_MIX ? "best" : `best ${percent(mix)} of the time`;
  return [mix >= SMALLEST_MIX && best, habit && "habit"].filter(Boolean).join(", ");
}

/** A cost, with the digits that it takes not to call it nothing. */
export function showCost(cost: number): string {
  return cost > 0 && cost < 0.0005 ? "under 0.1 points" : points(cost);
}

/** The picks that cost something, the dearest first, each with its place among all the picks. */
export function slipsIn({ picks }: Review): (ReviewedPick & { readonly number: number })[] {
  return picks
    .map((pick, index) => ({ ...pick, number: index + 1 }))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost);
}

export function tellSlips(review: Review): string {
  const [all, slips] = [review.picks.length, slipsIn(review).length];
  if (slips === 0) {
    return all === 1
      ? "The one pick cost nothing."
      : `None of the ${grouped(all)} picks cost anything.`;
  }
  return `${grouped(slips)} of ${counted(all, "pick")} cost something.`;
}

/** The sum that leads from the start to the result. `sides` names the two. */
export function accountOf(
  { side, start, cost, otherCost, luck, score, picks }: Review,
  sides: readonly string[],
): { label: string; figure: string }[] {
  const [own, other] = side === 1 ? sides : sides.toReversed();
  const signed = (change: number): string =>
    Math.abs(change) < 0.0005 ? points(0) : signedPoints(change);
  const hasOther = picks.some((pick) => pick.side !== side);
  return [
    { label: `${own}'s score with best play`, figure: percent(start) },
    { label: `${own}'s picks`, figure: signed(-cost) },
    ...(hasOther ? [{ label: `${other}'s picks`, figure: signed(otherCost) }] : []),
    { label: "Luck", figure: signed(luck) },
    { label: ["A loss", "Nobody wins", "A win"][2 * score], figure: percent(score) },
  ];
}
