import type { Value } from "../core/events.js";
import { fold } from "../core/names.js";
import { rowsCalled, writeRowList } from "../rules/cells/row-cell.js";
import type {
  Dice,
  Fighter,
  Rulebook,
  Sheet,
  SheetRules,
  Stat,
  StatValue,
} from "../rules/model.js";
import {
  isRow,
  isRowList,
  NOBODY,
  sheetNameOf,
  type Table,
  type ValueType,
} from "../rules/program.js";
import { refuseUncounted } from "../rules/script/lints/counts.js";
import { meanOfDice } from "./dice/mean.js";

/** A cell that lists words or rows. Only rows have counts. */
interface ListCell {
  readonly items: readonly number[];
  readonly counts: readonly number[];
  readonly size: number;
  /** By item, for a list in which items are often sought. */
  positions?: Int32Array;
  /** By another list: the code of this one followed by the other's further items. */
  readonly joins: number[];
}

/** Turns the words, rows, lists and dice of one rulebook into numbers, which are all that a fight holds. */
export class Codec {
  readonly dice: Dice[] = [];
  private readonly means: number[] = [];
  private readonly lists: ListCell[] = [];
  private readonly rulebook: Rulebook;
  private readonly wordCodes: Map<string, number>;
  private readonly listCodes: Map<string, number> = new Map();
  private readonly encodedSheets: WeakMap<Sheet, Float64Array[]> = new WeakMap();
  private readonly rowTables: Map<SheetRules, Table> = new Map();
  private readonly diceCodes: Map<string, number> = new Map();

  constructor(rulebook: Rulebook) {
    this.rulebook = rulebook;
    this.wordCodes = new Map(rulebook.words.map((word, code) => [fold(word), code]));
  }

  /** The fighters' stats, one fighter after another. */
  stats(fighters: readonly Fighter[]): Float64Array {
    // A side may give a fighter counts that the roster does not.
    refuseUncounted(this.rulebook, fighters);
    const width = this.rulebook.stats.length;
    const values = new Float64Array(fighters.length * width);
    fighters.forEach(({ stats }, fighter) => {
      for (let stat = 0; stat < width; stat++) {
        values[fighter * width + stat] = this.encode(stats[stat], this.rulebook.stats[stat]);
      }
    });
    return values;
  }

  /**
   * The columns of all the sheets, to be shared and not changed. Row `r` is at `r + 1`. The place
   * of `NOBODY` holds a copy of the first row, so that reading a cell early can never fail.
   */
  columns(sheets: readonly Sheet[]): Float64Array[] {
    return sheets.flatMap((sheet, index) => {
      const rows = [sheet.rows[0], ...sheet.rows];
      const columns =
        this.encodedSheets.get(sheet) ??
        this.rulebook.sheets[index].stats.map((stat, at) =>
          Float64Array.from(rows, ({ stats }) => this.encode(stats[at], stat)),
        );
      this.encodedSheets.set(sheet, columns);
      return columns;
    });
  }

  /** Where a sheet's stat is among `columns`. */
  columnOf(sheet: number, stat: number): number {
    return this.rulebook.sheets
      .slice(0, sheet)
      .reduce((sum, { stats }) => sum + stats.length, stat);
  }

  word(text: string): number {
    return this.wordCodes.get(fold(text)) ?? -1;
  }

  /** The row of this name, or `NOBODY`. */
  row(sheet: SheetRules, name: string): number {
    return rowsCalled(sheet, name)[0] ?? NOBODY;
  }

  /** The rows that scripts name, by their words. */
  rowsByWord(sheet: SheetRules): Table {
    const table = this.rowTables.get(sheet) ?? {
      entries: new Map(
        this.rulebook.namedRows
          .filter((named) => named.sheet === sheet.name)
          .map(({ name }) => [this.word(name), this.row(sheet, name)]),
      ),
      fallback: NOBODY,
    };
    this.rowTables.set(sheet, table);
    return table;
  }

  /** The sheet of a row, or of a list of rows. */
  sheetOf(type: ValueType): SheetRules {
    const { sheets } = this.rulebook;
    return sheets[sheets.findIndex(({ name }) => name === sheetNameOf(type))];
  }

