import { type Problem, WhoWinsError } from "../../core/error.js";
import { didYouMean, fold } from "../../core/names.js";
import { quote } from "../../core/text.js";
import { badFile, type Cell, cellText, isBlank, type Table, trimmed } from "../../table/table.js";
import { cleanName } from "../fighter-names.js";
import { LIMITS } from "../limits.js";
import type { Fighter, Roster, Rulebook, StatValue } from "../model.js";
import { choices, type Reading, readStatValue } from "./cell.js";
import { Decimals } from "./decimals.js";
import { type Header, ignoredColumns, readHeader } from "./header.js";
import { fighterRows, overflowAt } from "./rows.js";

const MOST_PROBLEMS = 20;

/** Where everything stands in a roster's table. */
export interface Layout {
  readonly header: Header;
  /** The table's row for each fighter. */
  readonly rows: readonly number[];
  readonly decimals: Decimals;
  readonly notices: readonly string[];
}

export function readLayout(table: Table, rulebook: Rulebook): Layout {
  const header = readHeader(table, rulebook);
  const { rows, notices } = fighterRows(table, header);
  if (rows.length === 0) {
    throw badFile(table.file, "has no fighters. Write one in each row below the header.");
  }
  return {
    header,
    rows,
    decimals: new Decimals(table, header, rulebook.stats),
    notices: [...table.notices, ...ignoredColumns(table, header, rulebook), ...notices],
  };
}

/** Checks every cell. A problem's position is its row and column in the table. */
export function readRoster(table: Table, rulebook: Rulebook): Roster {
  const layout = readLayout(table, rulebook);
  const reader = new FighterReader(table, rulebook, layout);
  const fighters: Fighter[] = [];
  for (const row of layout.rows) {
    fighters.push(reader.read(row));
    if (reader.problems.length > MOST_PROBLEMS) {
      const more = { message: `These are the first ${MOST_PROBLEMS} problems. There are more.` };
      throw new WhoWinsError("roster", [...reader.problems.slice(0, MOST_PROBLEMS), more]);
    }
  }
  if (reader.problems.length > 0) {
    throw new WhoWinsError("roster", reader.problems);
  }
  return { file: table.file, fighters, notices: layout.notices };
}

class FighterReader {
  readonly problems: Problem[] = [];
  private readonly table: Table;
  private readonly rulebook: Rulebook;
  private readonly layout: Layout;
  private readonly narrowest: number;
  private readonly classes: Map<string, number> = new Map();
  private readonly rowOfName: Map<string, number> = new Map();

  constructor(table: Table, rulebook: Rulebook, layout: Layout) {
    this.table = table;
    this.rulebook = rulebook;
    this.layout = layout;
    this.narrowest = layout.rows.reduce(
      (least, row) => Math.min(least, table.rows[row].length),
      Infinity,
    );
    rulebook.classes.forEach(({ name, aliases }, index) => {
      for (const spelling of [...aliases, name ?? ""]) {
        this.classes.set(fold(spelling), index).set(spelling, index);
      }
    });
  }

  /** Where it adds to `problems`, the fighter that it gives is of no use. */
  read(row: number): Fighter {
    const { header } = this.layout;
    const cells = this.table.rows[row];
    const faults: { column: number; problem: string }[] = [];
    const take = <Value>(
      column: number,
      read: (cell: string | number) => Reading<Value>,
      otherwise: Value,
    ): Value => {
      const cell: Cell = cells[column] ?? "";
      const reading = typeof cell === "object" ? cell : read(cell);
      if ("value" in reading) {
        return reading.value;
      }
      faults.push({ column, problem: reading.problem });
      return otherwise;
    };
    const fighter: Fighter = {
      name: take(header.name, (cell) => this.readName(String(cell), row), ""),
      class:
        header.class === null ? 0 : take(header.class, (cell) => this.readClass(String(cell)), 0),
      stats: header.stats.map((column, stat) =>
        take(column ?? -1, (cell) => this.readStat(stat, cell), 0),
      ),
    };
    const who = fighter.name === "" ? `Row ${row + 1}` : `Row ${row + 1} (${quote(fighter.name)})`;
    const overflow = overflowAt(this.table, header, cells, this.narrowest);
    if (overflow !== null) {
      this.report(row, overflow, `${who} ${this.tooManyCells(cells.length)}`);
    } else if (
      faults.length > 1 &&
      header.used.filter((column) => !isBlank(cells[column])).length === 1
    ) {
      const blanks = faults.map(({ column }) => this.heading(column));
      const column = header.used.find((each) => !isBlank(cells[each])) ?? 0;
      const text = quote(trimmed(cellText(cells[column])));
      this.report(
        row,
        faults[0].column,
        `Row ${row + 1} holds only ${text}. If it is a fighter, fill in ${choices(blanks, "and")}. If it is a heading or a note, remove it.`,
      );
    } else {
      for (const { column, problem } of faults.sort((a, b) => a.column - b.column)) {
        this.report(row, column, `${who}, column ${this.heading(column)}: ${problem}`);
      }
    }
    return fighter;
  }

  private readName(text: string, row: number): Reading<string> {
    const name = cleanName(text);
    if (name === "") {
      return { problem: "It is blank. Name the fighter, or remove the row if it is a note." };
    }
    if (name.length > LIMITS.nameLength) {
      return {
        problem: `${quote(name)} is too long: the limit is ${LIMITS.nameLength} characters.`,
      };
    }
    const earlier = this.rowOfName.get(name);
    if (earlier !== undefined) {
      return {
        problem: `${quote(name)} is already the name in row ${earlier + 1}. Each name must differ.`,
      };
    }
    this.rowOfName.set(name, row);
    return { value: name };
  }

  private readClass(cell: string): Reading<number> {
    const value = this.classes.get(cell) ?? this.classes.get(fold(trimmed(cell)));
    if (value !== undefined) {
      return { value };
    }
    const names = this.rulebook.classes.map(({ name }) => name ?? "");
    return {
      problem: isBlank(cell)
        ? `It is blank. Write ${choices(names)}.`
        : `${quote(trimmed(cell))} is not ${choices(names)}.${didYouMean(cell, names)}`,
    };
  }

  private readStat(index: number, cell: string | number): Reading<StatValue> {
    const decimal = typeof cell === "number" ? "." : this.layout.decimals.markFor(index, cell);
    return readStatValue(this.rulebook.stats[index], String(cell), decimal);
  }

  private tooManyCells(count: number): string {
    const width = this.table.rows[this.layout.header.row].length;
    const example = this.table.separator === "," ? ', as in "1,200"' : "";
    return (
      `has ${count} cells, and the header has ${width}, so its values may be in the wrong columns. ` +
      `A value that contains the separator needs quotes${example}, and a column needs a heading.`
    );
  }

  private heading(column: number): string {
    return cleanName(cellText(this.table.rows[this.layout.header.row][column]));
  }

  private report(row: number, column: number, message: string): void {
    this.problems.push({
      message,
      position: { file: this.table.file, line: row + 1, column: column + 1 },
    });
  }
}
