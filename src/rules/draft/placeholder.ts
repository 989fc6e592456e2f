import type { Rulebook } from "../model.js";

/** Rulebooks that users keep have these very words, by which `madeUpTurn` knows them. */
const COMMENT = "# PLACEHOLDER: this turn is made up";
const SCRIPT =
  /^turn:\|?ifchance\(75%\)\{foe\.[^-]+-=(?:\d+|max\(1,(?:round\()?[\p{L}\p{M}\p{N}]+\)\)?)\}$/u;

/** A turn that stands in for the game's own, so that a new rulebook gives an answer at once. */
export function placeholderLines(health: string, blow: string): string[] {
  return [
    `${COMMENT}, so that there is an answer at once. Replace it with yours.`,
    "turn: |",
    `  if chance(75%) { foe.${health} -= ${blow} }`,
  ];
}

/**
 * What every answer says first while a drafted turn is in use, and otherwise null. Changing the
 * turn ends it, and so does deleting its comment, for a game whose turn is just that.
 */
export function madeUpTurn({ text }: Pick<Rulebook, "text">): string | null {
  if (!text.includes(COMMENT)) {
    return null;
  }
  // Each key of the rulebook starts a line. Spaces and comments are no change to the turn.
  const keys = text.replace(/#.*/g, "").split(/[\r\n](?=\S)/);
  return keys.some((key) => SCRIPT.test(key.replace(/\s/g, "")))
    ? "The turn is made up, so this says nothing about your game yet. Replace the PLACEHOLDER turn in the rulebook with your own."
    : null;
}
