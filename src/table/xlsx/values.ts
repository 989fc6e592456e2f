import { unguarded } from "../csv-syntax.js";
import { type Cell, checkCount } from "../table.js";
import type { Calculation } from "../workbook/formula-zeros.js";
import { DATE, formulaError, storedNumber, UNCALCULATED } from "../workbook/stored-cells.js";
import type { Archive } from "../zip/archive.js";
import { isTrue, readXml } from "../zip/xml.js";

/** What a sheet's cells need from the rest of the workbook. */
export interface Lookups {
  readonly strings: readonly string[];
  /** By style: whether it shows a number as a date or a time. */
  readonly dateStyles: readonly boolean[];
  readonly calculation: Calculation;
}

/** A cell as the sheet stores it. */
export interface StoredCell {
  type: string;
  style: number;
  /** Null for a plain value, and empty for a cell that shares another's formula. */
  formula: string | null;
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
    return storedText(whole);
  }
}

/** XML cannot hold every character, so a workbook writes some as in `_x000D_`. */
function storedText(text: string): string {
  return unguarded(
    text.replace(/_x([\da-f]{4})_/gi, (_, unit: string) =>
      String.fromCharCode(Number.parseInt(unit, 16)),
    ),
  );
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

/** Undefined where the cell refers to a string that the workbook lacks. */
export function cellValue(
  { type, style, formula, value }: StoredCell,
  lookups: Lookups,
): Cell | undefined {
  if (value === null || (value === "" && type !== "str")) {
    return formula === null ? "" : UNCALCULATED;
  }
  switch (type) {
    case "s":
      return lookups.strings[Number(value)];
    case "b":
      return isTrue(value) ? "TRUE" : "FALSE";
    case "e":
      return formulaError(value);
    case "d":
      return DATE;
    case "n":
      return lookups.dateStyles[style] ? DATE : storedNumber(value);
    case "str":
      return storedText(value);
    default:
      return value;
  }
}
