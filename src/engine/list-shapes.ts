import { WhoWinsError } from "../core/error.js";
import { grouped, quote } from "../core/text.js";
import { rowNamesIn } from "../rules/cells/row-cell.js";
import { rowsHeldBy, rowsNamedByRules } from "../rules/game/sheet-cells.js";
import { LIMITS } from "../rules/limits.js";
import type { CardList, Fighter, Rulebook } from "../rules/model.js";
import { sheetNameOf } from "../rules/program.js";

/** How much room compiled code must make for some fighters' lists. */
export interface ListShapes {
  /** By stat: the most rows that any of them lists in it. */
  readonly longest: readonly number[];
  /** By sheet: the rows that can come into a pile, in order. A large sheet costs only what is used of it. */
  readonly inPlay: readonly (readonly number[])[];
}

export function listShapesOf(rulebook: Rulebook, fighters: readonly Fighter[]): ListShapes {
  const { stats, sheets, cardLists, fields } = rulebook;
  return {
    longest: stats.map(({ type }, stat) =>
      type === "rows"
        ? fighters.reduce((most, it) => Math.max(most, rowNamesIn(it.stats[stat]).length), 0)
        : 0,
    ),
    inPlay: sheets.map(({ name }, sheet) => {
      const list = cardLists.find(({ field }) => sheetNameOf(fields[field].type) === name);
      return list ? rowsInPlay(rulebook, fighters, sheet, list) : [];
    }),
  };
}

function rowsInPlay(
  rulebook: Rulebook,
  fighters: readonly Fighter[],
  sheet: number,
  { at }: CardList,
): number[] {
  const held = fighters.flatMap((fighter) => rowsHeldBy(rulebook, fighter, sheet));
  const rows = [...new Set([...held, ...rowsNamedByRules(rulebook, sheet)])];
  if (rows.length > LIMITS.pileRows) {
    const message = `Piles can hold up to ${grouped(LIMITS.pileRows)} different rows of a sheet, and these fighters bring ${grouped(rows.length)} of ${quote(rulebook.sheets[sheet].name)}. Ask about fewer fighters at once.`;
    throw new WhoWinsError("limit", [{ message, position: at }]);
  }
  // A run of fields cannot be empty.
  return rows.length > 0 ? rows.sort((a, b) => a - b) : [0];
}
