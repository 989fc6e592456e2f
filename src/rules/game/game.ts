import { checkObject, refusal } from "../../core/arguments.js";
import { WhoWinsError } from "../../core/error.js";
import { grouped, quote } from "../../core/text.js";
import { LIMITS } from "../limits.js";
import type { Fighter, Game, Roster, Rulebook, SheetRules, Stat, StatValue } from "../model.js";
import { linkSheets } from "../roster/link-sheets.js";
import { checkRulebook } from "../rulebook-argument.js";
import { refuseUncounted } from "../script/lints/counts.js";
import { checkSummonable } from "./summons.js";

export interface GameOptions {
  /** Replaces the rulebook's cap. Null is no cap. */
  readonly rounds?: number | null;
}

/** Joins a rulebook to a roster that was read with it. */
export function createGame(rulebook: Rulebook, roster: Roster, options: GameOptions = {}): Game {
  checkRulebook(rulebook);
  if (!Array.isArray(roster?.fighters) || !roster.readWith) {
    throw refusal("The roster", "what parseRoster returns", roster);
  }
  checkObject(options, "The options");
  const { fighters, leftOut, sheets, readWith } = roster;
  const all = [...fighters, ...leftOut.namedOnly];
  const { rounds = rulebook.rounds } = options;
  if (rounds !== null && !(Number.isInteger(rounds) && rounds >= 1 && rounds <= LIMITS.rounds)) {
    throw new WhoWinsError(
      "input",
      `The cap on rounds is a whole number from 1 to ${grouped(LIMITS.rounds)}, not ${quote(String(rounds))}.`,
    );
  }
  if (!fitsRules(all, readWith, rulebook)) {
    throw new WhoWinsError(
      "input",
      "This roster was read with other rules. Read it again with these.",
    );
  }
  const constants = rulebook.constants.map(({ value }) => value);
  const linked = linkSheets(rulebook, sheets);
  refuseUncounted(rulebook, all);
  const { notices } = rulebook;
  const game = { rulebook: linked, fighters, leftOut, sheets, constants, rounds, notices };
  checkSummonable(game);
  return game;
}

export function checkGame(game: Game): void {
  if (!game?.rulebook || !game.fighters) {
    throw new WhoWinsError("input", "A game is what createGame or builtinGame returns.");
  }
}

/**
 * A fighter holds its stats and its class by position. So other rules can play a roster only if
 * each position means the same to them, and they allow the value that is there.
 */
function fitsRules(fighters: readonly Fighter[], read: Rulebook, rulebook: Rulebook): boolean {
  const { stats, classes } = rulebook;
  return (
    columnsOfSheets(read.sheets) === columnsOfSheets(rulebook.sheets) &&
    stats.every((stat, at) => isSameStat(stat, read.stats[at])) &&
    fighters.every(
      (fighter) =>
        fighter.stats.length === stats.length &&
        fighter.class < classes.length &&
        classes[fighter.class].name === read.classes[fighter.class]?.name &&
        (read.stats === stats || stats.every((stat, at) => allows(stat, fighter.stats[at]))),
    )
  );
}

function isSameStat(stat: Stat, other: Stat | undefined): boolean {
  const kind = ({ type, sheet }: Stat): string =>
    type === "integer" ? "number" : (sheet?.name ?? "") + type;
  const isNamedAlike = [stat.name, ...stat.aliases].includes(other?.name ?? "");
  return other !== undefined && isNamedAlike && kind(stat) === kind(other);
}

function allows({ type, min, max, words, sheet }: Stat, value: StatValue): boolean {
  if (typeof value === "number") {
    return value >= min && value <= max && (type !== "integer" || Number.isInteger(value));
  }
  const chosen = [value].flat().filter((each) => typeof each === "string");
  return sheet !== undefined || chosen.every((word) => words.includes(word));
}

function columnsOfSheets(sheets: readonly SheetRules[]): string {
  return JSON.stringify(
    sheets.map(({ name, stats }) => [
      name,
      stats.map((stat) => [stat.name, stat.type, stat.words]),
    ]),
  );
}
