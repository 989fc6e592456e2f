import type { OptionWorth, Question } from "./question.js";

export interface JudgedQuestion {
  readonly question: Question;
  readonly worths: readonly OptionWorth[];
}

export interface ReviewedPick
  extends Pick<Question, "round" | "fighter" | "side" | "kind" | "subject"> {
  /** The names of the option that was taken, and of one that is worth most. */
  readonly pick: string;
  readonly best: string;
  /** The score that the picker's side could expect after the pick, and how far short of the best that is. */
  readonly worth: number;
  readonly cost: number;
}

/**
 * How a side came by its score: `start - cost + otherCost + luck`. Luck is all that the picks' worths
 * did not foresee: the dice, and how secret or random picks fell.
 */
export interface Review {
  /** The side that was played by hand, or the first if both were. */
  readonly side: 1 | 2;
  /** What best play scores on average. */
  readonly start: number;
  /** What this side's picks cost it, and what another person's picks cost them. */
  readonly cost: number;
  readonly otherCost: number;
  readonly luck: number;
  /** The result: 1 for a win, 0 for a loss, or a half. */
  readonly score: number;
  readonly picks: readonly ReviewedPick[];
}

interface Played {
  readonly side: 1 | 2;
  /** The first side's score, and how closely it and each worth are known. */
  readonly best: { readonly score: number; readonly tolerance: number };
  readonly winner: 1 | 2 | null;
  readonly judged: readonly JudgedQuestion[];
  /** For each question, the index of the option that was taken. */
  readonly options: readonly number[];
}

export function reviewOf({ side, best, winner, judged, options }: Played): Review {
  const picks = judged.map((it, index) => reviewPick(it, options[index], best.tolerance));
  const costTo = (whom: number): number =>
    picks.reduce((sum, pick) => sum + (pick.side === whom ? pick.cost : 0), 0);
  const start = side === 1 ? best.score : 1 - best.score;
  const [cost, otherCost] = [costTo(side), costTo(3 - side)];
  const score = winner === null ? 0.5 : Number(winner === side);
  return { side, start, cost, otherCost, luck: score - start + cost - otherCost, score, picks };
}

function reviewPick(
  { question, worths }: JudgedQuestion,
  option: number,
  tolerance: number,
): ReviewedPick {
  const { round, fighter, side, kind, subject, options } = question;
  const best = worths.reduce((top, { mix }, at) => (mix > worths[top].mix ? at : top), 0);
  const { worth } = worths[option];
  const loss = worths[best].worth - worth;
  // Either worth may be out by the tolerance, so a smaller loss may be none at all.
  const cost = loss > 2 * tolerance ? loss : 0;
  const names = { pick: options[option].name, best: options[cost > 0 ? best : option].name };
  return { round, fighter, side, kind, subject, ...names, worth, cost };
}
