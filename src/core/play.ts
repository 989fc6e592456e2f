import { refusal } from "./arguments.js";
import { WhoWinsError } from "./error.js";
import { didYouMean } from "./names.js";
import { listed, quote } from "./text.js";

/** How a side makes its choices. With `me`, a person makes them. */
export type Play = "habit" | "random" | "best" | "learned" | "me";

export type Plays = readonly [first: Play, second: Play];

export interface PlayOptions {
  /** For both sides, or for each: `"best"`, `"best,habit"` or `["best", "habit"]`. Default: `habit`. */
  readonly play?: string | Plays;
}

export const BY_HABIT: Plays = ["habit", "habit"];
/** Those that need no person. */
export const AUTOMATIC_PLAYS: readonly Play[] = ["habit", "random", "best", "learned"];
export const ALL_PLAYS: readonly Play[] = [...AUTOMATIC_PLAYS, "me"];

/** The plays of a question that no person takes part in. */
export function playsOf({ play }: PlayOptions): Plays {
  const plays = readPlays(play, AUTOMATIC_PLAYS);
  if (plays.includes("me")) {
    throw new WhoWinsError(
      "input",
      'The play "me" is for one fight that you play yourself: "whowins fight", or fightByHand in the library. Here a play is habit, random, best or learned.',
    );
  }
  return plays;
}

/** Reads any play, `me` too. A mistake is answered with those that are `offered`. */
export function readPlays(play: PlayOptions["play"], offered: readonly Play[]): Plays {
  if ((play ?? null) === null) {
    return BY_HABIT;
  }
  // PowerShell turns an unquoted `best,habit` into `best habit`.
  const words = typeof play === "string" ? play.trim().split(/\s*,\s*|\s+/) : play;
  if (!Array.isArray(words) || words.length < 1 || words.length > 2) {
    throw refusal("The play", 'one for both sides, or one for each, as in "best,habit"', play);
  }
  const [first, second = first] = words.map((word) => {
    const known = ALL_PLAYS.find((it) => it === String(word).toLowerCase());
    if (!known) {
      throw new WhoWinsError(
        "input",
        `A play is ${listed(offered, "or")}, not ${quote(String(word))}.${didYouMean(String(word), offered)}`,
      );
    }
    return known;
  });
  if (hasBestPlay([first, second]) && hasLearnedPlay([first, second])) {
    throw new WhoWinsError(
      "input",
      'The play "learned" cannot meet "best", which is worked out only against a play that is known beforehand. Use "best" for both sides, or "learned" for both.',
    );
  }
  return [first, second];
}

export function isByHabit(plays: Plays = BY_HABIT): boolean {
  return plays[0] === "habit" && plays[1] === "habit";
}

export function hasBestPlay(plays: Plays = BY_HABIT): boolean {
  return plays.includes("best");
}

export function hasLearnedPlay(plays: Plays = BY_HABIT): boolean {
  return plays.includes("learned");
}

/** As `--play` takes them. */
export function writePlays([first, second]: Plays): string {
  return first === second ? first : `${first},${second}`;
}

/** `met` is whether a side that does not play by habit ever had several options. */
export function playNotices(plays: Plays | undefined, met: boolean): string[] {
  if (!plays || isByHabit(plays) || met) {
    return [];
  }
  const habitual = plays.indexOf("habit");
  const who =
    habitual < 0
      ? "Neither side meets a"
      : `The ${habitual === 0 ? "second" : "first"} side meets no`;
  return [
    `${who} choice, so the play ${quote(writePlays(plays))} changes nothing. A choice is a choose(...), chooseBoth(...) or useAbility() with more than one option.`,
  ];
}
