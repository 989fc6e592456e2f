import type { Problem } from "../../core/error.js";
import { didYouMean, fold } from "../../core/names.js";
import { counted, listed, quote, shortList } from "../../core/text.js";
import { cellText, isBlank, plainText, type Row } from "../../table/table.js";
import { writeStatValue } from "../cells/cell.js";
import { isPlaceholder } from "../cells/notes.js";
import type { Reading } from "../cells/reading.js";
import { type CellLiberty, StatColumn } from "../cells/stat-column.js";
import { cleanName } from "../fighter-names.js";
import { lineToExtend } from "../layout/header-advice.js";
import { listsHeading } from "../layout/headings.js";
import type { Layout } from "../layout/layout.js";
import { nounOf, type RowsSpec } from "../layout/spec.js";
import { type Shift, shiftFinder } from "../layout/split-values.js";
import { LIMITS } from "../limits.js";
import type { Fighter, StatValue } from "../model.js";

/** Why a row cannot be used. */
export interface RowFault {
  /** It follows a count of such rows, as in "3 with no name". */
  readonly reason: string;
  readonly problems: readonly Problem[];
}

/** Where it has a fault, only its name is of use. */
export interface ReadRow {
  readonly row: number;
  readonly fighter: Fighter;
  readonly fault: RowFault | null;
}

interface CellFault {
  readonly column: number;
  readonly problem: string;
}

/** After this many bad cells, a bad row reports only its first, and gets no suggestions. */
const MOST_EXPLAINED = 200;
const MOST_NOTES = 100;

const LIBERTY_NOTICES: Record<CellLiberty, (text: string, value: string) => string> = {
  placeholder: (text) => `Read ${text} as a blank`,
  note: (text, value) => `Read ${text} as ${value}`,
  range: (text) => `Read ${text} as a range, with each whole number in it as likely`,
  thousands: (text, value) => `Read ${text} as ${value}, going by the other cells' decimal mark`,
};

export class RowReader {
  private readonly layout: Layout;
  private readonly spec: RowsSpec;
  private readonly columns: readonly StatColumn[];
  private readonly shiftIn: (cells: Row) => Shift | null;
  private readonly classes: Map<string, number> = new Map();
  private readonly liberties: Map<CellLiberty, { first: string; others: number }> = new Map();
  /** Each different note that was dropped, by its text without figures. */
  private readonly notes: Map<string, string> = new Map();
  private badCells: number = 0;

  constructor(layout: Layout, spec: RowsSpec) {
    const { table, header, rows, numeric, decimals } = layout;
    this.layout = layout;
    this.spec = spec;
    this.columns = spec.stats.map((stat, index) => {
      const column = header.stats[index] ?? -1;
      const cells = (): Row => rows.map((row) => table.rows[row][column]);
      return new StatColumn(stat, (text) => decimals.markFor(index, text), cells, {
        blanks: spec.blanks,
        ignoresNotes: listsHeading(spec.ignoreNotes, plainText(table.headings[column])),
      });
    });
    const body = rows.map((row) => table.rows[row]);
    this.shiftIn = table.sideways
      ? () => null
      : shiftFinder(table.raw, body, table.headings.length, { used: header.used, numeric });
    spec.classes.forEach(({ name, aliases }, index) => {
      for (const spelling of [...aliases, name ?? ""]) {
        this.classes.set(fold(spelling), index).set(spelling, index);
      }
    });
  }

  read(row: number): ReadRow {
    const { table, header } = this.layout;
    const cells = table.rows[row];
    const thorough = this.badCells < MOST_EXPLAINED;
    const faults: CellFault[] = [];
    const take = <Value>(column: number, reading: Reading<Value>, otherwise: Value): Value => {
      if ("value" in reading) {
        return reading.value;
      }
      faults.push({ column, problem: reading.problem });
      return otherwise;
    };
    const fighter: Fighter = {
      name: take(header.name[0], this.readName(joined(cells, header.name)), ""),
      class:
        header.class.length === 0
          ? 0
          : take(header.class[0], this.readClass(joined(cells, header.class), thorough), 0),
      stats: header.stats.map((column, stat) =>
        thorough || faults.length === 0
          ? take(column ?? -1, this.readStat(row, stat, thorough), 0)
          : 0,
      ),
    };
    this.badCells += faults.length;
    return { row, fighter, fault: this.faultOf(row, fighter.name, faults) };
  }

  /** One line for each kind of cell that was not read as it stands. */
  notices(): string[] {
    const notes = listed([...this.notes.values()].map(quote), "and");
    return Array.from(this.liberties, ([liberty, { first, others }]) => {
      const rest = others === 0 ? "" : `, and ${counted(others, "other cell")} likewise`;
      const dropped = liberty === "note" && this.notes.size > 1 ? ` The notes are ${notes}.` : "";
      return `${first}${rest}.${dropped}`;
    });
  }

