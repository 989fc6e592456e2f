import type { MatchOdds } from "../analysis/odds/odds.js";
import { isByHabit, type Play, type Plays } from "../core/play.js";
import { percent } from "./figures.js";

const MANNERS: Readonly<Record<Play, string>> = {
  habit: "by habit",
  random: "at random",
  best: "as well as can be",
  me: "by hand",
};

/** How the choices are made. Null where that is by habit, which goes without saying. */
function tellPlay(plays: Plays, [first, second]: readonly string[]): string | null {
  if (isByHabit(plays)) {
    return null;
  }
  return plays[0] === plays[1]
    ? `Both sides play ${MANNERS[plays[0]]}.`
    : `${first} plays ${MANNERS[plays[0]]}, and ${second} ${MANNERS[plays[1]]}.`;
}

/** The same for a match, with the score where it is not just the chance of winning. */
export function tellPlayAndScore({ play, sides, score, first }: MatchOdds): string | null {
  const told = tellPlay(play, sides);
  return told && percent(score) !== percent(first)
    ? `${told} ${sides[0]} scores ${percent(score)}, with a half for each fight that nobody wins.`
    : told;
}

export function tellTournamentPlay(plays: Plays): string | null {
  return tellPlay(plays, ["Whoever is listed first", "the other"]);
}
