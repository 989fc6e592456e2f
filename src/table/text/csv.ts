import { cellsWithin, rowBounds, unquoted } from "../csv-syntax.js";
import { checkCount, type Row, TABLE_LIMITS, type TableRequest } from "../table.js";

const SEPARATORS: readonly string[] = [",", ";", "\t", "|"];
const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[,;\t ]*(?:[\r\n]|$)/i;
const SAMPLE_LENGTH = 256 * 1024;

interface CsvReading {
  readonly separator: string;
  readonly fit: number;
  /** They are split when this is read, since the text may prove to be Markdown. */
  readonly rows: readonly Row[];
}

/** With the separator that it declares, or that fits best, or else that gives the most cells. */
export function readCsv(
  text: string,
  { file, fit: fitOf }: TableRequest & { readonly file: string },
): CsvReading {
  const declared = SEPARATOR_LINE.exec(text)?.[1];
  const sample = text.slice(0, SAMPLE_LENGTH);
  const trials = (declared ? [declared] : SEPARATORS).map((separator) => {
    const top = readRows(sample, separator, file, TABLE_LIMITS.headerRows);
    return { separator, fit: fitOf(top), cells: top.reduce((sum, row) => sum + row.length, 0) };
  });
  const [{ separator, fit }] = trials.sort(
    (a, b) => b.fit - a.fit || (a.fit > 0 ? 0 : b.cells - a.cells),
  );
  return {
    separator,
    fit,
    get rows(): Row[] {
      const all = readRows(text, separator, file);
      return declared ? all.fill([], 0, 1) : all;
    },
  };
}

function readRows(text: string, separator: string, file: string, most: number = Infinity): Row[] {
  const rows: Row[] = [];
  let cells = 0;
  for (const bounds of rowBounds(text, separator, file)) {
    cells += bounds.length - 1;
    checkCount(file, "cells", cells);
    checkCount(file, "rows", rows.length + 1);
    rows.push(cellsWithin(text, bounds).map(unquoted));
    if (rows.length === most) {
      break;
    }
  }
  return rows;
}
