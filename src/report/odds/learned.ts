import type { LearnedOdds } from "../../analysis/odds/learned.js";
import type { Odds } from "../../analysis/odds/odds.js";
import { counted } from "../../core/text.js";
import { type Block, blocks, prose } from "../parts/blocks.js";
import { withError } from "../parts/figures.js";
import { its, withVerb } from "../parts/sides.js";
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
    keepers.length === 2
      ? "Both sides keep their habits"
      : `${withVerb(keepers[0] ?? "", "keeps")} ${its(keepers[0] ?? "")} habit`;
  const tell = learned.exploitable ? tellSelfPlay : tellFloor;
  return blocks(
    prose(
      "text",
      keepers.length > 0 && `${kept}, since ${practice} did no better beyond the error.`,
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
  const { learns, habitScore, habitUncertainty } = learned;
  const score = unitsOf(null).tell(learns[0] ? habitScore : 1 - habitScore, habitUncertainty);
  return `By habit ${sides[learns[0] ? 0 : 1]} would score ${score}.`;
}

/** Where one side learns against a fixed play. */
function tellFloor(odds: Odds, learned: LearnedOdds, practice: string): string {
  const { sides, aim, score } = odds;
  const side = learned.learns[0] ? 0 : 1;
  const { tell, wants } = unitsOf(aim?.formula ?? null);
  const bound = `is a ${aim && wants[side] === "lower" ? "ceiling" : "floor"} for what good players get against this opponent.`;
  if (learned.keepsHabit[side]) {
    return `${aim ? "The aim's mean" : "That score"} ${bound}`;
  }
  const figures = aim
    ? `${tell(aim.mean ?? score, aim.uncertainty)}, and by habit ${byHabit(odds, learned)}`
    : tell(side === 0 ? score : 1 - score);
  return `After ${practice} ${subjectOf(odds, sides[side])} ${figures}. That ${bound}`;
}

function tellSelfPlay(odds: Odds, learned: LearnedOdds, practice: string): string {
  const { sides, aim } = odds;
  const { cell, gap } = unitsOf(aim?.formula ?? null);
  const [first, second] = learned.exploitable?.map(gap) ?? [];
  const { note } = cell(0, learned.exploitableUncertainty ?? 0);
  const gains = withError(`${first} against ${sides[0]}, and ${second} against ${sides[1]}`, note);
  return `With both by habit, ${subjectOf(odds, sides[0])} ${byHabit(odds, learned)}. After ${practice}, a fresh learner gains ${gains}. A better player could gain more.`;
}

function subjectOf({ aim }: Odds, side: string): string {
  return aim ? `\`${unitsOf(aim.formula).name}\` averages` : withVerb(side, "scores");
}

function byHabit({ aim }: Odds, { habitAim, habitScore, habitUncertainty }: LearnedOdds): string {
  return unitsOf(aim?.formula ?? null).tell(
    habitAim?.mean ?? habitScore,
    habitAim?.uncertainty ?? habitUncertainty,
  );
}
