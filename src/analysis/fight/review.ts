import type { Rulebook } from "../../rules/model.js";
import type { Guide } from "./guide.js";
import { ownResult } from "./own-result.js";
import type { OptionWorth, Question } from "./question.js";

export interface JudgedQuestion {
  readonly question: Question;
  /** As the first side's results. */
  readonly worths: readonly OptionWorth[];
}

export interface ReviewedPick
  extends Pick<Question, "round" | "fighter" | "side" | "kind" | "subject"> {
  /** The names of the option that was taken, and of one that is worth most. */
  readonly pick: string;
  readonly best: string;
  /** The score or aim that the picker's side could expect after the pick, and how far short of the best that is. */
  readonly worth: number;
  readonly cost: number;
  /** Of a cost that was sampled, at 95%. */
  readonly uncertainty?: number;
}

/**
 * How a side came by its score: `start - cost + otherCost + luck`. Luck is all that the picks' worths
 * did not foresee: the dice, and how secret or random picks fell. Under an aim it is the aim that
 * is accounted for, and for the second side, which wants it low, the three changes count the other way.
 */
export interface Review {
  /** The side that was played by hand, or the first if both were. */
  readonly side: 1 | 2;
  /** What good play gets on average. */
  readonly start: number;
  /** What this side's picks cost it, and what another person's picks cost them. */
  readonly cost: number;
  readonly otherCost: number;
  readonly luck: number;
  /** The result: 1 for a win, 0 for a loss, or a half. */
  readonly score: number;
  /** What the aim came to. Null without one. */
  readonly aim: number | null;
  /** Whether the figures come from learned play, and not from best play. */
  readonly estimated: boolean;
  readonly picks: readonly ReviewedPick[];
}

interface Played {
  readonly rulebook: Rulebook;
  readonly side: 1 | 2;
  readonly guide: Guide;
  readonly estimated: boolean;
  readonly winner: 1 | 2 | null;
  readonly aim: number | undefined;
  readonly judged: readonly JudgedQuestion[];
  /** For each question, the index of the option that was taken. */
  readonly options: readonly number[];
}

export function reviewOf(played: Played): Review {
  const { rulebook, side, guide, estimated, winner, aim, judged, options } = played;
  const picks = judged.map((it, index) => reviewPick(it, options[index], played));
  const costTo = (whom: number): number =>
    picks.reduce((sum, pick) => sum + (pick.side === whom ? pick.cost : 0), 0);
  const start = ownResult(rulebook, side - 1, guide.start);
  const [cost, otherCost] = [costTo(side), costTo(3 - side)];
  const score = winner === null ? 0.5 : Number(winner === side);
  const change = (aim ?? score) - start;
  const luck = (aim !== undefined && side === 2 ? -change : change) + cost - otherCost;
  return { side, start, cost, otherCost, luck, score, aim: aim ?? null, estimated, picks };
}

function reviewPick(
  { question, worths }: JudgedQuestion,
  option: number,
  { rulebook, guide }: Played,
): ReviewedPick {
  const { round, fighter, side, kind, subject, options } = question;
  const best = likeliestOf(worths);
  const [worth, most] = [option, best].map((at) => worths[at].worth);
  const loss = side === 1 ? most - worth : worth - most;
  const cost = loss > guide.tolerance ? loss : 0;
  const uncertainty = Math.hypot(...[option, best].map((at) => worths[at].uncertainty ?? 0));
  const names = { pick: options[option].name, best: options[cost > 0 ? best : option].name };
  return {
    round,
    fighter,
    side,
    kind,
    subject,
    ...names,
    worth: ownResult(rulebook, side - 1, worth),
    cost,
    ...(cost > 0 && uncertainty > 0 && { uncertainty }),
  };
}

/** The index of the option that good play takes most often. */
export function likeliestOf(worths: readonly OptionWorth[]): number {
  return worths.reduce((top, { mix }, at) => (mix > worths[top].mix ? at : top), 0);
}
