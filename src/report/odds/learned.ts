import type { Estimate } from "../../analysis/assess/estimate.js";
import type { LearnedOdds } from "../../analysis/odds/learned.js";
import type { Odds } from "../../analysis/odds/odds.js";
import { counted } from "../../core/text.js";
import { type Block, blocks, prose } from "../parts/blocks.js";
import { withError } from "../parts/figures.js";
import { opening } from "../parts/sides.js";
import { unitsOf } from "../parts/units.js";

/** Where a fresh learner gains more of the score than this, the figures should not be leant on. */
const UNSETTLED = 0.05;

/** What practice gained, and how far that can be trusted. It takes the sides' short names. */
export function learnedBlocks(odds: Odds): Block[] {
  const { learned, sides, aim } = odds;
  if (!learned) {
    return [];
  }
  const practice = `${counted(learned.fights, "fight")} of practice`;
  const keepers = sides.filter((_, side) => learned.keepsHabit[side]);
  const kept =
    keepers.length === 2 ? "Both sides keep their habits" : `${keepers[0]} keeps its habit`;
  const tell = learned.exploitable ? tellSelfPlay : tellFloor;
  return blocks(
    prose(
      "text",
      keepers.length > 0 && opening(`${kept}, since ${practice} did no better beyond the error.`),
      tell(odds, learned, practice),
    ),
    !aim &&
      learned.exploitable?.some((gain) => gain > UNSETTLED) &&
      prose("caution", "So this match is not settled. A larger budget of practice may settle it."),
  );
}

/** To follow who wins, where one side has learned to play for the score. */
export function tellByHabit({ learned, sides, aim }: Odds): string | null {
  if (!learned || learned.exploitable || learned.keepsHabit.includes(true) || aim) {
    return null;
  }
  const side = learned.learns[0] ? 0 : 1;
  const { inWords, error } = unitsOf(false);
  const score = inWords(side === 0 ? learned.habitScore : 1 - learned.habitScore);
  return `By habit ${sides[side]} would score ${withError(score, error(learned.habitUncertainty))}.`;
}

/** Where one side learns against a fixed play. */
function tellFloor(odds: Odds, learned: LearnedOdds, practice: string): string {
  const { sides, aim } = odds;
  const side = learned.learns[0] ? 0 : 1;
  const { inWords, error } = unitsOf(aim !== null);
  const own = (value: number): string => inWords(side === 0 || aim ? value : 1 - value);
  const bound = `is a ${aim && side === 1 ? "ceiling" : "floor"} for what good players get against this opponent.`;
  if (learned.keepsHabit[side]) {
    return `${aim ? "The aim's mean" : "Its score"} ${bound}`;
  }
  const { value, uncertainty } = byHabit(learned);
  const before = aim ? `, and by habit ${withError(own(value), error(uncertainty))}` : "";
  return `After ${practice} ${subjectOf(odds, sides[side])} ${own(aim?.mean ?? odds.score)}${before}. That ${bound}`;
}

function tellSelfPlay(odds: Odds, learned: LearnedOdds, practice: string): string {
  const { sides, aim } = odds;
  const { inWords, gap, error } = unitsOf(aim !== null);
  const habit = byHabit(learned);
  const before = withError(inWords(habit.value), error(habit.uncertainty));
  const [first, second] = learned.exploitable?.map(gap) ?? [];
  const doubt = error(learned.exploitableUncertainty ?? 0);
  const gains = `${first} against ${sides[0]}, and ${second} against ${sides[1]}`;
  return `With both by habit, ${subjectOf(odds, sides[0])} ${before}. After ${practice}, a fresh learner gains ${gains}${doubt && ` (${doubt})`}. A better player could gain more.`;
}

function subjectOf({ aim }: Odds, side: string): string {
  return aim ? "the aim averages" : `${side} scores`;
}

function byHabit({ habitAim, habitScore, habitUncertainty }: LearnedOdds): Estimate {
  return {
    value: habitAim?.mean ?? habitScore,
    uncertainty: habitAim?.uncertainty ?? habitUncertainty,
  };
}
