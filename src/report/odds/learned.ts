import type { LearnedOdds } from "../../analysis/odds/learned.js";
import type { Odds } from "../../analysis/odds/odds.js";
import { counted } from "../../core/text.js";
import { type Block, blocks, prose } from "../parts/blocks.js";
import { percentInWords, plusOrMinus, points, showError, withError } from "../parts/figures.js";
import { opening } from "../parts/sides.js";

/** Where a fresh learner gains more than this, the figures should not be leant on. */
const UNSETTLED = 0.05;

/** What practice gained, and how far that can be trusted. It takes the sides' short names. */
export function learnedBlocks(odds: Odds): Block[] {
  const { learned, sides } = odds;
  if (!learned) {
    return [];
  }
  const practice = `${counted(learned.fights, "fight")} of practice`;
  const keepers = sides.filter((_, side) => learned.keepsHabit[side]);
  const kept =
    keepers.length === 2 ? "Both sides keep their habits" : `${keepers[0]} keeps its habit`;
  const isUnsettled = learned.exploitable?.some((gain) => gain > UNSETTLED);
  return blocks(
    prose(
      "text",
      keepers.length > 0 && opening(`${kept}, since ${practice} did no better beyond the error.`),
      learned.exploitable
        ? tellSelfPlay(odds, learned, practice)
        : tellFloor(odds, learned, practice),
    ),
    isUnsettled &&
      prose("caution", "So this match is not settled. A larger budget of practice may settle it."),
  );
}

/** Where one side learns against a fixed play. */
function tellFloor(odds: Odds, learned: LearnedOdds, practice: string): string {
  const side = learned.learns[0] ? 0 : 1;
  const own = (score: number): string => percentInWords(side === 0 ? score : 1 - score);
  const floor = "is a floor for what good players get against this opponent.";
  const byHabit = withError(own(learned.habitScore), showError(learned.habitUncertainty));
  return learned.keepsHabit[side]
    ? `Its score ${floor}`
    : `By habit ${odds.sides[side]} scores ${byHabit}, and after ${practice} ${own(odds.score)}. That ${floor}`;
}

function tellSelfPlay({ sides }: Odds, learned: LearnedOdds, practice: string): string {
  const { habitScore, habitUncertainty, exploitable, exploitableUncertainty } = learned;
  const [first, second] = exploitable?.map(points) ?? [];
  const byHabit = withError(percentInWords(habitScore), showError(habitUncertainty));
  const error = exploitableUncertainty ? ` (${plusOrMinus(exploitableUncertainty)})` : "";
  return `With both by habit, ${sides[0]} scores ${byHabit}. After ${practice}, a fresh learner gains ${first} against ${sides[0]}, and ${second} against ${sides[1]}${error}. A better player could gain more.`;
}
