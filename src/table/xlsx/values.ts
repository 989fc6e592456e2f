import { unguarded } from "../csv-syntax.js";
import { type Cell, checkCount } from "../table.js";
import type { Archive } from "./archive.js";
import { readXml } from "./xml.js";

/** What a sheet's cells need from the rest of the workbook. */
export interface Lookups {
  readonly strings: readonly string[];
  /** By style: whether it shows a number as a date or a time. */
  readonly dateStyles: readonly boolean[];
  /** A program that cannot calculate stores 0 for each formula, and asks for that to be redone. */
  readonly uncalculated: boolean;
}

/** A cell as the sheet stores it. */
export interface StoredCell {
  type: string;
  style: number;
  formula: boolean;
  value: string | null;
}

/** Gathers a string from its differently styled runs, without any guide to its pronunciation. */
export class RichText {
  private text: string = "";
  private beforeGuide: string = "";

  open(tag: string): void {
    if (tag === "rPh") {
      this.beforeGuide = this.text;
    }
  }

  close(tag: string, text: string): void {
    if (tag === "t") {
      this.text += text;
    } else if (tag === "rPh") {
      this.text = this.beforeGuide;
    }
  }

  take(): string {
    const whole = this.text;
    this.text = "";
    return unguarded(
      whole.replace(/_x([\da-f]{4})_/gi, (_, unit: string) =>
        String.fromCharCode(Number.parseInt(unit, 16)),
      ),
    );
  }
}

export function readStrings(archive: Archive, path: string): string[] {
  const strings: string[] = [];
  const rich = new RichText();
  readXml(archive, path, {
    open: (tag) => rich.open(tag),
    close(tag, text): void {
      rich.close(tag, text);
      if (tag === "si") {
        checkCount(archive.file, "cells", strings.push(rich.take()));
      }
    },
  });
  return strings;
}

/** The numbers of the formats that every spreadsheet knows to be dates or times. */
const DATE_FORMATS: readonly (readonly [from: number, to: number])[] = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
];

export function readDateStyles(archive: Archive, path: string): boolean[] {
  const custom = new Map<number, boolean>();
  const styles: boolean[] = [];
  let inCellStyles = false;
  readXml(archive, path, {
    open(tag, attribute): void {
      const format = Number(attribute("numFmtId"));
      if (tag === "numFmt" && !custom.has(format)) {
        const code = (attribute("formatCode") ?? "").slice(0, 255);
        custom.set(format, /[dmyhs]/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "")));
      } else if (tag === "xf" && inCellStyles) {
        styles.push(
          custom.get(format) ?? DATE_FORMATS.some(([from, to]) => format >= from && format <= to),
        );
      }
      inCellStyles ||= tag === "cellXfs";
    },
    close(tag): void {
      inCellStyles &&= tag !== "cellXfs";
    },
  });
  return styles;
}

const DATE: Cell = {
  shown: "#DATE",
  problem:
    "The spreadsheet holds a date or a time here, which is what it makes of entries such as " +
    "1/2 or 1.5. Format the cell as a number or as text, and type the value again.",
};

const UNCALCULATED: Cell = {
  shown: "#FORMULA",
  problem:
    "This formula was saved without its value. " +
    "Open the file in a spreadsheet, let it calculate, and save it again.",
};

/** Undefined where the cell refers to a string that the workbook lacks. */
export function cellValue(
  { type, style, formula, value }: StoredCell,
  lookups: Lookups,
): Cell | undefined {
  if (value === null || (value === "" && type !== "str")) {
    return formula ? UNCALCULATED : "";
  }
  if (formula && value === "0" && lookups.uncalculated) {
    return UNCALCULATED;
  }
  switch (type) {
    case "s":
      return lookups.strings[Number(value)];
    case "b":
      return value === "1" || value === "true" ? "TRUE" : "FALSE";
    case "e":
      return { shown: value, problem: `Its formula gives the error ${value.slice(0, 20)}.` };
    case "d":
      return DATE;
    case "n":
      return lookups.dateStyles[style] ? DATE : asShown(value);
    default:
      return value;
  }
}

/** A spreadsheet shows 15 digits, so to its user 1.1 * 100 is 110, not 110.00000000000001. */
function asShown(value: string): Cell {
  const number = Number(value);
  if (!Number.isFinite(number)) {
    return value;
  }
  return Number.isInteger(number) ? number : Number(number.toPrecision(15));
}
