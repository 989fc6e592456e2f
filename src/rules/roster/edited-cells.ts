import { plainText } from "../../table/table.js";
import type { CellEdit } from "../../table/text/write.js";
import { numberIn } from "../cells/notes.js";
import { restyled } from "../cells/restyle.js";
import { readRowList, writeRowList } from "../cells/row-cell.js";
import type { RowsSpec } from "../layout/spec.js";
import type { RowList, SheetRules, StatValue } from "../model.js";
import type { ReadTable } from "./read.js";

export interface StatEdit {
  /** The row's name. */
  readonly name: string;
  /** An index into the table's stats. */
  readonly stat: number;
  readonly to: StatValue;
}

/**
 * The cells that make these edits, each in the style that it had and with its note. A stat that has
 * no column gains one, which is blank for the other rows. With `explicit`, a number
 * shows its decimal mark beyond doubt.
 */
export function editedCells(
  { layout, good, namedOnly }: ReadTable,
  { stats }: RowsSpec,
  edits: readonly StatEdit[],
  explicit: boolean,
): CellEdit[] {
  const { table, header, repeatedHeaders, decimals } = layout;
  const rows = new Map([...good, ...namedOnly].map(({ fighter, row }) => [fighter.name, row]));
  const columns = [...header.stats];
  const headers = [table.headerRow, ...repeatedHeaders].filter((row) => row >= 0);
  let free = table.rows
    .slice(Math.max(0, table.headerRow))
    .reduce((widest, row) => Math.max(widest, row.length), 0);
  return edits.flatMap(({ name, stat, to }) => {
    const row = rows.get(name);
    if (row === undefined) {
      return [];
    }
    const added = columns[stat] === null ? headers : [];
    const column = columns[stat] ?? free++;
    columns[stat] = column;
    const whole = plainText(table.rows[row][column]);
    const { sheet } = stats[stat];
    const old = typeof to === "number" ? numberIn(whole) : whole;
    const decimal = table.raw.separator === null ? "." : decimals.markToWrite(stat, old);
    const text =
      sheet && typeof to === "object" && "rows" in to
        ? restyledList(sheet, to, old)
        : restyled(to, { old, decimal, explicit }) + whole.slice(old.length);
    return [
      ...added.map((at) => ({ ...table.place(at, column), text: stats[stat].name })),
      { ...table.place(row, column), text },
    ];
  });
}

/** A list with the separator that the cell had, and each item that has not changed as it was written. */
function restyledList(sheet: SheetRules, { rows }: RowList, old: string): string {
  const separator = /[,;]?\r?\n|[,;] ?/.exec(old)?.[0] ?? "; ";
  const spellings = new Map(
    old.split(/[,;\r\n]/).flatMap((item) => {
      const read = readRowList(sheet, item, false);
      return "value" in read ? [[writeRowList(read.value, ""), item.trim()]] : [];
    }),
  );
  const items = rows.map((row) => writeRowList({ rows: [row] }, ""));
  return items.map((item) => spellings.get(item) ?? item).join(separator);
}