  has(list: number, word: number): number {
    return Number(this.lists[list].items.includes(word));
  }

  listLength(list: number): number {
    return this.lists[list].items.length;
  }

  listItem(list: number, index: number): number {
    return this.lists[list].items[index] ?? NOBODY;
  }

  /** The count that the cell gives at this position, or 0 where it has none. */
  listCount(list: number, position: number): number {
    return this.lists[list].counts[position] ?? 0;
  }

  /** Below 0 where the cell lacks the item. */
  listPosition(list: number, item: number): number {
    const { positions, items } = this.lists[list];
    return positions ? (positions[item] ?? -1) : items.indexOf(item);
  }

  listSize(list: number): number {
    return this.lists[list].size;
  }

  /** The items of one list, and then those of another that it lacks. */
  listJoined(list: number, other: number): number {
    const { joins, items } = this.lists[list];
    joins[other] ??= this.list([...new Set([...items, ...this.lists[other].items])], []);
    return joins[other];
  }

  /** A list of these rows, which must be in the sheet's order, that finds each at once. */
  indexedList(rows: readonly number[]): number {
    const code = this.list(rows, []);
    const positions = new Int32Array(Math.max(...rows) + 1).fill(-1);
    for (const [position, row] of rows.entries()) {
      positions[row] = position;
    }
    this.lists[code].positions = positions;
    return code;
  }

  list(items: readonly number[], counts: readonly number[]): number {
    const size = counts.reduce((sum, count) => sum + count, 0);
    const cell = { items, counts, size, positions: undefined, joins: [] };
    return enrol(this.listCodes, this.lists, `${items} ${counts}`, cell);
  }

  diceMean(dice: number): number {
    this.means[dice] ??= meanOfDice(this.dice[dice]);
    return this.means[dice];
  }

  /** `names` are those of the fighters in the fight. */
  decode(value: number, type: ValueType, names: readonly string[]): Value {
    if (isRow(type)) {
      return this.sheetOf(type).rowNames[value] ?? "nobody";
    }
    if (isRowList(type)) {
      return this.decodeRows(value, type, this.lists[value].counts);
    }
    switch (type) {
      case "boolean":
        return value !== 0;
      case "word":
        return this.rulebook.words[value];
      case "words":
        return this.lists[value].items.map((word) => this.rulebook.words[word]).join(", ");
      case "fighter":
        return names[value] ?? "nobody";
      default:
        // Adding zero turns a negative zero into a plain one.
        return value + 0;
    }
  }

  /** A list of rows that now has these counts, by position in `counted`. Those at 0 are left out. */
  decodeRows(
    list: number,
    type: ValueType,
    counts: ArrayLike<number>,
    counted: number = list,
  ): string {
    const { rowNames } = this.sheetOf(type);
    const rows = this.lists[this.listJoined(list, counted)].items.map((row) => ({
      name: rowNames[row],
      count: counts[this.listPosition(counted, row)],
    }));
    return writeRowList({ rows: rows.filter(({ count }) => count > 0) }, ", ");
  }

  decodeField(value: number, field: number, names: readonly string[]): Value {
    return this.rulebook.stats[field]?.type === "dice"
      ? this.dice[value].text
      : this.decode(value, this.rulebook.fields[field].type, names);
  }

  private encode(value: StatValue, { sheet }: Stat): number {
    if (typeof value === "number" || typeof value === "boolean") {
      return Number(value);
    }
    if (typeof value === "string") {
      return sheet ? this.row(sheet, value) : this.word(value);
    }
    if ("terms" in value) {
      return enrol(this.diceCodes, this.dice, value.text, value);
    }
    const names = "rows" in value ? value.rows.map(({ name }) => name) : value;
    const items = names.map((name) => (sheet ? this.row(sheet, name) : this.word(name)));
    const counts = "rows" in value ? value.rows.map(({ count }) => count) : [];
    return this.list(items, counts);
  }
}

/** The index of the item with this key, which is added to `items` if the key is new. */
export function enrol<Key, Item>(
  codes: Map<Key, number>,
  items: Item[],
  key: Key,
  item: Item,
): number {
  let code = codes.get(key);
  if (code === undefined) {
    code = items.push(item) - 1;
    codes.set(key, code);
  }
  return code;
}
