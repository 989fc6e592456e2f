import { isByHabit, type Play, type Plays } from "../../core/play.js";

const MANNERS: Readonly<Record<Play, string>> = {
  habit: "by habit",
  random: "at random",
  best: "as well as can be",
  learned: "as learned in practice",
  me: "by hand",
};

/** How the choices are made. Null where that is by habit, which goes without saying. */
export function tellPlay(plays: Plays, [first, second]: readonly string[]): string | null {
  if (isByHabit(plays)) {
    return null;
  }
  return plays[0] === plays[1]
    ? `Both sides play ${MANNERS[plays[0]]}.`
    : `${first} plays ${MANNERS[plays[0]]}, and ${second} ${MANNERS[plays[1]]}.`;
}
