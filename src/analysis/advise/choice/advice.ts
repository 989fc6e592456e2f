import type { ChoiceKind } from "../../../core/events.js";
import type { AdvisedPosition, PolicyTable } from "./policy.js";
import type { Positions } from "./positions.js";
import type { Quantity } from "./quantities.js";
import type { RuleWords } from "./rule-words.js";

/** What holds of a choice's options in every position that any picks can lead to. Only best play can tell. */
export interface OptionVerdicts {
  /** False if all the options are always worth the same. */
  readonly matters: boolean;
  /** The options that are worse than the best wherever the pick matters. */
  readonly neverBest: readonly string[];
  /** The options that lose nothing if they are picked whenever they are offered. */
  readonly alwaysBest: readonly string[];
}

/** How a side does. Its score is 1 for a win, and a half for a fight that nobody wins. */
export interface SideScore {
  readonly score: number;
  readonly wins: number;
  /** The mean of the aim, which the first side wants high and the second low. Null without one, or where no fight ends. */
  readonly aim: number | null;
  /** Of the aim if there is one, and else of the score. It covers a sampled figure's 95% interval, and is otherwise 0. */
  readonly uncertainty: number;
}

/** Its score is with this rule alone pasted in, and the side playing by habit. It is never worse than the habit's. */
export interface RuleOfThumb extends RuleWords, SideScore {}

export interface ChoiceAdvice extends OptionVerdicts {
  readonly kind: ChoiceKind;
  /** The question or the list, and the habit, as the rules write them. */
  readonly subject: string;
  readonly habit: string | null;
  readonly line: number;
  /** All that there are, or under learned play, those that some fights came to. */
  readonly positions: number;
  /** With good play at this choice alone, and the habit at the others. */
  readonly alone: SideScore;
  readonly rule: RuleOfThumb;
  /** Names in a calling script that differ between the positions, and that a habit here cannot read. */
  readonly unreadable: readonly string[];
  /** Where the habit loses most, by its visits times its cost. The visits are the habit's. */
  readonly losses: readonly AdvisedPosition[];
  /** The likeliest positions at which best play mixes its picks. The visits are best play's. */
  readonly mixes: readonly AdvisedPosition[];
  /** Null unless it was asked for. */
  readonly policy: PolicyTable | null;
}

export interface SideAdvice {
  readonly side: 1 | 2;
  readonly name: string;
  /** With the advice's `play`, best or learned. */
  readonly best: SideScore;
  readonly habit: SideScore;
  readonly random: SideScore;
  /** With all its rules of thumb pasted in. */
  readonly rules: SideScore;
  /** Where the advice is against best play, and the other side has choices: if it kept to its habit. */
  readonly againstHabit: { readonly best: SideScore; readonly habit: SideScore } | null;
  readonly choices: readonly ChoiceAdvice[];
}

export const POSITIONS_SHOWN = 5;

/** What is said of a choice under any play. */
export function describeChoice(
  { site, count }: Positions,
  quantities: readonly Quantity[],
): Pick<ChoiceAdvice, "kind" | "subject" | "habit" | "line" | "positions" | "unreadable"> {
  return {
    kind: site.kind,
    subject: site.subject,
    habit: site.habit,
    line: site.at.line,
    positions: count,
    unreadable: quantities.flatMap(({ name, isCallers }) => (isCallers ? name : [])),
  };
}
