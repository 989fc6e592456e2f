import { readStart, rowNamesIn, rowsCalled } from "../cells/row-cell.js";
import type { Fighter, Game, Rulebook, StatValue } from "../model.js";

/** Indexes into a game's sheets, and into that sheet's rows and stats. */
export interface CellTarget {
  readonly sheet: number;
  readonly row: number;
  readonly stat: number;
}

export interface SheetEdit extends CellTarget {
  readonly to: StatValue;
}

/** As `--set` takes it: `weapons.Club.might`. */
export function cellName({ sheets }: Rulebook, { sheet, row, stat }: CellTarget): string {
  const { name, rowNames, stats } = sheets[sheet];
  return `${name}.${rowNames[row]}.${stats[stat].name}`;
}

export function cellValue({ sheets }: Game, { sheet, row, stat }: CellTarget): StatValue {
  return sheets[sheet].rows[row].stats[stat];
}

/** A new game with these cells changed, in order. */
export function withCells(game: Game, edits: readonly SheetEdit[]): Game {
  const sheets = game.sheets.map((sheet, index) => {
    const own = edits.filter((edit) => edit.sheet === index);
    if (own.length === 0) {
      return sheet;
    }
    const rows = [...sheet.rows];
    for (const { row, stat, to } of own) {
      rows[row] = { ...rows[row], stats: rows[row].stats.with(stat, to) };
    }
    return { ...sheet, rows };
  });
  return { ...game, sheets };
}

/** The rows of a sheet that a fighter's own cells name. */
export function rowsHeldBy(rulebook: Rulebook, { stats }: Fighter, sheet: number): number[] {
  const rules = rulebook.sheets[sheet];
  return stats
    .flatMap((value, stat) => (rulebook.stats[stat].sheet === rules ? rowNamesIn(value) : []))
    .flatMap((name) => rowsCalled(rules, name));
}

/** The rows of a sheet that a script or a pile's `start` names. No fight can read any but these and those held. */
export function rowsNamedByRules(
  { sheets, namedRows, pileStarts }: Rulebook,
  sheet: number,
): number[] {
  const rules = sheets[sheet];
  const isOwn = (it: { sheet: string }): boolean => it.sheet === rules.name;
  const started = pileStarts.filter(isOwn).flatMap(({ text }) => readStart(rules, text).rows);
  return [...namedRows.filter(isOwn), ...started].flatMap(({ name }) => rowsCalled(rules, name));
}

/** Whether a fight that has this fighter in it may read the cell. */
export function mayRead(rulebook: Rulebook, fighter: Fighter, { sheet, row }: CellTarget): boolean {
  return (
    rowsHeldBy(rulebook, fighter, sheet).includes(row) ||
    rowsNamedByRules(rulebook, sheet).includes(row)
  );
}
