import type { Advice } from "../../analysis/advise/advise.js";
import type { ChoiceAdvice, SideAdvice } from "../../analysis/advise/adviser.js";
import { printable } from "../../core/text.js";
import {
  HABIT_IS_BEST,
  isHabitBest,
  NO_CHOICES,
  showMix,
  showOption,
  showPoints,
  showPosition,
  showVisits,
  tellAdvice,
  tellChoice,
  tellCircumstances,
  tellOptions,
  tellRule,
  tellUnreadable,
  tellWhereToPaste,
  tellWorths,
} from "../../report/advice.js";
import { colours } from "../output.js";
import { prose, tableLines } from "../table.js";

/** Of a long list of options, only those that are picked, and the best of the rest, are shown. */
const MOST_OPTIONS = 6;

export function* adviceLines(advice: Advice): Generator<string> {
  for (const side of advice.advice) {
    yield* prose(tellAdvice(side), colours.bold);
    yield* prose(tellCircumstances(advice, side));
    for (const choice of side.choices) {
      yield "";
      yield* choiceLines(side, choice);
    }
    yield "";
  }
  yield* advice.advice.length > 0 ? prose(tellWorths(advice), colours.dim) : prose(NO_CHOICES);
}

function* choiceLines(side: SideAdvice, choice: ChoiceAdvice): Generator<string> {
  yield* prose(tellChoice(choice), colours.cyan);
  yield* tellOptions(choice).flatMap((sentence) => prose(sentence));
  if (!choice.matters) {
    return;
  }
  yield* isHabitBest(side) ? prose(HABIT_IS_BEST) : ruleLines(side, choice);
  if (choice.mixes.length > 0) {
    yield* ["", "Best play mixes its picks:"];
    yield* tableLines(
      [
        { heading: "At", text: true },
        { heading: "Comes up" },
        { heading: "Mix", text: true, trailing: true },
      ],
      choice.mixes.map((it) => [showPosition(it), showVisits(it), showMix(it)]),
    );
  }
  if (choice.losses.length > 0) {
    yield* ["", "Where the habit loses most:"];
    yield* lossLines(choice);
  }
}

function* ruleLines(side: SideAdvice, choice: ChoiceAdvice): Generator<string> {
  yield* prose(`Rule of thumb: ${tellRule(side, choice)}`);
  const where = tellWhereToPaste(choice);
  // The formula is never wrapped, so that it can be copied whole.
  yield* where ? [...prose(where), `  ${colours.green(printable(choice.rule.paste))}`] : [];
  const unreadable = tellUnreadable(choice);
  yield* unreadable ? prose(unreadable) : [];
}

function* lossLines({ losses }: ChoiceAdvice): Generator<string> {
  for (const loss of losses) {
    const heading = `${showPosition(loss)}: ${showVisits(loss)}, and costs ${showPoints(loss.cost)}`;
    const shown = loss.options
      .toSorted((a, b) => b.worth - a.worth)
      .filter(({ best, habit }, rank) => rank < MOST_OPTIONS || best > 0 || habit === 1);
    const worths = shown.map(showOption);
    const left = loss.options.length - shown.length;
    yield* prose(heading, String, 2);
    yield* prose(
      `Worth: ${worths.join(", ")}${left > 0 ? `, and ${left} more` : ""}`,
      colours.dim,
      4,
    );
  }
}
