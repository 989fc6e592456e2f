import { type Problem, WhoWinsError } from "../core/error.js";
import { didYouMean, fold } from "../core/names.js";
import { counted, listed, printable, quote, shortList } from "../core/text.js";
import { trimmed } from "../table/table.js";
import { LIMITS } from "./limits.js";
import type { BadRow, Fighter, Game } from "./model.js";
import { NameIndex } from "./name-index.js";

type Named = Pick<Fighter, "name">;

const indexes: WeakMap<readonly Named[], NameIndex> = new WeakMap();
const joined: WeakMap<Game, readonly Fighter[]> = new WeakMap();

/** A name as the game keeps it: on one line, with composed accents and no control characters. */
export function cleanName(text: string): string {
  return printable(trimmed(text).replace(/\s+/g, " ")).normalize("NFC");
}

/**
 * The row with exactly this name, or else the one that differs only in case or spacing. If that row
 * was left out as bad, its problems are thrown.
 */
export function findFighter(game: Game, text: string): number | undefined {
  const fighters = allFighters(game);
  const name = cleanName(text);
  const exact = indexOf(fighters).exact(name);
  if (exact !== undefined) {
    return exact;
  }
  const badRows = name === "" ? [] : game.leftOut.badRows;
  const bad = indexOf(badRows)
    .near(name)
    .map((row) => badRows[row]);
  const exactlyBad = bad.filter((row) => row.name === name);
  const good = indexOf(fighters).near(name);
  if (exactlyBad.length > 0 || (good.length === 0 && bad.length > 0)) {
    throw new WhoWinsError("roster", firstProblems(exactlyBad.length > 0 ? exactlyBad : bad));
  }
  if (good.length + bad.length > 1) {
    const names = [...good.map((row) => fighters[row]), ...bad]
      .slice(0, 3)
      .map((row) => quote(row.name));
    throw new WhoWinsError(
      "input",
      `${quote(name)} could be ${listed(names, "or")}. Write it exactly.`,
    );
  }
  return good[0];
}

export function unknownFighter(game: Game, text: string): WhoWinsError {
  const { fighters, leftOut } = game;
  const missing = `No fighter is called ${quote(text.trim())}`;
  const key = fold(cleanName(text));
  const other = leftOut.otherSheets.find(({ names }) => names.some((name) => fold(name) === key));
  if (other) {
    return new WhoWinsError(
      "input",
      `${missing} in this sheet, but the sheet ${quote(other.sheet)} has one. Choose it with ${sheetFlag(other.sheet)}.`,
    );
  }
  const names = fighters.map(({ name }) => name);
  const all = [...allFighters(game), ...leftOut.badRows].map(({ name }) => name).filter(Boolean);
  const hint = didYouMean(text, all) || ` The roster has ${shortList(names, "and")}.`;
  return new WhoWinsError("input", `${missing}.${hint}`);
}

/** The option that chooses a sheet, ready to type. */
export function sheetFlag(sheet: string): string {
  return `--sheet ${/^[\p{L}\p{N}_]+$/u.test(sheet) ? sheet : quote(sheet)}`;
}

/** The whole roster, and then the rows that play only when they are named. A member's `row` is an index here. */
export function allFighters(game: Game): readonly Fighter[] {
  const { fighters, leftOut } = game;
  if (leftOut.namedOnly.length === 0) {
    return fighters;
  }
  const all = joined.get(game) ?? [...fighters, ...leftOut.namedOnly];
  joined.set(game, all);
  return all;
}

/** An answer about the whole roster would mislead if it had a row too few, or one too many. */
export function checkWholeRoster({ leftOut }: Pick<Game, "leftOut">): void {
  const { badRows, skipBadRows, doubts, otherSheets } = leftOut;
  if (badRows.length > 0 && !skipBadRows) {
    const message =
      `This needs the whole roster, and ${counted(badRows.length, "row")} cannot be used. ` +
      "To go on with the rest, add --skip-bad-rows, or skipBadRows: true under the rulebook's roster key.";
    throw new WhoWinsError("roster", [...firstProblems(badRows), { message }]);
  }
  if (doubts.length > 0) {
    const message = "This needs the whole roster. To go on without such rows, add --skip-bad-rows.";
    throw new WhoWinsError("roster", [...doubts, { message }]);
  }
  if (otherSheets.length > 0) {
    const names = otherSheets.map(({ sheet }) => quote(sheet));
    throw new WhoWinsError(
      "roster",
      `This needs the whole roster, and there are other fighters in ${listed(names, "and")}. ` +
        "Say which sheet is the roster with --sheet, or with `sheet:` under the rulebook's roster key.",
    );
  }
}

/** As many of these rows' problems as are worth reading at once. */
export function firstProblems(rows: readonly BadRow[]): Problem[] {
  // The rows of a repeated name share one problem.
  const problems = [...new Set(rows.flatMap((row) => row.problems))].sort(
    (a, b) => (a.position?.line ?? 0) - (b.position?.line ?? 0),
  );
  const more = { message: `These are the first ${LIMITS.problems} problems. There are more.` };
  return problems.length > LIMITS.problems
    ? [...problems.slice(0, LIMITS.problems), more]
    : problems;
}

/** An edit renames nobody, so the edited roster need not be indexed again. */
export function shareNames(original: readonly Fighter[], edited: readonly Fighter[]): void {
  indexes.set(edited, indexOf(original));
}

function indexOf(rows: readonly Named[]): NameIndex {
  let index = indexes.get(rows);
  if (!index) {
    index = new NameIndex(rows.map(({ name }) => name));
    indexes.set(rows, index);
  }
  return index;
}