  private faultOf(row: number, name: string, faults: CellFault[]): RowFault | null {
    const { table, header } = this.layout;
    const cells = table.rows[row];
    const shift = this.shiftIn(cells);
    const otherHeader = this.layout.strays.get(row);
    if (shift === null && faults.length === 0 && otherHeader === undefined) {
      return null;
    }
    const place = `${table.sideways ? "Column" : "Row"} ${table.rowLabel(row)}`;
    const who = name === "" ? place : `${place} (${quote(name)})`;
    const at = (column: number, message: string): Problem => ({
      message,
      position: table.position(row, column),
    });
    if (otherHeader === table.headerRow) {
      const message = `${who} stands above the header. Move it below, or if it is no ${nounOf(this.spec)}, ${lineToExtend(this.spec, "ignoreRows", [name])}`;
      return { reason: "above the header", problems: [at(header.name[0], message)] };
    }
    if (otherHeader !== undefined) {
      const message =
        otherHeader === row
          ? `${who} looks like the header of another table. Give it the same headings as the first, or move that table to a sheet of its own.`
          : `${who} is under the headings of ${table.rowWord} ${table.rowLabel(otherHeader)}, which are not those of the first table.`;
      return { reason: "in another table", problems: [at(header.name[0], message)] };
    }
    if (shift) {
      const problems = [at(shift.column, `${who} ${shift.problem}`)];
      return { reason: "with too many cells", problems };
    }
    const filled = header.used.filter((column) => !isBlank(cells[column]));
    if (faults.length > 1 && filled.length === 1) {
      const blanks = faults.map(({ column }) => this.heading(column));
      const message =
        `${place} holds only ${quote(plainText(cells[filled[0]]))}. If it is one of the ${nounOf(this.spec)}s, ` +
        `fill in ${shortList(blanks, "and")}. If it is a heading or a note, remove it.`;
      return { reason: "with only a title or a note", problems: [at(faults[0].column, message)] };
    }
    return {
      reason:
        name === "" ? "with no name" : `whose ${this.heading(faults[0].column)} cannot be used`,
      problems: faults
        .sort((a, b) => a.column - b.column)
        .map(({ column, problem }) =>
          at(column, `${who}, ${table.columnWord} ${this.heading(column)}: ${problem}`),
        ),
    };
  }

  private readName(cell: Reading<string>): Reading<string> {
    if ("problem" in cell) {
      return cell;
    }
    const name = cleanName(cell.value);
    if (name === "") {
      const { rowWord } = this.layout.table;
      return {
        problem: `It is blank. Name the ${nounOf(this.spec)}, or remove the ${rowWord} if it is a note.`,
      };
    }
    return name.length > LIMITS.nameLength
      ? { problem: `${quote(name)} is too long: the limit is ${LIMITS.nameLength} characters.` }
      : { value: name };
  }

  private readClass(cell: Reading<string>, suggest: boolean): Reading<number> {
    if ("problem" in cell) {
      return cell;
    }
    const text = cell.value;
    const value = this.classes.get(text) ?? this.classes.get(fold(text));
    if (value !== undefined) {
      return { value };
    }
    const names = this.spec.classes.map(({ name }) => name ?? "");
    return {
      problem:
        text === ""
          ? `It is blank. Write ${shortList(names)}.`
          : `${quote(text)} is not ${shortList(names)}.${suggest ? didYouMean(text, names) : ""}`,
    };
  }

  private readStat(row: number, stat: number, suggest: boolean): Reading<StatValue> {
    const { table, header } = this.layout;
    const column = header.stats[stat] ?? -1;
    const cell = table.rows[row][column] ?? "";
    const reading = this.columns[stat].read(cell, suggest);
    if (reading.note && "problem" in reading) {
      const line = lineToExtend(this.spec, "ignoreNotes", [this.heading(column)]);
      return { problem: `${reading.problem} If the notes here are only remarks, ${line}` };
    }
    if (reading.note && this.notes.size < MOST_NOTES) {
      const kind = reading.note.toLowerCase().replace(/[-+\s]*(?:\d*d)?\d+\s*/g, "");
      this.notes.set(kind, this.notes.get(kind) ?? reading.note);
    }
    if (reading.liberty && "value" in reading) {
      const seen = this.liberties.get(reading.liberty);
      if (seen) {
        seen.others++;
      } else {
        const text = `${quote(plainText(cell))} (${table.rowWord} ${table.rowLabel(row)}, ${this.heading(column)})`;
        const first = LIBERTY_NOTICES[reading.liberty](text, writeStatValue(reading.value));
        this.liberties.set(reading.liberty, { first, others: 0 });
      }
    }
    return reading;
  }

  private heading(column: number): string {
    const { table } = this.layout;
    return cleanName(cellText(table.headings[column])) || table.columnLabel(column);
  }
}

/** The cells of several columns with a space between them, leaving out the blanks. */
function joined(cells: Row, columns: readonly number[]): Reading<string> {
  const parts: string[] = [];
  for (const column of columns) {
    const cell = cells[column];
    if (cell && typeof cell === "object") {
      return cell;
    }
    const text = plainText(cell);
    if (text !== "" && (columns.length === 1 || !isPlaceholder(text))) {
      parts.push(text);
    }
  }
  return { value: parts.join(" ") };
}
