import { quote } from "../core/text.js";
import { rowBounds, unquoted } from "./csv-syntax.js";
import { decodeText } from "./encoding.js";
import { refuseOtherFormats } from "./format.js";
import {
  badFile,
  bestFit,
  checkCount,
  checkFileSize,
  type Row,
  TABLE_LIMITS,
  type Table,
  type TableRequest,
} from "./table.js";

const SEPARATORS: readonly string[] = [",", ";", "\t", "|"];
const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[,;\t ]*(?:[\r\n]|$)/i;
const SAMPLE_LENGTH = 256 * 1024;

/** Other alphabets, and UTF-8 with a stray byte in it, look like this as Windows-1252. */
const GARBLED = /\P{ASCII}{4}|[ÃÂ]\P{ASCII}/u;

/** Reads text with any separator, encoding and line ends. */
export function readCsv(source: string | Uint8Array, request: TableRequest): Table {
  const { file, sheet } = request;
  checkFileSize(file, source.length);
  const decoded =
    typeof source === "string" ? { text: source, encoding: null } : decodeText(source);
  const text = decoded.text.replace(/^\ufeff+/, "");
  refuseOtherFormats(text, file);
  if (sheet !== undefined) {
    throw badFile(file, `has no sheet ${quote(sheet)}: only an xlsx workbook has sheets.`);
  }
  const declared = SEPARATOR_LINE.exec(text)?.[1];
  const separator = declared ?? likeliestSeparator(text.slice(0, SAMPLE_LENGTH), request);
  const rows = readRows(text, separator, file);
  if (declared) {
    rows[0] = [];
  }
  const notices =
    decoded.encoding === "windows-1252" && GARBLED.test(text)
      ? ['Read as Western European text. If names look wrong, save the file as "CSV UTF-8".']
      : [];
  return { file, rows, separator, sheet: null, notices };
}

/** The one that gives the best header, or with no header in sight, the most cells. */
function likeliestSeparator(sample: string, { file, fit }: TableRequest): string {
  const trials = SEPARATORS.map((separator) => {
    const rows = readRows(sample, separator, file, TABLE_LIMITS.headerRows);
    const cells = rows.reduce((sum, row) => sum + row.length, 0);
    return { separator, fit: bestFit(rows, fit), cells };
  });
  return trials.sort((a, b) => b.fit - a.fit || (a.fit > 0 ? 0 : b.cells - a.cells))[0].separator;
}

function readRows(text: string, separator: string, file: string, most: number = Infinity): Row[] {
  const rows: Row[] = [];
  let cells = 0;
  for (const bounds of rowBounds(text, separator, file)) {
    cells += bounds.length - 1;
    checkCount(file, "cells", cells);
    checkCount(file, "rows", rows.length + 1);
    rows.push(bounds.slice(1).map((end, column) => unquoted(text.slice(bounds[column] + 1, end))));
    if (rows.length === most) {
      break;
    }
  }
  return rows;
}
