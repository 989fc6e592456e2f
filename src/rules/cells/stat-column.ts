import { fold } from "../../core/names.js";
import { counted, quote } from "../../core/text.js";
import { type Cell, plainText, type Row } from "../../table/table.js";
import type { Stat, StatValue } from "../model.js";
import { allowed, readStatValue } from "./cell.js";
import { diceRange } from "./dice.js";
import { isPlaceholder, type NotedValue, withoutNote } from "./notes.js";
import { type DecimalMark, readings } from "./number.js";
import type { Reading } from "./reading.js";

/** Each way to read a cell other than as it stands. The user is told of each. */
export type CellLiberty = "placeholder" | "note" | "range" | "thousands";

export type CellReading = Reading<StatValue> & {
  readonly liberty?: CellLiberty;
  /** What followed the value. With a problem, it is a note that might change the value. */
  readonly note?: string;
};

/** What the rulebook says of one column's cells. */
export interface ColumnOptions {
  readonly blanks?: readonly string[];
  readonly ignoresNotes?: boolean;
}

const OTHER_DICE =
  " Dice that explode are written d6!, the best three of four 4d6kh3, and two rolls 2d6.";

export function holdsNumbers({ type }: Stat): boolean {
  return type === "integer" || type === "number" || type === "dice";
}

/** Where fractions are allowed, only the other cells can have made 1125 of `1.125`. */
function libertyIn({ type }: Stat, text: string, value: StatValue): CellLiberty | null {
  if (type === "dice") {
    return diceRange(text) ? "range" : null;
  }
  const mayBeLess =
    type === "number" &&
    /[.,]\d{3}/.test(text) &&
    Object.values(readings(text)).some(
      (other) => other !== null && Math.abs(other) < Math.abs(Number(value)),
    );
  return mayBeLess ? "thousands" : null;
}

/** Reads one stat's cells as people write them, with dashes for blanks and notes after numbers. */
export class StatColumn {
  private readonly stat: Stat;
  private readonly markFor: (text: string) => DecimalMark | null;
  private readonly cells: () => Row;
  private readonly options: ColumnOptions;
  private readonly ownWords: readonly string[];
  private readonly notes: Map<string, NotedValue | null> = new Map();
  private ticks: boolean | undefined;
  private units: ReadonlyMap<string, number> | undefined;

  constructor(
    stat: Stat,
    markFor: (text: string) => DecimalMark | null,
    cells: () => Row,
    options: ColumnOptions = {},
  ) {
    this.stat = stat;
    this.markFor = markFor;
    this.cells = cells;
    this.options = options;
    this.ownWords = [stat.name, ...stat.aliases].flatMap((name) => name.toLowerCase().split(" "));
  }

  /** Without `suggest`, no time is spent on finding the words nearest to a wrong one. */
  read(cell: Cell, suggest: boolean): CellReading {
    const { stat } = this;
    if (typeof cell === "number") {
      return readStatValue(stat, String(cell), ".", suggest);
    }
    const text = plainText(cell);
    if (this.options.blanks?.some((blank) => fold(blank) === fold(text))) {
      return readStatValue(stat, "");
    }
    if (typeof cell === "object") {
      return cell;
    }
    if (stat.type === "boolean" && fold(text) === "x" && this.hasTicks()) {
      return {
        problem: `${quote(text)} may mean no, since other cells have ticks. Write yes or no.`,
      };
    }
    const placeholder = isPlaceholder(text);
    // A dash may be a value in its own right: no, none, or one of the stat's words.
    const plain = this.readValue(text, suggest && !placeholder);
    if ("value" in plain) {
      const liberty = libertyIn(stat, text, plain.value);
      return liberty ? { ...plain, liberty } : plain;
    }
    if (placeholder) {
      const blank = readStatValue(stat, "");
      return "value" in blank
        ? { ...blank, liberty: "placeholder" }
        : {
            problem: `${quote(text)} is a blank, and there is no default. Write ${allowed(stat)}.`,
          };
    }
    const noted = holdsNumbers(stat) ? this.noted(text) : null;
    if (!noted) {
      return plain;
    }
    const reading = this.readValue(noted.value, false);
    if ("problem" in reading) {
      return { problem: `In ${quote(text)}, ${reading.problem}` };
    }
    const { note, unit, isHarmless } = noted;
    if (!isHarmless && !this.options.ignoresNotes) {
      const how = stat.type === "dice" ? OTHER_DICE : " Write the number that it comes to.";
      return { problem: `In ${quote(text)}, ${quote(note)} may change the value.${how}`, note };
    }
    return this.unitProblem(text, unit) ?? { ...reading, liberty: "note", note };
  }

  private readValue(text: string, suggest: boolean): Reading<StatValue> {
    return readStatValue(this.stat, text, this.markFor(text), suggest);
  }

  /** A long column repeats a few texts, so each is parted once. */
  private noted(text: string): NotedValue | null {
    if (!this.notes.has(text)) {
      this.notes.set(text, withoutNote(this.stat.type, text, this.ownWords));
    }
    return this.notes.get(text) ?? null;
  }

  /** A cross alone is a tick, and beside ticks it is their opposite. */
  private hasTicks(): boolean {
    this.ticks ??= this.cells().some((cell) => /^[✓✔]$/i.test(plainText(cell)));
    return this.ticks;
  }

  /** Only the column's commonest unit can be dropped: `8 oz` is not more than `2 lb`. */
  private unitProblem(text: string, unit: string | null): { problem: string } | null {
    if (unit === null) {
      return null;
    }
    this.units ??= this.countUnits();
    const own = this.units.get(unit) ?? 0;
    for (const [other, count] of this.units) {
      if (other !== unit && count >= own) {
        const rest = `${counted(count, "other cell is", "other cells are")} in ${other}`;
        return {
          problem: `${quote(text)} is in ${unit}, and ${rest}. Write them all in one unit.`,
        };
      }
    }
    return null;
  }

  private countUnits(): Map<string, number> {
    const units = new Map<string, number>();
    for (const cell of this.cells()) {
      const unit = this.noted(plainText(cell))?.unit;
      if (unit) {
        units.set(unit, (units.get(unit) ?? 0) + 1);
      }
    }
    return units;
  }
}
