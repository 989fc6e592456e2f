import { WhoWinsError } from "../core/error.js";
import { grouped, quote } from "../core/text.js";
import { readRowList, rowsCalled } from "../rules/cells/row-cell.js";
import { LIMITS } from "../rules/limits.js";
import type {
  CardList,
  Fighter,
  RowList,
  Rulebook,
  SheetRules,
  StatValue,
} from "../rules/model.js";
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
        ? fighters.reduce((most, it) => Math.max(most, namesIn(it.stats[stat]).length), 0)
        : 0,
    ),
    inPlay: sheets.map((sheet) => {
      const list = cardLists.find(({ field }) => sheetNameOf(fields[field].type) === sheet.name);
      return list ? rowsInPlay(rulebook, fighters, sheet, list) : [];
    }),
  };
}

/** A pile's `start`, which was checked when its sheet was read. */
export function readStart(sheet: SheetRules, text: string): RowList {
  const reading = readRowList(sheet, text, false);
  return "value" in reading ? reading.value : { rows: [] };
}

/** A script can come by a row only from a fighter's cell, a pile's `start`, or its name. */
function rowsInPlay(
  { stats, pileStarts, namedRows }: Rulebook,
  fighters: readonly Fighter[],
  sheet: SheetRules,
  { at }: CardList,
): number[] {
  const isOwn = (it: { sheet: string }): boolean => it.sheet === sheet.name;
  const values = [
    ...stats.flatMap((stat, index) =>
      stat.sheet?.name === sheet.name ? fighters.map((it) => it.stats[index]) : [],
    ),
    ...pileStarts.filter(isOwn).map(({ text }) => readStart(sheet, text)),
    ...namedRows.filter(isOwn).map(({ name }) => name),
  ];
  const names = new Set(values.flatMap(namesIn));
  const rows = [...new Set([...names].flatMap((name) => rowsCalled(sheet, name)[0] ?? []))];
  if (rows.length > LIMITS.pileRows) {
    const message = `Piles can hold up to ${grouped(LIMITS.pileRows)} different rows of a sheet, and these fighters bring ${grouped(rows.length)} of ${quote(sheet.name)}. Ask about fewer fighters at once.`;
    throw new WhoWinsError("limit", [{ message, position: at }]);
  }
  // A run of fields cannot be empty.
  return rows.length > 0 ? rows.sort((a, b) => a - b) : [0];
}

function namesIn(value: StatValue): string[] {
  if (typeof value === "object") {
    return "rows" in value ? value.rows.map(({ name }) => name) : [];
  }
  return typeof value === "string" ? [value] : [];
}
